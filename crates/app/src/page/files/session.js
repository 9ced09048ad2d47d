// The position, its history, and the searches that follow it.

import { ask, Refusal } from "./api.js";
import { draw } from "./board.js";
import { explain, say } from "./words.js";

/** @import { Facts, Position, Optimum, Show, Aim, View } from "./replies.js" */
/**
 * @typedef {{text: () => string, tone?: "good" | "bad"}} Notice
 * @typedef {Optimum | {status: "failed", moves: null, text: Record<string, string>}} Search
 *
 * @typedef {object} Round A round of the board game that was won.
 * @property {string} puzzle
 * @property {Aim} target
 * @property {number} played
 * @property {number | null} [optimum] Null if the search did not find it.
 *
 * @typedef {Pick<typeof session, "position" | "rounds" | "unplaced">} Step What Undo goes back to.
 * @typedef {Step & Pick<typeof session, "page" | "mode" | "past" | "future">} Page What Back goes back to.
 */

export const session = {
  /** @type {Position} */
  position: { puzzle: "", moves: [] },
  /** @type {Round[]} */
  rounds: [],
  /** The robots that the editor is yet to ask for, in turn, and then "" for the target. @type {string[]} */
  unplaced: [],
  /** Names this entry of the browser's history. Each opened or edited puzzle has its own. */
  page: 0,
  /** @type {View | null} */
  view: null,
  mode: "play",
  /** From the start; null while the search runs. @type {Search | null} */
  optimum: null,
  /** From the present position. @type {Search | null} */
  ahead: null,
  /** @type {Partial<Facts> | null} */
  facts: null,
  /** Shown until the next action. @type {Notice | null} */
  notice: null,
  /** @type {{position: Position, rounds: Round[], unplaced: string[]}[]} */
  past: [],
  /** @type {{position: Position, rounds: Round[], unplaced: string[]}[]} */
  future: [],
};

/** So many characters of earlier boards go with an edit. */
const MOST_EARLIER = 400_000;
const UNCOUNTED = { shortest_solutions: null, reachable: null, dead_ends: null, depth: null };

/** @type {((view: View) => void)[]} */
const watchers = [];
let queue = Promise.resolve();
let waiting = 0;
const searches = { puzzle: new AbortController(), ahead: new AbortController() };

/** @param {(view: View) => void} watcher */
export const watch = (watcher) => watchers.push(watcher);

export function refresh() {
  for (const watcher of watchers) if (session.view) watcher(session.view);
}

export const isBusy = () => waiting > 0;

/** @param {unknown} error */
function complain(error) {
  if (!(error instanceof Refusal)) return reportError(error);
  session.notice = { text: () => explain(error.details), tone: "bad" };
}

/** Runs `action` after those before it, so that quick keys keep their order.
 * @param {() => unknown} action */
export function act(action) {
  waiting += 1;
  document.body.ariaBusy = "true";
  queue = queue
    .then(() => {
      session.notice = null;
      return action();
    })
    .catch(complain)
    .then(() => {
      waiting -= 1;
      document.body.ariaBusy = String(isBusy());
      refresh();
    })
    .catch(reportError);
}

/** @param {() => void} work */
export const afterActions = (work) => queue.then(work);

/** A search that gets no answer ends too, as `failed`.
 * @param {Position & {stated?: number | null}} position @param {AbortSignal} [signal] @returns {Promise<Search>} */
export async function solve(position, signal) {
  try {
    return await ask("solve", position, signal);
  } catch (error) {
    if (signal?.aborted || !(error instanceof Refusal)) throw error;
    return { status: "failed", moves: null, text: error.details.text };
  }
}

/** @param {"puzzle" | "ahead"} kind @param {(signal: AbortSignal) => Promise<void>} work */
function search(kind, work) {
  searches[kind].abort();
  const { signal } = (searches[kind] = new AbortController());
  work(signal).catch((error) => signal.aborted || reportError(error)).then(refresh);
}

/** Starts the searches that the position needs, in place of any others. One that failed is repeated. */
export function searchAgain() {
  const { position, view } = session;
  if (session.optimum?.status === "failed") searchPuzzle();
  session.ahead = null;
  search("ahead", async (signal) => {
    if (position.moves.length > 0 && view?.state === "playing") session.ahead = await solve(position, signal);
  });
}

function searchPuzzle() {
  const start = { ...session.position, moves: [] };
  session.optimum = session.facts = null;
  search("puzzle", async (signal) => {
    const { status } = (session.optimum = await solve(start, signal));
    refresh();
    const isAnswered = status !== "stopped" && status !== "failed";
    const facts = isAnswered ? await ask("analyze", start, signal).catch(() => UNCOUNTED) : UNCOUNTED;
    if (!signal.aborted) session.facts = facts;
  });
}

