//! The mistakes that people's solutions make.

use ricochet_solver::{Kind, Problem};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Mistake {
    SlidesOver,
    VisitedEndsSlide,
    MarksPassed,
    StartBlocks,
    StartTopRight,
    Touching,
    Reversed,
    Stack,
    Maze,
    CountsCells,
    ZeroForNone,
    BlueFollows,
    LossEndsSearch,
    GoesOnAfterLoss,
    SharedCell,
    LeaderMovedBack,
    RedFirst,
    RedAloneVisited,
    MustStopOnHole,
    LimitTooLow,
    LimitTooHigh,
    NoLimit,
    KeepsLimit,
    SlidesOverTarget,
    HelpersStay,
    AnyRobotWins,
    RobotsPassThrough,
}
use Mistake::*;

impl Mistake {
    pub(super) fn sentence(self) -> &'static str {
        match self {
            SlidesOver => "It counts sliding over G as arriving; the robot must stop there.",
            VisitedEndsSlide => "It lets a visited cell end the slide; only D and the edge do.",
            MarksPassed => "It marks the cells that it slides over as visited; mark only stops.",
            StartBlocks => "It lets R block the robot after it has left; the start is floor.",
            StartTopRight => "It always starts at the top right, as in the samples; look for R.",
            Touching => "It returns 1 when R touches G; the robot may slide past.",
            Reversed => "It slides from G to R, but moves cannot be reversed.",
            Stack => "It searches with a stack and returns the first route; use a queue.",
            Maze => "It steps one cell at a time, as in a maze; the robot slides until blocked.",
            CountsCells => "It counts the cells travelled, not the moves.",
            ZeroForNone => "It answers 0 instead of -1 when there is no solution.",
            BlueFollows => "It counts a win although blue follows red into the hole.",
            LossEndsSearch => "It ends the whole search at one losing tilt; skip only that tilt.",
            GoesOnAfterLoss => "It goes on searching after blue has fallen into the hole.",
            SharedCell => "It lets the two marbles share a cell.",
            LeaderMovedBack => {
                "After a collision it moves the leading marble back, not the follower."
            }
            RedFirst => "It moves red first, so blue blocks it before blue has moved.",
            RedAloneVisited => "It keys the visited set on red alone; blue's cell matters too.",
            MustStopOnHole => {
                "It lets a marble fall only if it stops on the hole; it falls in mid-roll."
            }
            LimitTooLow => "It rejects an answer of exactly the move limit.",
            LimitTooHigh => "It allows one move more than the limit.",
            NoLimit => "It ignores the move limit.",
            KeepsLimit => "It gives up after 10 tilts, but this problem has no limit.",
            SlidesOverTarget => "It counts sliding over X as arriving; robot 1 must stop there.",
            HelpersStay => "It moves only robot 1; the other robots may move too.",
            AnyRobotWins => "It lets any robot win on X; only robot 1 counts.",
            RobotsPassThrough => "It lets robots pass through each other.",
        }
    }

    pub(super) fn all(problem: &Problem) -> Vec<Mistake> {
        let rules: &[Mistake] = match problem.kind() {
            Kind::Single => &[
                SlidesOver,
                VisitedEndsSlide,
                MarksPassed,
                StartBlocks,
                StartTopRight,
                Touching,
                Reversed,
                Stack,
                Maze,
                CountsCells,
                ZeroForNone,
            ],
            Kind::Marbles => &[
                BlueFollows,
                LossEndsSearch,
                GoesOnAfterLoss,
                SharedCell,
                LeaderMovedBack,
                RedFirst,
                RedAloneVisited,
                MustStopOnHole,
            ],
            _ => &[SlidesOverTarget, HelpersStay, AnyRobotWins, RobotsPassThrough],
        };
        let limits: &[Mistake] = match (problem.max_moves(), problem.kind()) {
            (Some(_), _) => &[LimitTooLow, LimitTooHigh, NoLimit],
            (None, Kind::Marbles) => &[KeepsLimit],
            _ => &[],
        };
        [rules, limits].concat()
    }

    /// Whether its answers depend on the order in which it tries the directions.
    pub(super) fn depends_on_order(self) -> bool {
        matches!(
            self,
            VisitedEndsSlide | MarksPassed | Stack | CountsCells | LossEndsSearch | RedAloneVisited
        )
    }
}
