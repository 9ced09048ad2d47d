//! What the search needs of a way to pack positions.

use bytemuck::cast;
use wide::{u8x16, u32x4};

use crate::families::multi::bound::Bound;

/// A bit for each of a position's moves, in an order of the kernel's own.
pub(super) type Moves = u32;

/// The keys that a table compares at once.
pub(super) const BUCKET: usize = 8;

/// A whole position in one integer.
pub(super) trait Key:
    Copy + Ord + Send + Sync + Into<u128> + TryFrom<u128> + 'static
{
    /// No position.
    const NONE: Self;

    /// Its high bits are well mixed.
    #[inline(always)]
    fn hash(self) -> u32 {
        let bits: u128 = self.into();
        if size_of::<Self>() == 4 {
            return (bits as u32).wrapping_mul(0x9e37_79b1);
        }
        let mixed =
            (bits as u64).wrapping_add(((bits >> 64) as u64).wrapping_mul(0xd6e8_feb8_6659_fd93));
        ((mixed ^ mixed >> 29).wrapping_mul(0x9e37_79b9_7f4a_7c15) >> 32) as u32
    }

    /// The first place of `bucket` that holds this key or none, or else [`BUCKET`].
    #[inline(always)]
    fn place(self, bucket: &[Self; BUCKET]) -> usize {
        let mut places = 1 << BUCKET;
        for (at, &key) in bucket.iter().enumerate() {
            places |= u32::from((key == self) | (key == Self::NONE)) << at;
        }
        u32::trailing_zeros(places) as usize
    }

    #[inline(always)]
    fn from_bits(bits: u128) -> Self {
        Self::try_from(bits & Self::NONE.into()).unwrap_or(Self::NONE)
    }
}

impl Key for u32 {
    const NONE: u32 = u32::MAX;

    #[inline(always)]
    fn place(self, bucket: &[u32; BUCKET]) -> usize {
        let bytes = |keys: u32x4| {
            cast::<_, u8x16>(keys.simd_eq(u32x4::splat(self)) | keys.simd_eq(u32x4::MAX))
                .to_bitmask()
        };
        let [low, high] = cast(*bucket);
        (bytes(low) | bytes(high) << 16).trailing_zeros() as usize / 4
    }
}

impl Key for u64 {
    const NONE: u64 = u64::MAX;
}

impl Key for u128 {
    const NONE: u128 = u128::MAX;
}

/// Plays and bounds all moves of a position with `N` robots at once.
pub(super) trait Kernel<const N: usize>: Sync {
    type Key: Key;
    /// The bound after each move.
    type Bounds;

    /// The key for `codes`, which are in the order of a runner's view.
    fn pack(&self, codes: &[u16; N]) -> Self::Key;

    fn unpack(&self, key: Self::Key) -> [u16; N];

    /// The lowest byte of the runner's cell.
    fn runner(key: Self::Key) -> u8;

    /// Calls `visit` with the result of each of `moves`, which must be legal.
    fn play(&self, key: Self::Key, moves: Moves, visit: impl FnMut(Self::Key));

    /// The moves that are legal and change `key`, and [`Bound::of`] each result.
    fn rate(&self, key: Self::Key, bound: &Bound) -> (Moves, Self::Bounds);

    /// The moves whose bound is `bound`, and perhaps some that are not legal.
    fn matching(bounds: &Self::Bounds, bound: u16) -> Moves;

    fn bound_after(bounds: &Self::Bounds, play: usize) -> u16;
}

/// The numbers of `moves`.
#[inline(always)]
pub(super) fn each(mut moves: Moves) -> impl Iterator<Item = usize> {
    std::iter::from_fn(
        #[inline(always)]
        move || {
            let first = (moves != 0).then(|| moves.trailing_zeros() as usize);
            moves &= moves.wrapping_sub(1);
            first
        },
    )
}
