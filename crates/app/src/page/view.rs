//! The requests that draw: the board as it stands, pictures to keep, and the physical tiles.

use std::collections::BTreeMap;

use ricochet_solver::multi::{self, Target};
use ricochet_solver::render::Scene;
use ricochet_solver::{
    Budget, Cell, Direction, Move, Play, Problem, Puzzle, Slide, State, format, ice,
};
use serde::{Deserialize, Serialize};

use super::code::{self, Position};
use super::judges::{self, Judge};
use super::reply::Answer;
use super::words::{Worded, as_sentence};
use crate::fault::Fault;
use crate::jobs::render::{self, Image};

#[derive(Deserialize, Default)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "lowercase")]
pub(super) enum Show {
    /// The pieces after the moves.
    #[default]
    Pieces,
    /// The same, with the arrows that led there.
    Trail,
    /// The same, with an arrow for this move next.
    Hint(String),
    /// The pieces at the start, and the arrows of the moves.
    Route,
    /// The search for one robot, this many moves deep.
    Layer(u32),
    Distances,
}

#[derive(Deserialize)]
pub(super) struct ViewRequest {
    #[serde(flatten)]
    position: Position,
    #[serde(default)]
    show: Show,
}

fn scene<'a>(
    puzzle: &'a Puzzle,
    moves: &[Move],
    show: &Show,
    budget: &Budget<'_>,
) -> Result<Scene<'a>, Fault> {
    let rests = || render::rests(puzzle, budget);
    let scene = Scene::new(puzzle);
    Ok(match show {
        Show::Pieces => scene.after(moves),
        Show::Trail => scene.route(moves).after(moves),
        Show::Hint(next) => scene.after(moves).route(&format::read_moves(puzzle, next)?),
        Show::Route => scene.route(moves),
        Show::Layer(depth) => scene.layer(&rests()?, *depth),
        Show::Distances => scene.distances(&rests()?),
    })
}

/// All that the page shows of a position.
#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub(super) struct View<'a> {
    kind: &'static str,
    rows: u32,
    columns: u32,
    svg: String,
    pieces: Vec<Piece<'a>>,
    /// What the last move did.
    slides: Vec<Slide>,
    /// The moves that change something.
    useful: Vec<String>,
    goal: Cell,
    game: Option<Game<'a>>,
    ice: Option<Ice>,
    state: State,
    /// The moves that the rules forbid here, and why.
    illegal: BTreeMap<String, Worded>,
    /// The first of the `judges`, which are those that could give the puzzle.
    judge: Option<&'static str>,
    judges: Vec<Judge>,
    input: String,
    /// The end of an address that opens this position.
    link: String,
}

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub(super) struct Piece<'a> {
    name: &'a str,
    at: Cell,
}

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub(super) struct Game<'a> {
    target: Aim<'a>,
    printed: Vec<Aim<'a>>,
    must_turn: bool,
    no_rebound: bool,
    id: Option<String>,
}

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub(super) struct Aim<'a> {
    at: Cell,
    robot: Option<&'a str>,
    shape: Option<&'static str>,
}

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub(super) struct Ice {
    /// Those that the editor can lay.
    tiles: Vec<&'static str>,
    edge: &'static str,
}

