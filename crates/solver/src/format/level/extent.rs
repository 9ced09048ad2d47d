//! Where the text of levels begins in a stream of lines, and where it ends.

use super::line::{has_role, is_blank, is_row, is_tmx, setting};
use super::settings::{Key, Settings};

/// After so many rows, a blank line ends the text in any case, so that a long input streams.
const PATIENCE: u32 = 1 << 12;

/// Whether `line` begins a level. Unless the `caller` has said that the input holds levels, only a
/// legend does.
pub(crate) fn begins(line: &str, caller: &Settings) -> bool {
    match caller.is_set() {
        true => !is_blank(line, caller.legend.as_ref()),
        false => {
            setting(line).is_some_and(|it| it.0 == Key::Legend && has_role(&it.1)) || is_tmx(line)
        }
    }
}

/// How far the lines have come. Rows after a blank line are taken too, since they may be a part of
/// the level above, or another in its legend.
#[derive(Default)]
pub(crate) struct Extent {
    own: Settings,
    rows: u32,
    has_gap: bool,
}

impl Extent {
    /// Whether `line` belongs to the text so far.
    pub(crate) fn takes(&mut self, line: &str, caller: &Settings) -> bool {
        if let Some((key, value)) = setting(line) {
            // Reading reports a fault.
            let _ = self.own.set(key, &value);
            return self.rows == 0 || (key != Key::Legend && !self.has_gap);
        }
        let legend = caller.legend.as_ref().or(self.own.legend.as_ref());
        if let Some(size) = self.own.size.filter(|_| legend.is_some_and(|it| it.has(' '))) {
            self.rows += 1;
            return self.rows <= size.rows || !line.is_empty();
        } else if is_blank(line, legend) {
            self.has_gap = self.rows > 0;
            return self.rows < PATIENCE || self.own.legend.is_some();
        }
        self.rows += 1;
        !std::mem::take(&mut self.has_gap) || legend.is_some_and(|legend| is_row(line, legend))
    }
}
