//! The mistakes that people's solutions make.

use ricochet_messages::{Message, message};
use ricochet_solver::{Direction, Kind, Problem, Question};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Mistake {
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
    VisitedDropsSlide,
    SharedRows,
    EarlyNone,
    EdgeDoesNotStop,
    RowsForColumns,
    ColumnsForRows,
    StartTopLeft,
    SwapsStart,
    SwapsGoal,
    DepthFirst,
    CountsPositions,
    OneTooMany,
    OneTooFew,
    LacksDirection(Direction),
    LosesEdge(Direction),
    SeparateVisited { needs_both_new: bool },
    BlueAloneVisited,
    SkipsBlueOnly,
    SkipsRedOnly,
    BreaksAtLoss,
    DoubleLossEndsSearch,
    BlueFirst,
    RedYields,
    BlueYields,
    OtherQuestion,
    FirstArrival,
    NeverImproves,
    MarksOnQueuing,
    CountsMoves,
    FirstOfTies,
    FewestMovesOfTies,
    CountsStops,
    KeepsBlocks,
    BreaksFromRest,
    NeverRestores,
    EdgeStops,
    VisitsCells,
}
use Mistake::*;

#[rustfmt::skip]
const BY_FAMILY: [(Kind, &[Mistake]); 4] = [
    (Kind::Single, &[
        SlidesOver, VisitedEndsSlide, MarksPassed, StartBlocks, StartTopRight, Touching, Reversed,
        Stack, Maze, CountsCells, ZeroForNone, VisitedDropsSlide, SharedRows, EarlyNone,
        EdgeDoesNotStop, RowsForColumns, ColumnsForRows, StartTopLeft, SwapsStart, SwapsGoal,
        DepthFirst, CountsPositions, LosesEdge(Direction::Up), LosesEdge(Direction::Down),
        LosesEdge(Direction::Left), LosesEdge(Direction::Right),
    ]),
    (Kind::Marbles, &[
        BlueFollows, LossEndsSearch, GoesOnAfterLoss, SharedCell, LeaderMovedBack, RedFirst,
        RedAloneVisited, MustStopOnHole, SeparateVisited { needs_both_new: false },
        SeparateVisited { needs_both_new: true }, BlueAloneVisited, SkipsBlueOnly, SkipsRedOnly,
        BreaksAtLoss, DoubleLossEndsSearch, BlueFirst, RedYields, BlueYields, Stack, OtherQuestion,
        ZeroForNone, DepthFirst,
    ]),
    (Kind::Multi, &[SlidesOverTarget, HelpersStay, AnyRobotWins, RobotsPassThrough]),
    (Kind::Ice, &[KeepsBlocks, BreaksFromRest, NeverRestores, EdgeStops, VisitsCells, MustStopOnHole, Stack, ZeroForNone]),
];

/// These take the place of their family's.
#[rustfmt::skip]
const BY_QUESTION: [(Question, &[Mistake]); 3] = [
    (Question::Cells, &[FirstArrival, NeverImproves, MarksOnQueuing, CountsMoves, SlidesOver, Maze, ZeroForNone]),
    (Question::Way, &[FirstArrival, NeverImproves, FirstOfTies, FewestMovesOfTies, CountsMoves, MustStopOnHole, Maze]),
    (Question::Touched, &[CountsStops, VisitedEndsSlide, Maze]),
];

