// Shows the server's drawing, slides its pieces, and tells where a pointer is on it.

import { find, parseSvg } from "./dom.js";

/** @import { Cell, View } from "./replies.js" */

/** The side of a cell in the drawing's units. */
export const CELL = 40;
const SVG = "http://www.w3.org/2000/svg";

/** The direction of each key. @type {Record<string, string | undefined>} */
export const WAYS = { ArrowUp: "U", ArrowDown: "D", ArrowLeft: "L", ArrowRight: "R" };

export const board = find("board");
const cursor = document.createElementNS(SVG, "path");
cursor.classList.add("cursor");

export const pieces = () => /** @type {SVGGElement[]} */ ([...board.querySelectorAll(".piece")]);

/** @param {Cell} a @param {Cell} b */
export const same = (a, b) => a[0] === b[0] && a[1] === b[1];

/** @param {Cell} cell */
const translation = ([row, column]) => `translate(${(column + 0.5) * CELL}px, ${(row + 0.5) * CELL}px)`;

/** @param {Cell[]} path @returns {number[]} How many cells along it each corner lies. */
function distances(path) {
  let total = 0;
  return path.map((cell, i) => {
    const before = path[Math.max(i - 1, 0)];
    return (total += Math.abs(cell[0] - before[0]) + Math.abs(cell[1] - before[1]));
  });
}

/** @param {View} view @param {boolean} slides Whether to animate the last move. */
export function draw(view, slides) {
  const svg = parseSvg(view.svg);
  svg.ariaHidden = "true";
  svg.append(cursor);
  board.style.setProperty("--aspect", String(svg.viewBox.baseVal.width / svg.viewBox.baseVal.height));
  board.style.setProperty("--widest", `${view.columns * 110}px`);
  board.replaceChildren(svg);
  if (!slides || matchMedia("(prefers-reduced-motion: reduce)").matches) return;
  // The pieces share one speed, so that a marble never overtakes the other.
  const longest = Math.max(...view.slides.flatMap(({ path }) => distances(path)));
  for (const { piece, path } of view.slides) {
    const far = distances(path);
    const frames = path.map((cell, i) => ({ transform: translation(cell), offset: far[i] / longest }));
    frames.push({ ...frames[frames.length - 1], offset: 1 });
    pieces()[piece].animate(frames, { duration: Math.min(110 + 24 * longest, 520), easing: "ease-out" });
  }
}

/** Where `event` is, in fractions of rows and columns. @param {{clientX: number, clientY: number}} event @returns {Cell} */
export function locate(event) {
  const matrix = board.querySelector("svg")?.getScreenCTM()?.inverse();
  const { x, y } = new DOMPoint(event.clientX, event.clientY).matrixTransform(matrix);
  return [y / CELL, x / CELL];
}

export const isZoomed = () => board.classList.contains("zoomed");

/** Whether `event` is on a zoomed board's scroll bar. @param {PointerEvent} event */
export const isOnScrollBar = (event) => isZoomed() && event.target === board;

/** How far the centre of `cell` is from the middle of the board's frame, in pixels. @param {Cell} cell */
function offset([row, column]) {
  const matrix = board.querySelector("svg")?.getScreenCTM() ?? undefined;
  const { x, y } = new DOMPoint((column + 0.5) * CELL, (row + 0.5) * CELL).matrixTransform(matrix);
  const frame = board.getBoundingClientRect();
  return { left: x - frame.x - board.clientWidth / 2, top: y - frame.y - board.clientHeight / 2 };
}

/** @param {Cell} cell */
export const centre = (cell) => board.scrollBy(offset(cell));

/** @param {Cell} cell */
export function isInView(cell) {
  const { left, top } = offset(cell);
  return Math.abs(left) < board.clientWidth / 2 && Math.abs(top) < board.clientHeight / 2;
}

/** Scrolls a zoomed board to `cell`, unless that is in view. @param {Cell} cell */
export const reveal = (cell) => isInView(cell) || centre(cell);

/** @param {Cell} point @returns {Cell} */
export const cellAt = ([y, x]) => [Math.floor(y), Math.floor(x)];

/** @param {Cell} cell */
export function moveCursor([row, column]) {
  cursor.setAttribute("d", `M${column * CELL} ${row * CELL}h${CELL}v${CELL}h-${CELL}z`);
}

/** Carries something that is drawn around a cell's centre. @param {Element | null} element @param {Cell} point */
export function carry(element, [y, x]) {
  element?.setAttribute("transform", `translate(${x * CELL} ${y * CELL})`);
}

/** A small copy of a piece, for a button. @param {number} piece */
export function pieceIcon(piece) {
  const icon = document.createElementNS(SVG, "svg");
  icon.setAttribute("viewBox", "-14 -14 28 28");
  icon.setAttribute("stroke-linecap", "round");
  icon.append(...[...(pieces()[piece]?.children ?? [])].map((part) => part.cloneNode(true)));
  return icon;
}
