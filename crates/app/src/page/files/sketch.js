// The cells that the editor leaves free, and the generator that finishes the level.

import { ask } from "./api.js";
import { cellAt, shade } from "./board.js";
import { find, write } from "./dom.js";
import { act, go, refresh, session, watch } from "./session.js";
import { say } from "./words.js";

/** @import { Cell } from "./replies.js" */

/** They stay after a level is finished, so that it can be finished anew. @type {Map<string, Cell>} */
const free = new Map();
/** @type {AbortController | null} */
let search = null;
const moves = find("finish-moves", HTMLInputElement);

function freeCells() {
  const { rows = 0, columns = 0 } = session.view ?? {};
  return [...free.values()].filter(([row, column]) => row >= 0 && column >= 0 && row < rows && column < columns);
}

/** Frees the cells under a stroke or, if the first is free, fixes them again. @param {Cell} start */
export function freeStroke(start) {
  const frees = !free.has(cellAt(start).join());
  /** @param {Cell} point */
  const move = (point) => {
    if (frees) free.set(cellAt(point).join(), cellAt(point));
    else free.delete(cellAt(point).join());
    shade(freeCells());
  };
  move(start);
  return { move };
}

find("finish").onclick = async () => {
  if (search) return search.abort();
  if (!moves.reportValidity()) return;
  const { signal } = (search = new AbortController());
  const [seed] = crypto.getRandomValues(new Uint32Array(1));
  const length = moves.value ? { moves: moves.valueAsNumber } : { hardest: true };
  const found = ask("generate", { puzzle: session.position.puzzle, free: freeCells(), seed, ...length }, signal);
  refresh();
  await found.catch(() => {});
  search = null;
  act(async () => signal.aborted || go({ puzzle: (await found).puzzle, moves: [] }));
};

watch((view) => {
  if (session.mode !== "edit") search?.abort();
  if (session.past.length + session.future.length === 0 && session.mode !== "edit") free.clear();
  shade(session.mode === "edit" && !view.game ? freeCells() : []);
  write("finish", say(search ? "stop-test" : "finish"));
});
