// Begins play on a puzzle, from whichever dialog chose it.

import { board } from "./board.js";
import { find } from "./dom.js";
import { act, open, session } from "./session.js";
import { explain } from "./words.js";

/** @param {Record<string, string>[]} notes @returns {import("./session.js").Notice | null} */
export const noticeOf = (notes) => (notes.length > 0 ? { text: () => notes.map((text) => explain({ text })).join(" "), tone: "bad" } : null);

/** @param {import("./replies.js").Position} position @param {{mode?: string, notes?: Record<string, string>[]}} [how] */
export function begin(position, { mode = "play", notes = [] } = {}) {
  find("open-dialog", HTMLDialogElement).close();
  find("welcome").hidden = true;
  act(async () => {
    await open({ position, mode });
    session.notice = noticeOf(notes);
    board.focus();
  });
}
