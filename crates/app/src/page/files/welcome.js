// The first screen: the three ways in, and the judges' problems.

import { board } from "./board.js";
import { find, make, worded } from "./dom.js";
import { begin } from "./begin.js";
import { PROBLEMS } from "./phrases.js";
import { session, watch } from "./session.js";
import { openTester } from "./tester.js";
import { explain, say } from "./words.js";

/** @param {import("./replies.js").Statement} problem */
function statement({ id, name, text, input, output, position }) {
  const sample = (/** @type {string} */ label, /** @type {string} */ lines) => make("div", make("h3", label), make("pre", lines.trim()));
  const play = () => (begin(position), scrollTo(0, 0));
  const rows = [
    [sample(say("sample-input"), input), sample(say("sample-output"), output ?? "")],
    [Object.assign(make("button", say("play-board")), { onclick: play }), Object.assign(make("button", say("test-my-code")), { onclick: () => openTester(id) })],
  ].map((parts) => Object.assign(make("div", ...parts), { className: "row" }));
  return Object.assign(make("details", make("summary", explain({ text: name })), make("p", ...worded(explain({ text }))), ...rows), { id, className: "card" });
}

/** Words it in the present language. The first problem is open at first. */
export function showProblems() {
  const before = [...find("problem-list").querySelectorAll("details")];
  find("problem-list").replaceChildren(...PROBLEMS.map((problem, i) => Object.assign(statement(problem), { open: before[i]?.open ?? i === 0 })));
}

find("welcome").hidden = Boolean(location.hash);
find("way-paste").onclick = () => find("open").click();
find("way-test").onclick = () => openTester();
find("way-play").onclick = () => {
  find("welcome").hidden = true;
  board.focus();
};
/** The first puzzle shown. The welcome goes with it, but never from under a pointer that is editing. @type {string | undefined} */
let first;
watch(() => {
  first ??= session.position.puzzle;
  if (session.mode === "play" && session.position.puzzle !== first) find("welcome").hidden = true;
});
