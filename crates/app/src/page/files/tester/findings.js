// Shows what came of a test.

import { find, make, parseSvg, worded, write } from "../dom.js";
import { begin } from "../open.js";
import { watchSearch } from "../study.js";
import { explain, say } from "../words.js";

/** @param {string} text @param {() => void} onclick */
const button = (text, onclick) => Object.assign(make("button", text), { onclick });

/** Why there was no test. @param {string} message @param {string} words */
export function showObstacle(message, words) {
  const box = make("div", make("p", ...worded(message)), words && make("pre", words));
  find("findings").replaceChildren(Object.assign(box, { className: "error" }));
}

/** @param {import("./hunt.js").Found} found @param {() => void} close */
export function showFindings({ findings, view, words }, close) {
  const { verdict, position, input = "", expected = "" } = findings;
  const { headline, summary, got, mistake, clues, warnings } = explain(findings);
  const heading = Object.assign(make("h3", headline), { className: verdict });
  const notes = warnings.map((warning) => Object.assign(make("p", ...worded(warning)), { className: "help" }));
  find("findings").replaceChildren(heading, make("p", summary), ...notes);
  if (!position || !view) return;

  /** @param {string} label @param {Node | string | null | false} value */
  const fact = (label, value) => (value ? [make("dt", label), make("dd", value)] : []);
  const facts = make(
    "dl",
    ...fact(say("likely-mistake"), mistake && Object.assign(make("p", ...worded(mistake)), { className: "mistake" })),
    ...fact(say("clues"), clues.length > 0 && make("ul", ...clues.map((clue) => make("li", ...worded(clue))))),
    ...fact(say("expected"), Object.assign(make("pre", expected), { id: "expected" })),
    ...fact(say("got"), Object.assign(make("pre", `${got}\n${words}`.trim() || " "), { id: "got" })),
    ...fact(say("test-case"), Object.assign(make("pre", input.trim()), { id: "test-case" })),
  );
  const copy = () =>
    Promise.resolve()
      .then(() => navigator.clipboard.writeText(input))
      .then(() => say("copied"), () => say("not-copied"))
      .then((text) => write("test-status", text));
  const play = () => {
    close();
    begin(position.puzzle);
  };
  const actions = make(
    "div",
    Object.assign(button(say("copy-test-case"), copy), { id: "copy-test-case" }),
    Object.assign(button(say("play-board"), play), { id: "play-board" }),
    view.kind === "single" ? Object.assign(button(say("show-search"), () => (play(), watchSearch())), { id: "watch-search" }) : "",
  );
  find("findings").append(
    Object.assign(make("div", parseSvg(view.svg), facts), { className: "case" }),
    Object.assign(actions, { className: "row" }),
  );
}