pub(super) fn view(request: &ViewRequest, budget: &Budget<'_>) -> Result<Answer, Fault> {
    let (puzzle, limit) = (code::decode(&request.position.puzzle)?, request.position.limit);
    let (moves, play) = request.position.replay(&puzzle)?;
    let mut again = puzzle.play();
    let pieces = play.pieces().iter().enumerate();
    let tiles = || ice::TOOLS.iter().map(|tool| tool.0).collect();
    Ok(Answer::json(&View {
        kind: puzzle.kind().name(),
        rows: puzzle.size().rows,
        columns: puzzle.size().columns,
        svg: scene(&puzzle, &moves, &request.show, budget)?.svg()?,
        pieces: pieces.map(|(piece, &at)| Piece { name: puzzle.piece_name(piece), at }).collect(),
        slides: moves.iter().fold(Vec::new(), |_, &step| again.step(step).unwrap_or_default()),
        useful: play.legal_moves().into_iter().map(|it| puzzle.spell(it).to_string()).collect(),
        goal: puzzle.goal(),
        game: puzzle.as_multi().map(game),
        ice: puzzle.as_ice().map(|level| Ice { tiles: tiles(), edge: level.edge().name() }),
        state: play.state(),
        illegal: illegal(&play),
        judge: judges::of(&puzzle, limit).next().map(Problem::id),
        judges: judges::of(&puzzle, limit).map(Judge::from).collect(),
        input: judges::input(&puzzle, limit),
        link: format::link::write(&request.position.puzzle, &request.position.moves, limit),
    }))
}

fn illegal(play: &Play<'_>) -> BTreeMap<String, Worded> {
    let robots = play.puzzle().as_multi().map_or(0, |_| play.pieces().len() as u8);
    let moves =
        (0..robots).flat_map(|robot| Direction::ALL.map(|direction| Move { robot, direction }));
    let refused = moves.filter_map(|step| Some((step, play.clone().step(step).err()?)));
    refused
        .map(|(step, why)| (play.puzzle().spell(step).to_string(), as_sentence(&why.wording())))
        .collect()
}

fn game(board: &multi::Board) -> Game<'_> {
    fn aim(Target { at, robot, shape }: &Target) -> Aim<'_> {
        Aim { at: *at, robot: robot.as_deref(), shape: shape.map(multi::Shape::name) }
    }
    let multi::Setup { target, must_turn, no_rebound, .. } = board.setup();
    Game {
        target: aim(target),
        printed: board.playable_targets().map(aim).collect(),
        must_turn: *must_turn,
        no_rebound: *no_rebound,
        id: format::link::game_id(board),
    }
}

#[derive(Deserialize)]
pub(super) struct PictureRequest {
    #[serde(flatten)]
    view: ViewRequest,
    format: Image,
}

pub(super) fn picture(request: &PictureRequest, budget: &Budget<'_>) -> Result<Answer, Fault> {
    let ViewRequest { position, show } = &request.view;
    let puzzle = code::decode(&position.puzzle)?;
    let scene = scene(&puzzle, &position.replay(&puzzle)?.0, show, budget)?;
    let body = request.format.draw(&scene, budget)?;
    Ok(Answer { status: 200, media_type: request.format.media_type(), body })
}

#[derive(Deserialize)]
pub(super) struct TilesRequest {
    /// Clockwise from the north-west.
    corner: usize,
    diagonals: bool,
    /// The tiles in the other corners.
    #[serde(default)]
    laid: Vec<u8>,
}

/// For each tile that can join those laid, its number and a board with that tile in the corner, and the robot and target out of its way.
pub(super) fn tiles(ask: &TilesRequest) -> Result<Answer, Fault> {
    let (row, column) = [(15, 15), (15, 0), (0, 0), (0, 15)][ask.corner % 4];
    let draw = |mut setup: multi::Setup| {
        setup.target = Target { at: Cell::new(row, column), robot: None, shape: None };
        setup.robots.push(("red".into(), setup.target.at));
        Ok(Scene::new(&Puzzle::Multi(multi::Board::new(setup)?)).svg()?)
    };
    // Tiles whose numbers differ by a multiple of 4 have the same targets printed on them.
    let drawings: Result<Vec<(u8, String)>, Fault> = (0..)
        .map_while(|tile| Some((tile, format::physical_board([tile; 4], ask.diagonals)?)))
        .filter(|(tile, _)| ask.laid.iter().all(|laid| laid % 4 != tile % 4))
        .map(|(tile, setup)| draw(setup).map(|svg| (tile, svg)))
        .collect();
    Ok(Answer::json(&drawings?))
}
