//! How the board game looks.

use ricochet_messages::{Message, message};

use super::{Board, Letters, Setup, Shape, Target, picture};
use crate::family::ink::{self, centre, goal_frame, group};
use crate::family::palette::{self, WHITE};
use crate::family::{Ground, Look, Paint, Piece, Trail};
use crate::geometry::{Cell, Direction, Size};

impl Look for Board {
    fn size(&self) -> Size {
        self.size()
    }

    fn goal(&self) -> Cell {
        self.setup().target.at
    }

    fn piece(&self, robot: usize) -> Piece<'_> {
        let name = &self.setup().robots[robot].0;
        Piece {
            name,
            letter: Letters::of_robot(self.setup(), name),
            may_finish: self.may_finish(robot),
        }
    }

    fn ground(&self, cell: Cell) -> Ground {
        let is_blocked = self.setup().blocked.binary_search(&cell).is_ok();
        Ground::plain(is_blocked, cell == self.goal(), ['#', '*'])
    }

    fn rules(&self) -> Vec<Message> {
        vec![message!(rules_multi)]
    }

    fn features(&self) -> String {
        features(self.setup())
    }

    fn walls(&self) -> &[(Cell, Direction)] {
        &self.setup().walls
    }

    fn picture(&self, robots: &[Cell], paint: Paint<'_>, trail: Trail<'_>) -> Option<String> {
        Some(picture::draw(&self.moved(robots, self.axes), true, paint, trail))
    }
}

/// The board game's targets and barriers, each with the letter of its colour.
fn features(setup: &Setup) -> String {
    let letters = Letters::new(setup);
    let letter =
        |name: &str, height| ink::text(&letters.of(name).to_string(), (0.0, 0.0), height, WHITE);
    let colour = |target: &Target| palette::hex(target.robot.as_deref().unwrap_or("purple"));
    let symbol = |target: &Target| {
        let outline = match target.shape {
            Some(Shape::Square) => "M-9-9H9V9H-9z",
            Some(Shape::Triangle) => "M0-14L13 8.5H-13z",
            Some(Shape::Hexagon) => "M-12 0L-6-10.4H6L12 0L6 10.4H-6z",
            None if target.robot.is_some() => "M0-13L13 0L0 13L-13 0z",
            _ => "M0-10.5a10.5 10.5 0 0 0 0 21a10.5 10.5 0 0 0 0-21",
        };
        let spiral = || {
            r##"<path d="M0 0a1.5 1.5 0 0 1 3 0a3.5 3.5 0 0 1-7 0a5.5 5.5 0 0 1 11 0a7 7 0 0 1-7 7" fill="none" stroke="#fff" stroke-width="1.5"/>"##.into()
        };
        let mark = target.robot.as_deref().map_or_else(spiral, |name| letter(name, 8.5));
        format!(r#"<path d="{outline}" fill="{}"/>{mark}"#, colour(target))
    };
    let mut text = String::new();
    for printed in setup.printed.iter().filter(|printed| printed.at != setup.target.at) {
        let faded = format!(r#"<g opacity=".42">{}</g>"#, symbol(printed));
        text += &group("printed", centre(printed.at), &faded);
    }
    for barrier in &setup.barriers {
        let (colour, rise) = (palette::hex(&barrier.colour), if barrier.rises { 15 } else { -15 });
        let body = format!(
            r#"<path d="M-15 {rise}L15 {}" stroke="{colour}" stroke-width="4.5"/><circle r="7" fill="{colour}"/>{}"#,
            -rise,
            letter(&barrier.colour, 7.0)
        );
        text += &group("barrier", centre(barrier.at), &body);
    }
    let target = &setup.target;
    text + &group("goal", centre(target.at), &(goal_frame(colour(target)) + &symbol(target)))
}
