// The dialog that opens a pasted puzzle or link, or an example.

import { ask, Refusal } from "./api.js";
import { begin } from "./begin.js";
import { all, find, make, setting, write } from "./dom.js";
import { isOpened, openPack } from "./pack.js";
import { testCode } from "./tester.js";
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

export const stopAttempt = () => request.abort();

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
  paste.scrollTop = (paste.scrollHeight * (line - 0.5)) / paste.value.split("\n").length - paste.clientHeight / 2;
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
    const { cell } = error.details;
    write(`${part}-message`, `${explain(error.details)} ${cell ? say("on-cell", cell[0] + 1, cell[1] + 1) : ""}`.trim());
    find(`${part}-error`).hidden = false;
    if (part === "open") point(error.details);
    find(`${part}-error`).scrollIntoView({ block: "nearest" });
  }
}

/** Opens `text`. Code goes to the tester, and anything else stays in the field. @param {string} text */
function read(text) {
  const diagonals = find("paste-diagonals", HTMLInputElement).checked;
  return attempt("open", async (signal) => {
    const { is_code: isCode, puzzles, count } = await ask("read", { text, diagonals }, signal).catch((error) => (keep(text), Promise.reject(error)));
    if (isCode) {
      dialog.close();
      return testCode(text);
    }
    keep(text);
    if (!isOpened(puzzles[0]) && !puzzles.some(isOpened)) throw new Refusal(puzzles[0]);
    openPack(puzzles, count);
  });
}

/** @param {string} text */
function keep(text) {
  if (paste.value !== text) paste.value = text;
  setting("paste", text);
}

paste.value = setting("paste") ?? "";
paste.oninput = () => keep(paste.value);
find("open").onclick = () => {
  hideErrors();
  dialog.showModal();
  paste.select();
};
// The event comes late, by when the dialog may be open again.
dialog.onclose = () => dialog.open || request.abort();
find("read").onclick = () => read(paste.value);
paste.addEventListener("keydown", (event) => {
  if (event.key === "Enter" && (event.ctrlKey || event.metaKey)) read(paste.value);
});
document.addEventListener("paste", (event) => {
  const text = event.clipboardData?.getData("text");
  const isInField = event.target instanceof Element && event.target.closest("input, textarea, #editor");
  if (!text || isInField || event.defaultPrevented) return;
  for (const other of all("dialog[open]")) /** @type {HTMLDialogElement} */ (other).close();
  read(text);
});
for (const [kind, puzzle] of Object.entries(EXAMPLES)) {
  const button = find("examples").appendChild(Object.assign(make("button"), { onclick: () => begin({ puzzle, moves: [] }) }));
  Object.assign(button.dataset, { say: kind, example: kind });
}
