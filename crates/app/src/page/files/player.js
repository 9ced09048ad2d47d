// Playing by keyboard, mouse or swipe, with hints.

import { ask, Refusal } from "./api.js";
import { board, cellAt, isOnScrollBar, locate, pieceIcon, pieces, reveal, same, WAYS } from "./board.js";
import { all, chips, find, offer, write } from "./dom.js";
import { act, exhibit, go, refresh, searchAgain, session, watch } from "./session.js";
import { name, say, sayMove } from "./words.js";

/** @import { Cell, View } from "./replies.js" */
/** @import { Notice } from "./session.js" */

/** The pixels from which a press becomes a swipe. */
const SWIPE = 18;

let chosen = "";
/** The position for which a hint is wanted, until its search ends. @type {object | null} */
let awaitsHint = null;
/** @type {{x: number, y: number, isOnRobot: boolean} | null} */
let touch = null;
/** The view last seen, and those of its pieces that it had moved. @type {{view: View | null, moved: View["pieces"]}} */
let seen = { view: null, moved: [] };

const robots = () => (session.view?.game ? session.view.pieces : []);
const outlook = () => (session.position.moves.length > 0 ? session.ahead : session.optimum);

/** @param {View} view @param {string} way */
const spell = (view, way) => (view.game ? `${chosen}:${way}` : way);

/** @param {string} robot */
function choose(robot) {
  act(() => (chosen = robot));
}

/** @param {string} way */
function move(way) {
  act(async () => {
    if (session.view?.state !== "playing") return;
    const step = spell(session.view, way);
    const text = session.view.illegal[step];
    if (text) throw new Refusal({ text });
    const next = { ...session.position, moves: [...session.position.moves, step] };
    if (session.view.useful.includes(step)) await go(next, { moved: await ask("view", next) });
  });
}

function hint() {
  act(async () => {
    const solved = outlook();
    if (session.view?.state !== "playing") return;
    if (!solved || solved.status === "failed") {
      if (solved) searchAgain();
      awaitsHint = session.position;
      session.notice = { text: () => say("searching") };
    } else if (solved.moves?.length) {
      const { length, 0: first } = solved.moves;
      await exhibit(session.position.moves, { hint: first });
      chosen = first.split(":")[0];
      session.notice = { text: () => say("hint-is", sayMove(first), length) };
    } else if (solved.status === "stopped") {
      session.notice = { text: () => say("no-hint", solved.at_least ?? 0), tone: "bad" };
    }
  });
}

const restart = () => act(() => go({ ...session.position, moves: [] }));

/** How play stands, if there is something to say. @returns {Notice | null} */
export function playNotice() {
  const [played, best] = [session.position.moves.length, session.optimum?.moves?.length];
  const { limit = Infinity } = session.position;
  if (played > limit || (session.ahead?.status === "over-limit" && best)) return { text: () => say("move-limit", limit), tone: "bad" };
  if (session.view?.state === "won") {
    const text = () =>
      best === undefined ? say("won", played) : best === played ? say("won-best", played) : say("won-longer", played, best);
    return { text, tone: "good" };
  }
  if (session.view?.state === "lost") return { text: () => say(session.view?.ice ? "lost-on-ice" : "lost"), tone: "bad" };
  const isDeadEnd = session.ahead?.status === "unsolvable" && session.optimum?.status !== "unsolvable";
  return isDeadEnd ? { text: () => say("dead-end"), tone: "bad" } : null;
}

/** @param {string} key @param {string} letter @returns {boolean} Whether the key was used. */
export function playKey(key, letter) {
  const [way, robot] = [WAYS[key], robots()[Number(key) - 1]];
  if (way) move(way);
  else if (robot) choose(robot.name);
  else if (letter === "H") hint();
  else if (letter === "R") restart();
  else return false;
  return true;
}

/** @param {number} down @param {number} right */
function wayOf(down, right) {
  if (Math.abs(down) > Math.abs(right)) return down > 0 ? "D" : "U";
  return right > 0 ? "R" : "L";
}

/** A click in line with a piece sends it that way. @param {Cell} cell */
function moveTowards([row, column]) {
  const movable = session.view?.pieces.filter((piece) => !session.view?.game || piece.name === chosen);
  const from = movable?.find(({ at }) => (at[0] === row) !== (at[1] === column))?.at;
  if (from) move(wayOf(row - from[0], column - from[1]));
}

board.addEventListener("pointerdown", (event) => {
  if (session.mode !== "play" || event.button !== 0 || isOnScrollBar(event)) return;
  const robot = session.view?.pieces.find(({ at }) => same(at, cellAt(locate(event))));
  if (robot) choose(robot.name);
  touch = { x: event.clientX, y: event.clientY, isOnRobot: Boolean(robot) };
  board.setPointerCapture(event.pointerId);
});
board.addEventListener("pointerup", (event) => {
  if (!touch) return;
  const [down, right] = [event.clientY - touch.y, event.clientX - touch.x];
  if (Math.hypot(down, right) >= SWIPE) move(wayOf(down, right));
  else if (!touch.isOnRobot) moveTowards(cellAt(locate(event)));
  touch = null;
});
board.addEventListener("pointercancel", () => (touch = null));

for (const button of all("[data-way]")) button.onclick = () => move(button.dataset.way ?? "");
find("hint").onclick = hint;
find("restart").onclick = restart;

/** Follows the pieces that have moved, however they came to: by play, Undo or a link. @param {View} view */
function follow(view) {
  const before = seen.view;
  if (view === before) return;
  const moved = view.pieces.filter((piece) => !before?.pieces.some(({ name, at }) => name === piece.name && same(at, piece.at)));
  seen = { view, moved };
  if (session.mode === "play" && moved.length > 0) reveal(moved[0].at);
  if (JSON.stringify(view.game?.target) !== JSON.stringify(before?.game?.target)) chosen = "";
}

watch((view) => {
  follow(view);
  const places = seen.moved.map((piece) => `${name(piece.name)}: ${say("cell", ...piece.at)}`);
  if (session.mode !== "edit") write("spoken", session.mode === "play" ? places.join(", ") : "");
  const names = robots().map((robot) => robot.name);
  if (!names.includes(chosen)) chosen = view.game?.target.robot ?? view.pieces[0].name;
  chips("robots", names.map((value, i) => ({ value, text: name(value), icon: pieceIcon(i) })), chosen, choose);
  pieces().forEach((piece, i) => piece.classList.toggle("chosen", session.mode === "play" && names[i] === chosen));
  find("robots").hidden = !view.game;
  offer(find("hint"), view.state === "playing" && outlook()?.status !== "unsolvable");
  for (const button of all("[data-way]")) offer(button, view.state === "playing" && !view.illegal[spell(view, button.dataset.way ?? "")]);
  offer(find("restart"), session.position.moves.length > 0);
  if (awaitsHint === session.position && session.mode === "play" && outlook()) {
    awaitsHint = session.notice = null;
    if (outlook()?.status === "failed") queueMicrotask(refresh);
    else hint();
  }
});
