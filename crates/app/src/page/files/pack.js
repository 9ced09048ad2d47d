// The list of a paste's puzzles, with each one's answer, and the way from one level to the next.

import { find, make, press, refill, worded, write } from "./dom.js";
import { begin } from "./begin.js";
import { refresh, session, solve, watch } from "./session.js";
import { explain, say } from "./words.js";

/** @import { Listed, Opened } from "./replies.js" */
/** @import { Search } from "./session.js" */

/** It lasts as long as the tab. @type {{puzzles: Listed[], count: number, chosen: number}} */
let pack = { puzzles: [], count: 0, chosen: 0 };
/** @type {Search[]} */
let answers = [];
let searches = new AbortController();
let shown = "";

/** @param {Listed | undefined} listed @returns {listed is Opened} */
export const isOpened = (listed) => Boolean(listed && "position" in listed);

/** The place in the list of the puzzle on the board, or -1. */
function present() {
  const isShown = (/** @type {Listed | undefined} */ listed) => isOpened(listed) && listed.position.puzzle === session.position.puzzle;
  return isShown(pack.puzzles[pack.chosen]) ? pack.chosen : pack.puzzles.findIndex(isShown);
}

const next = () => pack.puzzles.findIndex((listed, i) => i > present() && isOpened(listed));

/** @param {number} index */
function choose(index) {
  const listed = pack.puzzles[(pack.chosen = index)];
  if (isOpened(listed)) begin(listed.position, { notes: listed.notes });
}

async function answerAll() {
  searches.abort();
  const { signal } = (searches = new AbortController());
  const own = (answers = /** @type {Search[]} */ ([]));
  for (const [i, listed] of pack.puzzles.entries()) {
    if (isOpened(listed)) own[i] = await solve({ ...listed.position, moves: [], stated: listed.stated }, signal).catch(() => own[i]);
    if (signal.aborted) return;
    if (i % 20 === 0 || i === pack.puzzles.length - 1 || pack.puzzles.length < 60) refresh();
  }
}

/** Opens the first sound puzzle. One alone needs no list, unless it states an answer. @param {Listed[]} puzzles @param {number} count */
export function openPack(puzzles, count) {
  pack = { puzzles, count, chosen: 0 };
  choose(puzzles.findIndex(isOpened));
  if (count === 1 && isOpened(puzzles[0]) && puzzles[0].stated === null) pack.puzzles = [];
  shown = "";
  try {
    sessionStorage.setItem("pack", JSON.stringify(pack));
  } catch {
    // The list then lasts until a reload.
  }
  answerAll();
}

/** @param {Search | undefined} search */
export function figureOf(search) {
  if (!search) return "…";
  if (search.status === "stopped") return `≥ ${search.at_least}`;
  return search.status === "failed" ? "?" : String(search.moves?.length ?? say("none"));
}

/** @param {Listed} listed @param {number} i */
function row(listed, i) {
  if (!isOpened(listed)) return Object.assign(make("p", `${say("unnamed", i + 1)}: `, ...worded(explain(listed))), { className: "error" });
  const [search, { name, stated }] = [answers[i], listed];
  const isRight = search && "stated_is_right" in search ? search.stated_is_right : null;
  const check = stated === null ? "" : `, ${say(isRight ? "stated-right" : isRight === false ? "stated-wrong" : "stated", stated)}`;
  const answer = Object.assign(make("span", figureOf(search) + check), { className: isRight === false ? "bad" : "" });
  const button = Object.assign(make("button", make("span", name ?? say("unnamed", i + 1)), answer), { onclick: () => choose(i) });
  press(button, i === pack.chosen);
  return button;
}

find("next-level").onclick = () => choose(next());
watch((view) => {
  const index = present();
  find("pack").hidden = index < 0;
  find("next-level").hidden = index < 0 || view.state !== "won" || session.mode !== "play" || next() < 0;
  const key = [index, answers.length, document.documentElement.lang].join();
  if (index < 0 || key === shown) return;
  [shown, pack.chosen] = [key, index];
  write("pack-title", pack.count > pack.puzzles.length ? say("pack-cut", pack.puzzles.length, pack.count) : say("pack", pack.count));
  refill(find("pack-list"), pack.puzzles.map(row));
});

export function restorePack() {
  try {
    pack = JSON.parse(sessionStorage.getItem("pack") ?? "");
    answerAll();
  } catch {
    // There is none, or the browser forbids storage.
  }
}
