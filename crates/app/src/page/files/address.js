// Keeps the address bar and the browser's history in step with the session.

import { ask, Refusal } from "./api.js";
import { noticeOf } from "./begin.js";
import { EXAMPLES } from "./open.js";
import { act, isBusy, open, session, thisPage, watch } from "./session.js";

/** What each entry of the history held when it was left. @type {Map<number, import("./session.js").Page>} */
const pages = new Map();
let retry = 0;

/** Browsers limit these calls, by throwing or by doing nothing. So the address is tried until it holds. */
function writeAddress() {
  const { page, rounds, view } = session;
  const isWritten = () => location.hash === view?.link && JSON.stringify(history.state) === JSON.stringify({ page, rounds });
  clearTimeout(retry);
  if (isBusy() || isWritten()) return;
  try {
    history[history.state && history.state.page !== page ? "pushState" : "replaceState"]({ page, rounds }, "", view?.link);
  } catch {
    // It is tried again below.
  }
  if (!isWritten()) retry = setTimeout(writeAddress, 1000);
}

/** Opens what the address holds. A damaged one leaves the puzzle as it is, or at first shows an example. */
export function followAddress() {
  const [link, { page = Math.random(), rounds = [] }] = [location.hash, history.state ?? {}];
  act(async () => {
    const left = pages.get(page);
    if (left) return open(left);
    const example = { puzzle: EXAMPLES.single, moves: [] };
    try {
      const { position, notes } = link ? await ask("link", { link }) : { position: example, notes: [] };
      await open({ position, page, rounds });
      session.notice = noticeOf(notes);
    } catch (error) {
      // While the solver itself is missing, the link stays in the address for the next try.
      if (!session.view && error instanceof Refusal && error.details.code) await open({ position: example, page });
      throw error;
    }
  });
}

addEventListener("popstate", followAddress);
watch(() => {
  pages.set(session.page, thisPage());
  writeAddress();
});