impl Mistake {
    /// What such a search does, as a clause.
    pub(super) fn sentence(self) -> Message {
        match self {
            SlidesOver => message!(mistake_slides_over),
            VisitedEndsSlide => message!(mistake_visited_ends_slide),
            MarksPassed => message!(mistake_marks_passed),
            StartBlocks => message!(mistake_start_blocks),
            StartTopRight => message!(mistake_start_top_right),
            Touching => message!(mistake_touching),
            Reversed => message!(mistake_reversed),
            Stack => message!(mistake_stack),
            Maze => message!(mistake_maze),
            CountsCells => message!(mistake_counts_cells),
            ZeroForNone => message!(mistake_zero_for_none),
            BlueFollows => message!(mistake_blue_follows),
            LossEndsSearch => message!(mistake_loss_ends_search),
            GoesOnAfterLoss => message!(mistake_goes_on_after_loss),
            SharedCell => message!(mistake_shared_cell),
            LeaderMovedBack => message!(mistake_leader_moved_back),
            RedFirst => message!(mistake_red_first),
            RedAloneVisited => message!(mistake_red_alone_visited),
            MustStopOnHole => message!(mistake_must_stop_on_hole),
            LimitTooLow => message!(mistake_limit_too_low),
            LimitTooHigh => message!(mistake_limit_too_high),
            NoLimit => message!(mistake_no_limit),
            KeepsLimit => message!(mistake_keeps_limit),
            SlidesOverTarget => message!(mistake_slides_over_target),
            HelpersStay => message!(mistake_helpers_stay),
            AnyRobotWins => message!(mistake_any_robot_wins),
            RobotsPassThrough => message!(mistake_robots_pass_through),
            VisitedDropsSlide => message!(mistake_visited_drops_slide),
            SharedRows => message!(mistake_shared_rows),
            EarlyNone => message!(mistake_early_none),
            EdgeDoesNotStop => message!(mistake_edge_does_not_stop),
            RowsForColumns => message!(mistake_rows_for_columns),
            ColumnsForRows => message!(mistake_columns_for_rows),
            StartTopLeft => message!(mistake_start_top_left),
            SwapsStart => message!(mistake_swaps_start),
            SwapsGoal => message!(mistake_swaps_goal),
            DepthFirst => message!(mistake_depth_first),
            CountsPositions => message!(mistake_counts_positions),
            OneTooMany => message!(mistake_one_too_many),
            OneTooFew => message!(mistake_one_too_few),
            LacksDirection(direction) => {
                message!(mistake_lacks_direction, direction)
            }
            LosesEdge(direction) => {
                message!(mistake_loses_edge, side = side(direction))
            }
            SeparateVisited { .. } => message!(mistake_separate_visited),
            BlueAloneVisited => message!(mistake_blue_alone_visited),
            SkipsBlueOnly => message!(mistake_skips_blue_only),
            SkipsRedOnly => message!(mistake_skips_red_only),
            BreaksAtLoss => message!(mistake_breaks_at_loss),
            DoubleLossEndsSearch => message!(mistake_double_loss_ends_search),
            BlueFirst => message!(mistake_blue_first),
            RedYields => message!(mistake_red_yields),
            BlueYields => message!(mistake_blue_yields),
            OtherQuestion => message!(mistake_other_question),
            FirstArrival => message!(mistake_first_arrival),
            NeverImproves => message!(mistake_never_improves),
            MarksOnQueuing => message!(mistake_marks_on_queuing),
            CountsMoves => message!(mistake_counts_moves),
            FirstOfTies => message!(mistake_first_of_ties),
            FewestMovesOfTies => message!(mistake_fewest_moves_of_ties),
            CountsStops => message!(mistake_counts_stops),
            KeepsBlocks => message!(mistake_keeps_blocks),
            BreaksFromRest => message!(mistake_breaks_from_rest),
            NeverRestores => message!(mistake_never_restores),
            EdgeStops => message!(mistake_edge_stops),
            VisitsCells => message!(mistake_visits_cells),
        }
    }

    /// Those that solutions of `problem` can make.
    pub(super) fn all(problem: &Problem) -> Vec<Mistake> {
        let kind = problem.kind();
        let question = problem.question();
        let own = BY_QUESTION.iter().find(|it| it.0 == question).map(|it| it.1);
        let own = own.or(BY_FAMILY.iter().find(|family| family.0 == kind).map(|it| it.1));
        let mut mistakes = [own.unwrap_or_default(), &Direction::ALL.map(LacksDirection)].concat();
        match problem.max_moves() {
            // Among blocks that break, a search with no limit never ends.
            Some(_) => mistakes.extend(
                [LimitTooLow, LimitTooHigh]
                    .into_iter()
                    .chain((kind != Kind::Ice).then_some(NoLimit)),
            ),
            None => mistakes.extend((kind == Kind::Marbles).then_some(KeepsLimit)),
        }
        mistakes.extend([OneTooMany, OneTooFew].into_iter().filter(|_| question != Question::Way));
        // These change a count, and never whether there is one.
        let is_hidden = |it: &Mistake| {
            [
                OneTooMany,
                OneTooFew,
                ZeroForNone,
                DepthFirst,
                CountsCells,
                CountsPositions,
                VisitedDropsSlide,
            ]
            .contains(it)
                || (*it, kind) == (Stack, Kind::Single)
        };
        mistakes.retain(|it| !question.is_closed() || !is_hidden(it));
        mistakes
    }

    /// Whether its answers depend on the order of the directions, and on when it marks and judges.
    fn depends_on_habits(self) -> bool {
        matches!(
            self,
            VisitedEndsSlide
                | VisitedDropsSlide
                | MarksPassed
                | SharedRows
                | Stack
                | DepthFirst
                | CountsCells
                | CountsPositions
                | LossEndsSearch
                | DoubleLossEndsSearch
                | BreaksAtLoss
                | RedAloneVisited
                | BlueAloneVisited
                | SeparateVisited { .. }
                | FirstArrival
                | NeverImproves
                | NeverRestores
                | VisitsCells
        )
    }
}

/// The row or column that lies furthest in `direction`.
pub(super) fn side(direction: Direction) -> Message {
    message!(side, direction = direction.name())
}

/// One mistake, or two that are made together.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Mistakes(pub Mistake, pub Option<Mistake>);

impl Mistakes {
    pub(super) fn each(self) -> impl Iterator<Item = Mistake> {
        [self.0].into_iter().chain(self.1)
    }

    pub(super) fn has(self, mistake: Mistake) -> bool {
        self.0 == mistake || self.1 == Some(mistake)
    }

    pub(super) fn depend_on_habits(self) -> bool {
        self.each().any(Mistake::depends_on_habits)
    }

    pub(super) fn sentence(self) -> Message {
        let first = self.0.sentence();
        let habit = self.1.map_or(first.clone(), |second| {
            message!(mistake_pair, first, second = second.sentence())
        });
        message!(mistake_behaviour, habit)
    }
}
