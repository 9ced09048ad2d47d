//! Paints SVG elements.

use std::sync::{Arc, LazyLock};

use resvg::tiny_skia::{Color, Pixmap, PixmapPaint, Transform};
use resvg::usvg;

use super::frame::Frame;
use super::images::DrawError;
use super::scene::TooLarge;
use crate::family::ink::CELL;
use crate::fault::ErrorKind;
use crate::search::{Budget, Stop};

/// The elements that are painted between two looks at the budget.
const STRIDE: usize = 256;

/// Our own font stands for `sans-serif`, so that a picture is the same on every machine.
static OPTIONS: LazyLock<usvg::Options<'_>> = LazyLock::new(|| {
    let mut options = usvg::Options::default();
    let fonts = options.fontdb_mut();
    let regular: &[u8] = include_bytes!("../../fonts/NotoSansKR-Regular.otf");
    for face in [regular, include_bytes!("../../fonts/NotoSansKR-Bold.otf")] {
        fonts.load_font_source(usvg::fontdb::Source::Binary(Arc::new(face)));
    }
    fonts.set_sans_serif_family("Noto Sans CJK KR");
    options
});

/// These are the letters that `fonts/README.md` keeps.
fn has_glyph(letter: char) -> bool {
    matches!(letter, '\0'..='ÿ' | 'ㄱ'..='ㅣ' | '가'..='힣') || "–—‘’“”…".contains(letter)
}

#[derive(Clone)]
pub(super) struct Pixels {
    pub(super) map: Pixmap,
    frame: Frame,
    scale: f32,
}

impl Pixels {
    /// White, with so many pixels to a `cell`, or fewer to keep within the `longest` side.
    pub(super) fn new(frame: Frame, (cell, longest): (f32, f32)) -> Pixels {
        let scale = (cell / CELL).min(longest / frame.width.max(frame.height));
        let side = |length: f32| (length * scale).round() as u32;
        let mut map = Pixmap::new(side(frame.width), side(frame.height)).expect("a cell has some");
        map.fill(Color::WHITE);
        Pixels { map, frame, scale }
    }

    pub(super) fn transparent(mut self) -> Pixels {
        self.map.fill(Color::TRANSPARENT);
        self
    }

    /// Paints the SVG elements `body`, one to a line, on top.
    pub(super) fn paint(self, body: &str, budget: &Budget<'_>) -> Result<Pixels, DrawError> {
        self.paint_moved("scale(1)", body, budget)
    }

    /// [`Pixels::paint`], under an SVG `transform`.
    pub(super) fn paint_moved(
        mut self,
        transform: &str,
        body: &str,
        budget: &Budget<'_>,
    ) -> Result<Pixels, DrawError> {
        if let Some(letter) = body.chars().find(|&letter| !has_glyph(letter)) {
            return Err(TooLarge(ErrorKind::NoGlyph { letter }).into());
        }
        for elements in Vec::from_iter(body.split_inclusive('\n')).chunks(STRIDE) {
            budget.check(0, 0)?;
            let group = format!("<g transform=\"{transform}\">{}</g>", elements.concat());
            let svg = self.frame.document((1.0, ""), &group);
            let tree = usvg::Tree::from_str(&svg, &OPTIONS).expect("the SVG is sound");
            let scale = Transform::from_scale(self.scale, self.scale);
            resvg::render(&tree, scale, &mut self.map.as_mut());
        }
        Ok(self)
    }

    /// Lays `other`, which is of the same size, on top.
    pub(super) fn under(mut self, other: &Pixels) -> Pixels {
        let (paint, in_place) = (PixmapPaint::default(), Transform::identity());
        self.map.draw_pixmap(0, 0, other.map.as_ref(), &paint, in_place, None);
        self
    }

    pub(super) fn colours(&self) -> impl Iterator<Item = [u8; 3]> {
        self.map.pixels().iter().map(|pixel| [pixel.red(), pixel.green(), pixel.blue()])
    }

    pub(super) fn png(&self, budget: &Budget<'_>) -> Result<Vec<u8>, Stop> {
        budget.check(0, 0)?;
        Ok(self.map.encode_png().expect("a vector takes any bytes"))
    }
}
