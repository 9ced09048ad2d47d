// Steps through the positions that the code came to, beside those of a right search.

import { CELL } from "../board.js";
import { make, parseSvg } from "../dom.js";
import { say } from "../words.js";

/** @import { Found, View } from "../replies.js" */

/** @param {string} tag @param {Record<string, string | number>} attributes @param {string} [text] */
function shape(tag, attributes, text = "") {
  const element = document.createElementNS("http://www.w3.org/2000/svg", tag);
  for (const [name, value] of Object.entries(attributes)) element.setAttribute(name, String(value));
  return Object.assign(element, { textContent: text });
}

/** The board with its pieces at the last of `positions`, and a number wherever the first piece has been.
 * @param {View} view @param {number[][][]} positions @param {number} margin The cells shown beyond each edge. */
function drawing(view, positions, margin) {
  const svg = parseSvg(view.svg);
  const { x, y, width, height } = svg.viewBox.baseVal;
  svg.setAttribute("viewBox", [x - margin * CELL, y - margin * CELL, width + 2 * margin * CELL, height + 2 * margin * CELL].join(" "));
  /** @param {number[]} point */
  const centre = (point) => [view.rows, view.columns].map((side, axis) => (Math.max(-1, Math.min(point[axis], side)) + 0.5) * CELL);
  for (const [cell, number] of new Map(positions.map(([first], i) => [first.join(), i + 1]))) {
    const [down, across] = centre(cell.split(",").map(Number));
    svg.append(shape("text", { class: "visit", x: across - CELL / 2 + 3, y: down - CELL / 2 + 12 }, String(number)));
  }
  svg.querySelectorAll(".piece").forEach((piece, i) => {
    const [down, across] = centre(positions.at(-1)?.[i] ?? view.pieces[i].at);
    piece.setAttribute("transform", `translate(${across} ${down})`);
  });
  return svg;
}

/** @param {Found} found @param {View} view The board at its start. */
export function stepper({ visits, search, stray }, view) {
  const own = visits.map(({ pieces }) => pieces);
  const margin = Number(own.flat().some(([row, column]) => row < 0 || column < 0 || row >= view.rows || column >= view.columns));
  const last = Math.max(own.length, search.length);
  const slider = Object.assign(make("input"), { type: "range", min: 1, max: last, value: stray === null ? last : stray + 1, ariaLabel: say("step") });
  const boards = Object.assign(make("div"), { className: "pair" });
  const show = () => {
    const [mine, right] = [own, search].map((all) => all.slice(0, slider.valueAsNumber));
    const isStray = mine.length - 1 === stray;
    const visit = `${say("visit", mine.length, own.length, visits[mine.length - 1].line)}${isStray ? `. ${say("stray-visit")}` : ""}`;
    boards.replaceChildren(
      make("figure", make("h4", say("your-search")), drawing(view, mine, margin), Object.assign(make("figcaption", visit), { className: isStray ? "bad" : "" })),
      make("figure", make("h4", say("true-search")), drawing(view, right, margin), make("figcaption", say("true-visit", right.length, search.length))),
    );
  };
  /** @param {string} sign @param {string} ariaLabel @param {number} by */
  const button = (sign, ariaLabel, by) => Object.assign(make("button", sign), { ariaLabel, onclick: () => ((slider.valueAsNumber += by), show()) });
  slider.oninput = show;
  show();
  const controls = Object.assign(make("div", button("‹", say("back"), -1), slider, button("›", say("forward"), 1)), { className: "stepper" });
  return Object.assign(make("div", boards, controls), { id: "visits" });
}
