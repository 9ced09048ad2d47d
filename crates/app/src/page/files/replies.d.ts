// Written from the Rust types, by page/typescript.rs.

export type Cell = [number, number];
export type Edit = { "tool": "block", cells: Array<Cell>, } | { "tool": "tile", tile: string, cells: Array<Cell>, } | { "tool": "edge", is_pit: boolean, } | { "tool": "wall", edges: Array<[Cell, Side]>, } | { "tool": "barrier", at: Cell, colour: string, } | { "tool": "piece", name: string, at: Cell, 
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
path: Array<Cell>, };
export type State = "playing" | "won" | "lost";
export type Moves = string[];
export type StopReason = "time" | "memory" | "interrupt";
export type Removal = { pattern: string, replacement: string, };
export type Status = "solved" | "unsolvable" | "over-limit" | "stopped" | "invalid";
export type Position = { puzzle: string, moves: Array<string>, };
export type Judge = { id: string, name: { [key in string]: string }, };
export type Stricter = { name: { [key in string]: string }, most: number, output: string, };
export type Opened = { puzzle: string, moves: Moves, 
/**
 * How many puzzles there were, of which this is the first.
 */
count: number, warning: Refused | null, };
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
slides: Array<Slide>, goal: Cell, game: Game | null, ice: Ice | null, state: State, 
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
tiles: Array<string>, is_edge_pit: boolean, };
export type Found = { 
/**
 * The board, and its shortest route.
 */
position: Position | null, text: { [key in string]: Account }, verdict: string, boards_tried: number, problem: string, seed: number, cut_short: boolean, incomplete: boolean, unconfirmed: number, warnings: Array<string>, };
export type Account = { headline: string, summary: string, got: string | null, mistake: string | null, clues: Array<string>, warnings: Array<string>, };
export type Turn = { hunt: number, run: Run, step: { [key in string]: string } | null, } | { findings: Found, };
export type Run = { 
/**
 * The judge's input, which for a function is its argument in JSON.
 */
input: string, seconds: number, most_output: number, afresh: boolean, removal: Removal | null, };
export type Choices = { patterns: Array<string>, problems: Array<Judge>, };
export type Plan = { language: string, problem: string, is_function: boolean, command: string, };
