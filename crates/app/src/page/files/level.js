// The part of the Open dialog that makes a new level, or a blank board to draw on.

import { ask } from "./api.js";
import { find, offer, write } from "./dom.js";
import { attempt, begin } from "./open.js";
import { FAMILIES } from "./phrases.js";
import { say } from "./words.js";

const [family, length] = ["family", "length"].map((id) => find(id, HTMLSelectElement));
const [rows, columns, exact, unique, noDeadEnds] =
  ["new-rows", "new-columns", "exact", "unique", "no-dead-ends"].map((id) => find(id, HTMLInputElement));

const shape = () => ({ kind: family.value, size: [rows.valueAsNumber, columns.valueAsNumber] });

/** @param {boolean} isRunning */
function showRunning(isRunning) {
  offer(find("generate"), !isRunning);
  write("generate", say(isRunning ? "searching" : "generate"));
}

for (const [kind, side] of FAMILIES) Object.assign(family.appendChild(new Option("", kind)).dataset, { say: kind, side });
family.onchange = () => (rows.value = columns.value = family.selectedOptions[0].dataset.side ?? "");
length.onchange = () => (find("exact-field").hidden = exact.disabled = length.value !== "exact");
find("generate").onclick = async () => {
  if (find("generate").ariaDisabled === "true" || ![rows, columns, exact].every((field) => field.reportValidity())) return;
  const moves = exact.disabled ? length.value.split("-").map(Number) : [exact.valueAsNumber, exact.valueAsNumber];
  const [seed] = crypto.getRandomValues(new Uint32Array(1));
  const request = { ...shape(), moves, unique: unique.checked, no_dead_ends: noDeadEnds.checked, seed };
  showRunning(true);
  await attempt("level", async (signal) => begin((await ask("generate", request, signal)).puzzle));
  showRunning(false);
};
find("blank").onclick = () => {
  if (![rows, columns].every((field) => field.reportValidity())) return;
  attempt("level", async (signal) => begin((await ask("blank", shape(), signal)).puzzle, { mode: "edit" }));
};
