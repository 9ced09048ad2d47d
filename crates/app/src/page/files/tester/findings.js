// Shows what came of a test.

import { copyText, find, make, parseSvg, saveAs, worded, write } from "../dom.js";
import { begin } from "../begin.js";
import { watchSearch } from "../study.js";
import { explain, say } from "../words.js";
import { titleOf } from "./hunt.js";
import { stepper } from "./visits.js";

/** @import { Found, Plan, View } from "../replies.js" */
/** @typedef {{found: Found & {input?: string, expected?: string, prints?: string}, route?: View, start?: View}} Report */

const INSTALL = "cargo install --locked --path crates/cli";

/** @template {keyof HTMLElementTagNameMap} Tag @param {Tag} tag @param {object} properties @param {...(string | Node)} children */
const part = (tag, properties, ...children) => Object.assign(make(tag, ...children), properties);

/** @param {string} id @param {string} text @param {() => unknown} onclick */
const button = (id, text, onclick) => part("button", { id, onclick }, text);

/** @param {string} text */
const copy = (text) => copyText(text).then((isCopied) => write("test-status", say(isCopied ? "copied" : "not-copied")));

/** How to test `code` with the command. @param {Plan} plan @param {string} code */
function steps({ file, command }, code) {
  /** @param {string} text @param {string} shown @param {HTMLElement} action */
  const step = (text, shown, action) => make("li", make("p", ...worded(text)), part("div", { className: "copyable" }, make("pre", shown), action));
  return make(
    "ol",
    step(say("step-install"), INSTALL, button("copy-install", say("copy"), () => copy(INSTALL))),
    step(say("step-save", file), file, button("save-code", say("save"), () => saveAs(new Blob([code]), file))),
    step(say("step-run"), command, button("copy-command", say("copy"), () => copy(command))),
  );
}

/** @param {Plan} plan @param {string} code */
export function showSteps(plan, code) {
  find("findings").replaceChildren(make("p", say("needs-command", titleOf(plan.language))), steps(plan, code));
}

/** Why there was no test, and with a `plan` how the command can do it. @param {string} message @param {Plan | false | undefined} plan @param {string} code */
export function showObstacle(message, plan, code) {
  find("findings").replaceChildren(part("div", { className: "error" }, make("p", ...worded(message))), plan ? steps(plan, code) : "");
}

/** @param {Found} found @param {(code: string) => void} retest */
function repair({ hunks, repaired, text }, retest) {
  /** @param {"del" | "ins"} tag @param {string} lines @param {(index: number) => string} label */
  const side = (tag, lines, label) => (lines ? lines.replace(/\n$/, "").split("\n") : []).map((line, i) => make(tag, `${label(i)} ${line}\n`));
  const lines = hunks.flatMap(({ line, before, after }) => [...side("del", before, (i) => `${line + i}`.padStart(3) + " -"), ...side("ins", after, () => "    +")]);
  const apply = Object.assign(button("apply-repair", say("apply-repair"), () => retest(repaired ?? "")), { className: "primary" });
  return part("details", { id: "repair" }, make("summary", say("show-repair")), make("p", ...worded(explain({ text }).repair ?? "")), make("pre", ...lines), apply);
}

/** @param {Report} report @param {() => void} close @param {(code: string) => void} retest */
export function showFindings({ found, route, start }, close, retest) {
  const { verdict, position, input = "", expected = "", prints = "" } = found;
  const { headline, summary, got, line, causes, warnings } = explain(found);
  find("findings").replaceChildren(
    part("h3", { className: verdict }, headline),
    line ? part("p", { id: "line" }, ...worded(line)) : "",
    ...causes.map((cause) => part("p", { className: "cause" }, ...worded(cause))),
    found.repaired ? repair(found, retest) : "",
    ...[summary, ...warnings].map((note) => part("p", { className: "help" }, ...worded(note))),
  );
  if (!position || !route || !start) return;

  /** @param {string} id @param {string} label @param {string | null} value */
  const fact = (id, label, value) => [make("dt", label), make("dd", part("pre", { id }, value?.trim() || " "))];
  const facts = make("dl", ...fact("expected", say("expected"), expected), ...fact("got", say("got"), got), ...fact("test-case", say("test-case"), input));
  if (prints) facts.append(...fact("prints", say("prints"), prints));
  const play = () => (close(), begin({ ...position, moves: [] }));
  find("findings").append(
    part("div", { className: "case" }, parseSvg(route.svg), facts),
    found.visits.length > 0 ? stepper(found, start) : "",
    part(
      "div",
      { className: "row" },
      button("copy-test-case", say("copy-test-case"), () => copy(input)),
      button("play-board", say("play-board"), play),
      route.kind === "single" ? button("watch-search", say("show-search"), () => (play(), watchSearch())) : "",
    ),
  );
}
