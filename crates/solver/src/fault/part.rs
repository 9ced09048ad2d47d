//! The things on a board that a fault can be about.

use ricochet_messages::{Argument, ToArgument, message};

/// Something on a board.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Part {
    /// The one robot.
    Robot,
    /// Its goal.
    Goal,
    /// A cell that the piece on ice wins by entering.
    Exit,
    /// Where the piece on ice begins.
    Start,
    /// The red marble.
    RedMarble,
    /// The blue marble.
    BlueMarble,
    /// The marbles' hole.
    Hole,
    /// A cell that no piece can enter.
    BlockedCell,
    /// A wall between two cells.
    Wall,
    /// A diagonal barrier.
    Barrier,
    /// A target of the board game.
    Target,
    /// The board game's robot of this name.
    NamedRobot(String),
}

impl ToArgument for Part {
    fn to_argument(&self) -> Argument {
        Argument::Message(match self {
            Part::Robot => message!(part_robot),
            Part::Goal => message!(part_goal),
            Part::Exit => message!(part_exit),
            Part::Start => message!(part_start),
            Part::RedMarble => message!(part_red_marble),
            Part::BlueMarble => message!(part_blue_marble),
            Part::Hole => message!(part_hole),
            Part::BlockedCell => message!(part_blocked_cell),
            Part::Wall => message!(part_wall),
            Part::Barrier => message!(part_barrier),
            Part::Target => message!(part_target),
            Part::NamedRobot(name) => message!(part_named_robot, name),
        })
    }
}