/** @param {Position} position @param {View} view @param {boolean} [slides] */
function adopt(position, view, slides = false) {
  draw(view, slides);
  if (view.link === session.view?.link) return;
  const isNew = position.puzzle !== session.position.puzzle || position.limit !== session.position.limit;
  Object.assign(session, { position, view });
  if (isNew) searchPuzzle();
  searchAgain();
}

/** @returns {Step} */
const thisStep = () => ({ position: session.position, rounds: session.rounds, unplaced: session.unplaced });

/** @returns {Page} */
export function thisPage() {
  const { page, mode, past, future } = session;
  return { ...thisStep(), page, mode: mode === "edit" ? mode : "play", past, future };
}

/**
 * Goes to `position`, as a step that can be undone.
 * @param {Position} position
 * @param {object} [how]
 * @param {boolean} [how.amends] It is part of the last step.
 * @param {View} [how.moved] The view after one more move, to which the pieces slide.
 * @param {Partial<Omit<Step, "position">>} [how.also] What else the step changes.
 */
export async function go(position, { amends = false, moved, also } = {}) {
  const view = moved ?? (await ask("view", position));
  if (!amends && (also || view.link !== session.view?.link)) {
    [session.past, session.future] = [[...session.past, thisStep()], []];
    if (position.puzzle !== session.position.puzzle) session.page = Math.random();
  }
  Object.assign(session, also);
  adopt(position, view, Boolean(moved));
}

/** Opens a position with a history of its own, so that Undo never leads to another puzzle.
 * @param {Pick<Page, "position"> & Partial<Page>} page */
export async function open({ position, ...rest }) {
  const view = await ask("view", position);
  Object.assign(session, { page: Math.random(), mode: "play", rounds: [], unplaced: [], past: [], future: [] }, rest);
  adopt(position, view);
}

/** Beyond its own steps, Undo takes back the moves that a link came with. @returns {Step | undefined} */
export function stepBefore() {
  const { moves } = session.position;
  const shorter = moves.length > 0 ? { ...thisStep(), position: { ...session.position, moves: moves.slice(0, -1) } } : undefined;
  return session.past.at(-1) ?? shorter;
}

/** @param {Step | undefined} step @param {"past" | "future"} from @param {"past" | "future"} to */
async function travel(step, from, to) {
  if (!step) return;
  const [{ position, ...also }, left] = [step, thisStep()];
  await go(position, { amends: true, also });
  if (position.moves.length > 0) session.mode = "play";
  else if (also.unplaced.length > 0) session.mode = "edit";
  [session[from], session[to]] = [session[from].slice(0, -1), [...session[to], left]];
}

export const undo = () => act(() => travel(stepBefore(), "past", "future"));
export const redo = () => act(() => travel(session.future.at(-1), "future", "past"));

/** Has the core apply `edit` to the present position, or to `base`. Play starts again.
 * @param {{tool?: string} & Record<string, unknown>} edit @param {{base?: Position} & Parameters<typeof go>[1]} [how] */
export async function change(edit, { base = session.position, ...how } = {}) {
  // What lay under an obstacle is found in the boards before it.
  const earlier = edit.tool === "block" && session.view?.game ? session.past.map((step) => step.position.puzzle).reverse() : [];
  let room = MOST_EARLIER;
  await go(await ask("edit", { ...base, edit, earlier: earlier.filter((code) => (room -= code.length) > 0) }), how);
}

/** Draws something about the puzzle, and leaves the position as it is.
 * @param {string[]} moves @param {Show} show @param {boolean} [slides] */
export async function exhibit(moves, show, slides = false) {
  draw(await ask("view", { puzzle: session.position.puzzle, moves, show }), slides);
}

/** Does `work`, which starts play again, and says so if any moves had been played.
 * @param {() => Promise<void>} work */
export async function sendBack(work) {
  const hadMoves = session.position.moves.length > 0;
  await work();
  if (hadMoves) session.notice = { text: () => say("sent-back") };
}

/** The rounds so far, with the present one once it is won. @returns {Round[]} */
export function wonRounds() {
  const { view, position, optimum, rounds } = session;
  if (!view?.game || view.state !== "won" || position.moves.length === 0) return rounds;
  const round = { puzzle: position.puzzle, target: view.game.target, played: position.moves.length };
  return [...rounds, optimum ? { ...round, optimum: optimum.moves?.length ?? null } : round];
}

/** Editing starts from the puzzle's own start, and a won round keeps its score; undo brings the moves back. @param {string} mode */
export async function enter(mode) {
  session.mode = mode;
  const rounds = wonRounds();
  if (mode === "edit") return sendBack(() => go({ ...session.position, moves: [] }, { also: rounds === session.rounds ? undefined : { rounds } }));
  session.unplaced = [];
  await go(session.position);
}
