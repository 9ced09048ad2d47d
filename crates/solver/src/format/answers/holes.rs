//! Lines between puzzles that were meant as puzzles too.

use super::remark::{self, Remark};
use crate::fault::ErrorKind;
use crate::format::passage::Form;
use crate::format::words::size;

/// How the puzzle on one side of a line was written, and whether that touches it.
pub(super) type Beside = Option<(Form, bool)>;

/// The fault of `line`, if it stands for a puzzle. `is_in_table` if it stands among a table's rows.
pub(super) fn fault(
    line: &str,
    before: Beside,
    after: Beside,
    is_in_table: bool,
) -> Option<ErrorKind> {
    let touches = |form| [before, after].contains(&Some((form, true)));
    let (item, is_alone) = (line.trim().trim_end_matches(','), before.is_none() && after.is_none());
    if item.replace(' ', "") == "[]" && (touches(Form::Data) || is_alone) {
        return Some(ErrorKind::EmptyBoard);
    } else if line.contains("\"robots\":") {
        return Some(ErrorKind::JsonCut);
    } else if size(line).is_some_and(|it| it.0 != (0, 0))
        && (is_alone || before.is_some_and(|it| it.0 == Form::Headed))
    {
        return Some(ErrorKind::SizeWithoutBoard);
    }
    let is_hole = match remark::line(line) {
        Remark::LostId => before.is_some_and(|it| it.0 == Form::GameId) || touches(Form::GameId),
        Remark::Columns(_, has_number) if is_in_table => has_number || after.is_some_and(|it| it.1),
        Remark::Prose | Remark::Columns(..) => {
            touches(Form::Data)
                && (item == "null"
                    || line.trim() == "None,"
                    || item.starts_with("[\"")
                    || item.starts_with('[')
                        && item.ends_with(']')
                        && before.is_some_and(|it| it.1)
                        && after.is_some_and(|it| it.1)
                        && line.trim_end().ends_with(','))
        }
        Remark::Blank
        | Remark::Mute
        | Remark::Number(_)
        | Remark::Count(_)
        | Remark::Answer(..)
        | Remark::Heading(..)
        | Remark::Input(_) => false,
    };
    is_hole.then_some(ErrorKind::LineWithoutPuzzle)
}
