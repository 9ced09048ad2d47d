// The dialog that copies a physical board from its four tiles.

import { ask } from "./api.js";
import { board, CELL } from "./board.js";
import { find, make, parseSvg, press, refill, write } from "./dom.js";
import { placeAll } from "./editor.js";
import { act, session } from "./session.js";
import { say } from "./words.js";

const CORNERS = /** @type {const} */ (["north-west", "north-east", "south-east", "south-west"]);
const SIDE = 8 * CELL;
const MARGIN = 4;
/** Milliseconds for which the four tiles stay, so that a double click on the last does not reach the board. */
const LINGER = 500;

const dialog = find("tiles-dialog", HTMLDialogElement);
const diagonals = find("tile-diagonals", HTMLInputElement);

/** Clockwise from the north-west. @type {({tile: number, svg: string} | null)[]} */
let picked = [];
let corner = 0;

/** The quarter of a board's drawing that lies in a corner. @param {string} text @param {number} at */
function quarter(text, at) {
  const svg = parseSvg(text);
  const [x, y] = [at === 1 || at === 2, at >= 2].map((isFar) => (isFar ? SIDE : 0) - MARGIN);
  svg.setAttribute("viewBox", `${x} ${y} ${SIDE + 2 * MARGIN} ${SIDE + 2 * MARGIN}`);
  return svg;
}

/** Offers every tile that is left, turned as it would lie in the corner `at`. @param {number} at */
async function offerTiles(at) {
  const laid = picked.flatMap((choice, slot) => (choice && slot !== at ? choice.tile : []));
  const drawings = await ask("tiles", { corner: at, diagonals: diagonals.checked, laid });
  corner = at;
  write("tiles-prompt", say("pick-tile", say(CORNERS[corner])));
  refill(find("picked"), picked.map((choice, slot) => {
    const button = make("button", choice ? quarter(choice.svg, slot) : String(slot + 1));
    press(button, slot === corner);
    return Object.assign(button, { ariaLabel: say(CORNERS[slot]), onclick: () => step(() => offerTiles(slot)) });
  }));
  refill(find("tile-list"), drawings.map(([tile, svg]) => {
    const button = make("button", quarter(svg, corner));
    // The second half of a double click would fall on a tile of the next list.
    const onclick = (/** @type {MouseEvent} */ event) => event.detail < 2 && step(() => choose(tile, svg, at));
    return Object.assign(button, { ariaLabel: say("tile", tile), onclick });
  }));
}

/** @param {number} tile @param {string} svg @param {number} at The corner for which it was offered. */
async function choose(tile, svg, at) {
  if (!dialog.open || at !== corner) return;
  picked[corner] = { tile, svg };
  if (picked.includes(null)) return offerTiles(picked.indexOf(null));
  await offerTiles(corner);
  await new Promise((resolve) => setTimeout(resolve, LINGER));
  dialog.close();
  const edit = { tool: "tiles", tiles: picked.map((choice) => choice?.tile), diagonals: diagonals.checked };
  await placeAll((await ask("edit", { ...session.position, edit })).puzzle);
  board.scrollIntoView({ block: "nearest" });
}

/** A failure closes the dialog, which would hide its notice. @param {() => Promise<void>} work */
function step(work) {
  act(() => work().catch((error) => {
    dialog.close();
    throw error;
  }));
}

diagonals.onchange = () => step(() => offerTiles(corner));
find("tiles").onclick = () =>
  step(async () => {
    picked = CORNERS.map(() => null);
    await offerTiles(0);
    dialog.showModal();
  });
