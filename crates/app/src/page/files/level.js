// The part of the Open dialog that makes a new level, or a blank board to draw on.

import { ask } from "./api.js";
import { find, write } from "./dom.js";
import { begin } from "./begin.js";
import { attempt, stopAttempt } from "./open.js";
import { FAMILIES } from "./phrases.js";
import { say } from "./words.js";

const [family, length] = ["family", "length"].map((id) => find(id, HTMLSelectElement));
const [rows, columns, exact, unique, noDeadEnds] =
  ["new-rows", "new-columns", "exact", "unique", "no-dead-ends"].map((id) => find(id, HTMLInputElement));

const shape = () => ({ kind: family.value, size: [rows.valueAsNumber, columns.valueAsNumber] });

let ticker = 0;

/** @param {boolean} isRunning */
function showRunning(isRunning) {
  const began = performance.now();
  const tick = () => write("generating-text", say("generating", Math.round((performance.now() - began) / 1000)));
  clearInterval(ticker);
  ticker = isRunning ? setInterval(tick, 1000) : 0;
  tick();
  find("generating").hidden = !isRunning;
  write("generate", say(isRunning ? "stop-test" : "generate"));
  find("generating").scrollIntoView({ block: "nearest" });
}

for (const [kind, side] of FAMILIES) Object.assign(family.appendChild(new Option("", kind)).dataset, { say: kind, side });
family.onchange = () => (rows.value = columns.value = family.selectedOptions[0].dataset.side ?? "");
length.onchange = () => (find("exact-field").hidden = exact.disabled = length.value !== "exact");
find("generate").onclick = async () => {
  if (ticker) return stopAttempt();
  if (![rows, columns, exact].every((field) => field.reportValidity())) return;
  const moves = exact.disabled ? length.value.split("-").map(Number) : [exact.valueAsNumber, exact.valueAsNumber];
  const [seed] = crypto.getRandomValues(new Uint32Array(1));
  const request = { ...shape(), moves, unique: unique.checked, no_dead_ends: noDeadEnds.checked, seed };
  showRunning(true);
  await attempt("level", async (signal) => begin({ puzzle: (await ask("generate", request, signal)).puzzle, moves: [] }));
  showRunning(false);
};
find("blank").onclick = () => {
  if (![rows, columns].every((field) => field.reportValidity())) return;
  attempt("level", async (signal) => begin(await ask("blank", shape(), signal), { mode: "edit" }));
};
