//! Writes the frames of a GIF.

use rustc_hash::FxHashMap;

use super::pixels::Pixels;

/// A GIF with one palette, whose frames hold only what has changed.
pub(super) struct Film {
    encoder: gif::Encoder<Vec<u8>>,
    palette: Vec<[u8; 3]>,
    nearest: FxHashMap<[u8; 3], u8>,
    shown: Vec<[u8; 3]>,
}

/// The palette index that leaves a pixel as it was.
const UNCHANGED: u8 = 255;

impl Film {
    /// Takes the commonest colours of `sample`.
    pub(super) fn new(sample: &Pixels) -> Film {
        let mut counts: FxHashMap<[u8; 3], u32> = FxHashMap::default();
        sample.colours().for_each(|colour| *counts.entry(colour).or_default() += 1);
        let mut palette: Vec<_> = counts.keys().copied().collect();
        palette.sort_by_key(|colour| (std::cmp::Reverse(counts[colour]), *colour));
        palette.truncate(UNCHANGED.into());
        let mut table = palette.concat();
        table.resize(3 * 256, 0);
        let (width, height) = (sample.map.width() as u16, sample.map.height() as u16);
        let mut encoder =
            gif::Encoder::new(Vec::new(), width, height, &table).expect("the palette fits");
        encoder.set_repeat(gif::Repeat::Infinite).expect("a vector takes any bytes");
        Film { encoder, palette, nearest: FxHashMap::default(), shown: Vec::new() }
    }

    fn index(&mut self, colour: [u8; 3]) -> u8 {
        let gap = |other: &[u8; 3]| -> u32 {
            colour.iter().zip(other).map(|(a, b)| u32::from(a.abs_diff(*b)).pow(2)).sum()
        };
        let nearest =
            || self.palette.iter().map(gap).zip(0..UNCHANGED).min().map_or(0, |best| best.1);
        *self.nearest.entry(colour).or_insert_with(nearest)
    }

    pub(super) fn add(&mut self, pixels: &Pixels, delay: u16) {
        let width = pixels.map.width() as usize;
        let colours: Vec<_> = pixels.colours().collect();
        let shown = std::mem::take(&mut self.shown);
        let is_new = |at: &usize| shown.get(*at) != Some(&colours[*at]);
        // Whole rows, from the first change to the last.
        let top = (0..colours.len()).find(is_new).unwrap_or(0) / width;
        let bottom = (0..colours.len()).rfind(is_new).unwrap_or(0) / width + 1;
        let index = |at| if is_new(&at) { self.index(colours[at]) } else { UNCHANGED };
        let frame = gif::Frame {
            delay,
            dispose: gif::DisposalMethod::Keep,
            transparent: Some(UNCHANGED),
            top: top as u16,
            width: width as u16,
            height: (bottom - top) as u16,
            buffer: (top * width..bottom * width).map(index).collect(),
            ..gif::Frame::default()
        };
        self.encoder.write_frame(&frame).expect("a vector takes any bytes");
        self.shown = colours;
    }

    pub(super) fn finish(self) -> Vec<u8> {
        self.encoder.into_inner().expect("a vector takes any bytes")
    }
}
