// The dialog that tests a person's own solution.

import { ask, Refusal } from "./api.js";
import { find, options, setting, write } from "./dom.js";
import { DIALECTS, PHRASES, PROBLEMS } from "./phrases.js";
import { watch } from "./session.js";
import { showFindings, showObstacle, showSteps } from "./tester/findings.js";
import { canRun, Hunt } from "./tester/hunt.js";
import { explain, say } from "./words.js";

/** @import { Found, Plan } from "./replies.js" */

const dialog = find("test-dialog", HTMLDialogElement);
const [language, problem] = ["code-language", "code-problem"].map((id) => find(id, HTMLSelectElement));
const picker = find("code-file", HTMLInputElement);
const progress = find("test-progress", HTMLProgressElement);

/** The code, and the name of the file that it came from, which may tell its language and problem. */
let [code, name] = [setting("code") ?? "", setting("code-name") ?? ""];
/** @type {ReturnType<typeof import("./vendor/editor.js").mount> | undefined} */
let editor;
let failedLoads = 0;
/** @type {AbortController | null} */
let running = null;
/** The last test, which one that replaces it waits for. */
let latest = Promise.resolve();
/** Fills in the result, in the present language. @type {(() => void) | null} */
let showResult = null;

function update() {
  options("code-language", [["", say("any-language")], ...DIALECTS], language.value);
  /** @type {[string, string][]} */
  const problems = PROBLEMS.map(({ id, name }) => [id, explain({ text: name })]);
  options("code-problem", [["", say("any-problem")], ...problems], problem.value);
  write("run-test", say(running ? "stop-test" : "run-test"));
  progress.hidden = !running;
  if (!running) write("test-status", say("code-stays"));
  find("findings").hidden = !showResult;
}

/** @param {(() => void) | null} show @param {(number | null | undefined)[]} [lines] The faulty line, and another to look at. */
function present(show, lines = []) {
  (showResult = show)?.();
  editor?.mark(lines);
  update();
}

/** A verdict holds only for the code that was tested. */
function forget() {
  running?.abort();
  running = null;
  present(null);
}

/** @param {string} text @param {boolean} isNew Whether nothing of the old code is left. */
function changed(text, isNew) {
  [code, name] = [text, isNew ? "" : name];
  setting("code", code);
  setting("code-name", name);
  forget();
}

/** Shows the dialog, with `text` in place of the code if it is given. @param {string} [text] @param {string} [file] */
async function open(text, file = "") {
  if (!dialog.open) dialog.showModal();
  if (text !== undefined) {
    name = file;
    changed(text, false);
  }
  update();
  try {
    // A browser never asks again for a module that it once failed to get.
    /** @type {typeof import("./vendor/editor.js")} */
    const { mount } = await import(`./vendor/editor.js${failedLoads ? `?${failedLoads}` : ""}`);
    editor ??= mount(find("editor"), changed, test);
    editor.show(code);
  } catch {
    failedLoads += 1;
    present(() => showObstacle(explain({ text: PHRASES["offline"] }), false, code));
  }
}

/** @param {unknown} error @param {Plan} [plan] */
function fail(error, plan) {
  if (!(error instanceof Refusal)) throw error;
  const { details } = error;
  present(() => showObstacle(explain(details), details.code === "browser-lacks" && plan, code), [details.line]);
}

/** @param {AbortController} mine */
async function hunt(mine) {
  const subject = { name, code, language: language.value || null, problem: problem.value || null };
  /** @param {string} text @param {number} [part] */
  const show = (text, part) => {
    write("test-status", text);
    if (part === undefined) progress.removeAttribute("value");
    else progress.value = part;
  };
  /** @param {Found} found */
  const report = async (found) => {
    const { position } = found;
    const [route, start] = position ? await Promise.all([ask("view", { ...position, show: "route" }), ask("view", { ...position, moves: [] })]) : [];
    const retest = (/** @type {string} */ repaired) => testCode(repaired, name);
    if (running === mine) present(() => showFindings({ found, route, start }, () => dialog.close(), retest), found.marked);
  };
  /** @type {Plan | undefined} */
  let plan;
  try {
    if (!code.trim()) throw new Refusal({ text: PHRASES["no-code"] });
    show(say("loading"));
    const own = (plan = await ask("test-outline", subject));
    editor?.speak(own.language);
    if (canRun(own.language)) await new Hunt(subject, own, show, mine.signal).run(report);
    else if (running === mine) present(() => showSteps(own, code));
  } catch (error) {
    if (!mine.signal.aborted) fail(error, plan);
  } finally {
    if (running === mine) {
      running = null;
      update();
      if (mine.signal.aborted) write("test-status", say("test-stopped"));
      find("findings").firstElementChild?.scrollIntoView({ block: "nearest" });
    }
  }
}

function test() {
  forget();
  const mine = (running = new AbortController());
  update();
  latest = latest.then(() => (running === mine ? hunt(mine) : undefined)).catch(reportError);
}

/** @param {string} text @param {string} [file] */
export const testCode = (text, file) => open(text, file).then(test);

/** @param {string} [id] The problem to choose. */
export function openTester(id) {
  open().then(() => editor?.focus());
  if (id && id !== problem.value) {
    problem.value = id;
    forget();
  }
}

/** @param {File | undefined} file */
async function load(file) {
  try {
    if (file) await testCode((await ask("test-file", file)).code, file.name);
  } catch (error) {
    await open();
    fail(error);
  }
}

find("test").onclick = () => openTester();
find("run-test").onclick = () => (running ? running.abort() : test());
find("pick-file").onclick = () => picker.click();
picker.onchange = () => load(picker.files?.[0]).then(() => (picker.value = ""));
language.onchange = problem.onchange = forget;
dialog.onclose = () => dialog.open || running?.abort();
document.addEventListener("dragover", (event) => {
  if (event.dataTransfer?.types.includes("Files")) event.preventDefault();
});
document.addEventListener("drop", (event) => {
  const file = event.dataTransfer?.files[0];
  if (!file) return;
  event.preventDefault();
  event.stopPropagation();
  load(file);
}, { capture: true });
let spoken = "";
watch(() => {
  if (spoken !== (spoken = document.documentElement.lang)) showResult?.();
});
