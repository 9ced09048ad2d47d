// The dialog that tests a person's own solution.

import { ask, Refusal } from "./api.js";
import { find, options, write } from "./dom.js";
import { watch } from "./session.js";
import { showFindings, showObstacle } from "./tester/findings.js";
import { hunt, Obstacle } from "./tester/hunt.js";
import { explain, say } from "./words.js";

const LARGEST_FILE = 4 << 20;

const dialog = find("test-dialog", HTMLDialogElement);
const code = find("code", HTMLTextAreaElement);
const language = find("code-language", HTMLSelectElement);
const problem = find("code-problem", HTMLSelectElement);
const picker = find("code-file", HTMLInputElement);

/** @type {import("./replies.js").Choices | null} */
let choices = null;
/** The name of the file that the code came from, which may tell its language and problem. */
let name = "";
/** @type {AbortController | null} */
let running = null;
/** Fills in the result, in the present language. @type {(() => void) | null} */
let showResult = null;

function update() {
  options("code-language", [["", say("any-language")], ["python", "Python"], ["javascript", "JavaScript"]], language.value);
  /** @type {[string, string][]} */
  const problems = (choices?.problems ?? []).map(({ id, name }) => [id, explain({ text: name })]);
  options("code-problem", [["", say("any-problem")], ...problems], problem.value);
  write("run-test", say(running ? "stop-test" : "run-test"));
  if (!running) write("test-status", say("code-stays"));
  find("findings").hidden = !showResult;
  showResult?.();
}

/** @param {unknown} error */
function fail(error) {
  if (error instanceof Refusal) showResult = () => showObstacle(explain(error.details), "");
  else if (error instanceof Obstacle) showResult = () => showObstacle(say(error.phrase, error.value), error.words);
  else throw error;
}

async function open() {
  if (!dialog.open) dialog.showModal();
  update();
  choices ??= await ask("tester", {}).catch((error) => (fail(error), null));
  update();
}

async function test() {
  running?.abort();
  const mine = (running = new AbortController());
  showResult = null;
  await open();
  try {
    if (!code.value.trim()) throw new Obstacle("no-code");
    const subject = { name, language: language.value || null, problem: problem.value || null };
    const found = choices && (await hunt(code.value, subject, choices.patterns, (text) => write("test-status", text), mine.signal));
    if (found) showResult = () => showFindings(found, () => dialog.close());
  } catch (error) {
    if (!mine.signal.aborted) fail(error);
  } finally {
    if (running === mine) running = null;
    update();
    find("findings").scrollIntoView({ block: "nearest" });
  }
}

/** @param {File | undefined} file */
async function load(file) {
  if (!file) return;
  const text = file.size > LARGEST_FILE ? "\0" : await file.text();
  if (text.includes("\0")) {
    fail(new Obstacle("not-code"));
    return open();
  }
  [code.value, name] = [text, file.name];
  await test();
}

find("test").onclick = open;
find("run-test").onclick = () => (running ? running.abort() : test());
find("pick-file").onclick = () => picker.click();
picker.onchange = () => load(picker.files?.[0]).then(() => (picker.value = ""));
code.addEventListener("input", (event) => {
  if (!code.value || (event instanceof InputEvent && event.inputType === "insertFromPaste")) name = "";
});
code.addEventListener("keydown", (event) => {
  if (event.key === "Enter" && (event.ctrlKey || event.metaKey)) test();
});
dialog.onclose = () => running?.abort();
document.addEventListener("dragover", (event) => {
  if (event.dataTransfer?.types.includes("Files")) event.preventDefault();
});
document.addEventListener("drop", (event) => {
  const file = event.dataTransfer?.files[0];
  if (file) event.preventDefault();
  load(file);
});
watch(() => dialog.open && update());
