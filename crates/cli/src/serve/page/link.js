// The position in the address: `#v1;PUZZLE;MOVE,MOVE`.

import { Refusal } from "./api.js";

/** @import { Position } from "./api.js" */

/** @param {Position} position */
export function writeLink({ puzzle, moves }) {
  const parts = moves.length > 0 ? [puzzle, moves.join(",")] : [puzzle];
  return `#v1;${encodeURI(parts.join(";")).replaceAll("#", "%23")}`;
}

/** @param {string} fragment @returns {Position} */
export function readLink(fragment) {
  let parts;
  try {
    parts = decodeURIComponent(fragment).split(";");
  } catch {
    throw new Refusal({ name: "bad-link", message: fragment });
  }
  const [version, puzzle = "", moves] = parts;
  if (version !== "#v1") {
    throw new Refusal({ name: /^#v\d+$/.test(version) ? "newer-link" : "bad-link", message: fragment });
  }
  return { puzzle, moves: moves ? moves.split(",") : [] };
}
