// The dialog that opens a pasted puzzle or link, or an example.

import { ask, Refusal } from "./api.js";
import { board } from "./board.js";
import { all, find, make, write } from "./dom.js";
import { act, open, session } from "./session.js";
import { explain, say } from "./words.js";

/** @type {Record<string, string>} */
export const EXAMPLES = {
  single: "single:.....DD..R/DD.......D/......DD../.D....D.../........D./...D....../D........./..D.D...D./..G......./.D....D...",
  marbles: "marbles:#########/#.......#/#....####/#..##...#/##...#..#/#..ORB..#/##.#.#..#/#########",
  ice: "ice:wall:0,2:.v...#.#/..#.#.../......../.x.#..../..>vv<.O/.....^.E/.^.#>.x./....#.##",
  multi: "game:1AC7+42+D9F61DB4+9C",
};

const dialog = find("open-dialog", HTMLDialogElement);
const paste = find("paste", HTMLTextAreaElement);
let request = new AbortController();

/** @param {string} puzzle
 * @param {{moves?: string[], mode?: string, notice?: import("./session.js").Notice | null}} [how] */
export function begin(puzzle, { moves = [], mode = "play", notice = null } = {}) {
  dialog.close();
  act(async () => {
    await open({ position: { puzzle, moves }, mode });
    session.notice = notice;
    board.focus();
  });
}

function hideErrors() {
  for (const box of all("#open-dialog .error")) box.hidden = true;
}

/** Shows where in the paste a fault is, and selects it. @param {import("./api.js").Details} fault */
function point({ excerpt, line, column }) {
  find("excerpt").hidden = !excerpt;
  if (!excerpt || !line || !column) return;
  const [before, [fault = " ", ...after]] = excerpt;
  find("excerpt").replaceChildren(before, make("mark", fault), after.join(""));
  const lines = paste.value.split("\n").slice(0, line);
  const start = [...lines.slice(0, -1), [...(lines.at(-1) ?? "")].slice(0, column - 1).join("")].join("\n").length;
  paste.focus();
  paste.setSelectionRange(start, start + fault.length);
}

/** Does `work` in place of the dialog's last request, and shows a refusal beside the part that asked.
 * @param {"open" | "level"} part @param {(signal: AbortSignal) => Promise<void>} work */
export async function attempt(part, work) {
  request.abort();
  const { signal } = (request = new AbortController());
  hideErrors();
  try {
    await work(signal);
  } catch (error) {
    if (!(error instanceof Refusal)) throw error;
    if (signal.aborted) return;
    if (!dialog.open) dialog.showModal();
    write(`${part}-message`, explain(error.details));
    find(`${part}-error`).hidden = false;
    if (part === "open") point(error.details);
    find(`${part}-error`).scrollIntoView({ block: "nearest" });
  }
}

function read() {
  const diagonals = find("paste-diagonals", HTMLInputElement).checked;
  return attempt("open", async (signal) => {
    const { puzzle, moves, count, warning } = await ask("read", { text: paste.value, diagonals }, signal);
    const several = count > 1 ? { text: () => say("first-of", count) } : null;
    begin(puzzle, { moves, notice: warning ? { text: () => explain(warning), tone: "bad" } : several });
  });
}

find("open").onclick = () => {
  hideErrors();
  dialog.showModal();
  paste.select();
};
// The event comes late, by when the dialog may be open again.
dialog.onclose = () => dialog.open || request.abort();
find("read").onclick = read;
paste.addEventListener("keydown", (event) => {
  if (event.key === "Enter" && (event.ctrlKey || event.metaKey)) read();
});
document.addEventListener("paste", (event) => {
  const text = event.clipboardData?.getData("text");
  if (!text || document.querySelector("dialog[open]") || event.target instanceof HTMLInputElement) return;
  paste.value = text;
  read();
});
for (const [kind, puzzle] of Object.entries(EXAMPLES)) {
  const button = find("examples").appendChild(Object.assign(make("button"), { onclick: () => begin(puzzle) }));
  Object.assign(button.dataset, { say: kind, example: kind });
}
