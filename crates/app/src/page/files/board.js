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
const shading = document.createElementNS(SVG, "path");
shading.classList.add("free");

export const pieces = () => /** @type {SVGGElement[]} */ ([...board.querySelectorAll(".piece")]);

/** @param {Cell} a @param {Cell} b */
export const same = (a, b) => a[0] === b[0] && a[1] === b[1];

/** @param {Cell} cell */
const translation = ([row, column]) => `translate(${(column + 0.5) * CELL}px, ${(row + 0.5) * CELL}px)`;

/** Each corner of a piece's way, and how many cells along that it lies. A jump takes none.
 * @param {View} view @param {number} piece */
function corners(view, piece) {
  let far = 0;
  const paths = view.slides.filter((slide) => slide.piece === piece && !slide.is_pushed).map(({ path }) => path);
  return paths.flatMap((path) => path.map((cell, i) => {
    const before = path[Math.max(i - 1, 0)];
    return { cell, far: (far += Math.abs(cell[0] - before[0]) + Math.abs(cell[1] - before[1])) };
  }));
}

/** @param {View} view @param {boolean} slides Whether to animate the last move. */
export function draw(view, slides) {
  const svg = parseSvg(view.svg);
  svg.ariaHidden = "true";
  svg.append(shading, cursor);
  board.style.setProperty("--aspect", String(svg.viewBox.baseVal.width / svg.viewBox.baseVal.height));
  board.style.setProperty("--widest", `${view.columns * 110}px`);
  board.replaceChildren(svg);
  if (!slides || matchMedia("(prefers-reduced-motion: reduce)").matches) return;
  // The pieces share one speed, so that a marble never overtakes the other.
  const ways = view.pieces.map((_, piece) => corners(view, piece));
  const longest = Math.max(...ways.map((way) => way.at(-1)?.far ?? 0));
  for (const [piece, way] of ways.entries()) {
    const frames = way.map(({ cell, far }) => ({ transform: translation(cell), offset: far / longest }));
    const timing = { duration: Math.min(110 + 24 * longest, 520), easing: "ease-out" };
    if (way.length > 0) pieces()[piece].animate([...frames, { ...frames.at(-1), offset: 1 }], timing);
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
const square = ([row, column]) => `M${column * CELL} ${row * CELL}h${CELL}v${CELL}h-${CELL}z`;

/** @param {Cell} cell */
export const moveCursor = (cell) => cursor.setAttribute("d", square(cell));

/** @param {Cell[]} cells */
export const shade = (cells) => shading.setAttribute("d", cells.map(square).join(""));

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
