//! A set of up to 256 cells, which fills one vector register.

use std::ops::{BitAnd, BitOr, BitOrAssign, Sub};

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[repr(align(32))]
pub(super) struct Set([u64; 4]);

/// Loading a whole set is quicker than writing one word of it and reading all four back.
static SINGLES: [Set; 256] = {
    let mut singles = [Set::EMPTY; 256];
    let mut cell = 0;
    while cell < 256 {
        singles[cell].0[cell / 64] = 1 << (cell % 64);
        cell += 1;
    }
    singles
};

impl Set {
    pub(super) const EMPTY: Set = Set([0; 4]);

    #[inline(always)]
    pub(super) fn of(cell: u8) -> Set {
        SINGLES[usize::from(cell)]
    }

    #[inline(always)]
    pub(super) fn is_empty(self) -> bool {
        bytemuck::cast::<_, [u8; 32]>(self.0) == [0; 32]
    }

    #[inline(always)]
    pub(super) fn contains(self, cell: u8) -> bool {
        !(self & Set::of(cell)).is_empty()
    }

    /// The cells in rising order. One loop over all four words mispredicts less than a loop for each.
    #[inline(always)]
    pub(super) fn cells(self) -> impl Iterator<Item = u8> {
        let mut words = self.0;
        let mut filled = (0..4).fold(0u32, |filled, i| filled | u32::from(words[i] != 0) << i);
        std::iter::from_fn(
            #[inline(always)]
            move || {
                (filled != 0).then(|| {
                    let i = filled.trailing_zeros() as usize % 4;
                    let word = words[i];
                    words[i] = word & word.wrapping_sub(1);
                    filled &= filled - u32::from(words[i] == 0);
                    (64 * i as u32 + word.trailing_zeros()) as u8
                })
            },
        )
    }

    #[inline(always)]
    fn zip(self, other: Set, combine: impl Fn(u64, u64) -> u64) -> Set {
        let (a, b) = (self.0, other.0);
        Set([combine(a[0], b[0]), combine(a[1], b[1]), combine(a[2], b[2]), combine(a[3], b[3])])
    }
}

impl BitOr for Set {
    type Output = Set;
    #[inline(always)]
    fn bitor(self, other: Set) -> Set {
        self.zip(other, |a, b| a | b)
    }
}

impl BitOrAssign for Set {
    #[inline(always)]
    fn bitor_assign(&mut self, other: Set) {
        *self = *self | other;
    }
}

impl BitAnd for Set {
    type Output = Set;
    #[inline(always)]
    fn bitand(self, other: Set) -> Set {
        self.zip(other, |a, b| a & b)
    }
}

impl Sub for Set {
    type Output = Set;
    #[inline(always)]
    fn sub(self, other: Set) -> Set {
        self.zip(other, |a, b| a & !b)
    }
}
