// Written from the Rust types, by page/typescript.rs.

export type Cell = [number, number];
export type Edit = { "tool": "block", cells: Array<Cell>, } | { "tool": "tile", tile: string, cells: Array<Cell>, } | { "tool": "edge", edge: string, } | { "tool": "wall", edges: Array<[Cell, Side]>, } | { "tool": "barrier", at: Cell, colour: string, } | { "tool": "piece", name: string, at: Cell, 
/**
 * Robots that are yet to be placed. One that is in the way changes places with this one.
 */
parked?: Array<string>, } | { "tool": "remove", name: string, } | { "tool": "goal", at: Cell, } | { "tool": "finisher", robot: string | null, } | { "tool": "must-turn", on: boolean, } | { "tool": "no-rebound", on: boolean, } | { "tool": "clear" } | { "tool": "size", rows: number, columns: number, } | { "tool": "tiles", tiles: [number, number, number, number], diagonals: boolean, } | { "tool": "next-round", at?: Cell, };
export type Side = "S" | "E";
export type Slide = { 
/**
 * Which piece, as an index into [`Play::pieces`](crate::Play::pieces).
 */
piece: number, 
/**
 * Its start, any cells at which it was deflected, and its end.
 */
path: Array<Cell>, 
/**
 * It is not the piece that went this way, but a crate that it struck.
 */
is_pushed: boolean, };
export type State = "playing" | "won" | "lost";
export type Moves = string[];
export type StopReason = "time" | "memory" | "interrupt";
export type Status = "solved" | "unsolvable" | "over-limit" | "stopped" | "invalid";
export type Position = { puzzle: string, moves: Array<string>, limit?: number, };
export type Judge = { id: string, name: { [key in string]: string }, };
export type Stricter = { name: { [key in string]: string }, most: number, output: string, };
export type Statement = { id: string, name: { [key in string]: string }, text: { [key in string]: string }, input: string, output: string | null, position: Position, };
export type Paste = { 
/**
 * It is a solution, whatever boards stand in it.
 */
is_code: boolean, 
/**
 * The first of its `count` puzzles.
 */
puzzles: Array<Listed>, count: number, };
export type Listed = Opened | Refused;
export type Opened = { position: Position, name: string | null, stated: number | null, 
/**
 * What was left out of it.
 */
notes: Array<{ [key in string]: string }>, };
export type Refused = { text: { [key in string]: string }, cell: Cell | null, 
/**
 * The line's text before the column, and from it on.
 */
excerpt: [string, string] | null, kind: null, status: Status, length: null, moves: null, error: string, fix: string, line: number | null, column: number | null, code: string, };
export type Optimum = { 
/**
 * Why there is no solution, as a code and as a sentence.
 */
reason: string | null, text: { [key in string]: string } | null, 
/**
 * From the start, what each judge expects.
 */
outputs: { [key in string]: string }, over_limit: Stricter | null, kind: string, status: Status, length?: number | null, moves?: Moves | null, name?: string | null, target?: string | null, at_least?: number | null, limit?: StopReason | null, stated?: number | null, stated_is_right?: boolean | null, };
export type Facts = { 
/**
 * The last layer of one robot's search.
 */
depth: number | null, shortest_solutions?: string | null, reachable?: number | null, dead_ends?: number | null, effort?: number | null, kind: string, status: Status, length?: number | null, moves?: Moves | null, name?: string | null, target?: string | null, at_least?: number | null, limit?: StopReason | null, stated?: number | null, stated_is_right?: boolean | null, };
export type Show = "pieces" | "trail" | { "hint": string } | "route" | { "layer": number } | "distances";
export type View = { kind: string, rows: number, columns: number, svg: string, pieces: Array<Piece>, 
/**
 * What the last move did.
 */
slides: Array<Slide>, 
/**
 * The moves that change something.
 */
useful: Array<string>, goal: Cell, game: Game | null, ice: Ice | null, state: State, 
/**
 * The moves that the rules forbid here, and why.
 */
illegal: { [key in string]: { [key in string]: string } }, 
/**
 * The first of the `judges`, which are those that could give the puzzle.
 */
judge: string | null, judges: Array<Judge>, input: string, 
/**
 * The end of an address that opens this position.
 */
link: string, };
export type Piece = { name: string, at: Cell, };
export type Game = { target: Aim, printed: Array<Aim>, must_turn: boolean, no_rebound: boolean, id: string | null, };
export type Aim = { at: Cell, robot: string | null, shape: string | null, };
export type Ice = { 
/**
 * Those that the editor can lay.
 */
tiles: Array<string>, edge: string, };
export type Found = { 
/**
 * The board, and its shortest route.
 */
position: Position | null, 
/**
 * The line to look at, and the one at which the search parts from the rules.
 */
marked: [number | null, number | null], 
/**
 * The whole repaired code, and its changes.
 */
repaired: string | null, hunks: Array<Hunk>, 
/**
 * The positions that the code came to and those that a right search does, each in order.
 */
visits: Array<Visit>, search: Array<Array<[number, number]>>, 
/**
 * The first of its visits that the rules do not allow, and the route that would give its answer.
 */
stray: number | null, believed: Array<Array<[number, number]>>, text: { [key in string]: Account }, verdict: string, boards_tried: number, problem: string, seed: number, cut_short: boolean, incomplete: boolean, unconfirmed: number, warnings: Array<string>, };
export type Account = { headline: string, summary: string, got: string | null, line: string | null, causes: Array<string>, repair: string | null, warnings: Array<string>, };
export type Turn = { hunt: number, task: Task | null, step: { [key in string]: string } | null, findings: Found | null, };
export type Task = { "task": "run", text: string | null, input: string, seconds: number, most_output: number, afresh: boolean, } | { "task": "variants" } & Batch;
export type Batch = { 
/**
 * What is to be compiled, if the language is. It is often that of the last batch.
 */
program: string | null, 
/**
 * The text of each variant, or its number in the `program`.
 */
variants: Array<string>, boards: Array<Probe>, 
/**
 * A variant is run on no more boards once so many answers have begun with another word.
 */
lives: number, 
/**
 * The most characters that are kept of a run's answer, of its prints and of its log.
 */
most_kept: number, };
export type Probe = { input: string, 
/**
 * How the right answer begins.
 */
word: string, steps: number, };
export type Hunk = { line: number, before: string, after: string, };
export type Visit = { line: number, pieces: Array<[number, number]>, };
export type Plan = { language: string, problem: string, is_function: boolean, 
/**
 * What the judge has before it, and the code as it is built.
 */
prelude: string, code: string, file: string, command: string, };
