// Starts the page, and shows what all modes share.

import { followAddress } from "./address.js";
import { all, find, offer, press, setting, write } from "./dom.js";
import { editKey, editNotice } from "./editor.js";
import "./export.js";
import "./judges.js";
import "./level.js";
import { figureOf, restorePack } from "./pack.js";
import { playKey, playNotice } from "./player.js";
import "./rounds.js";
import { act, afterActions, enter, redo, refresh, searchAgain, session, stepBefore, undo, watch } from "./session.js";
import { closeLesson, studyKey, studyNotice } from "./study.js";
import "./tiles.js";
import { showProblems } from "./welcome.js";
import { explain, nextLanguage, say, speak } from "./words.js";
import { zoomKey } from "./zoom.js";

/** @import { Notice } from "./session.js" */

const root = document.documentElement;

const failure = () => [session.optimum, session.ahead].find((search) => search?.status === "failed");

/** Why there is no optimum, if the search has ended without one. @returns {Notice | null} */
function optimumNotice() {
  const search = failure() ?? session.optimum;
  if (!search || search.status === "solved") return null;
  const text = () => {
    if (search.status === "failed") return explain(search);
    if (search.status === "stopped") return say(search.limit === "memory" ? "out-of-memory" : "out-of-time", search.at_least ?? 0);
    if (search.status === "over-limit") return say("beyond-limit", session.position.limit ?? 0);
    return `${say("unsolvable")} ${search.text ? explain({ text: search.text }) : ""}`;
  };
  return { text, tone: "bad" };
}

/** @returns {Notice} */
function notice() {
  if (session.notice) return session.notice;
  if (session.mode === "edit") return { text: editNotice };
  if (session.mode === "play") {
    return playNotice() ?? optimumNotice() ?? { text: () => say(session.view?.game ? "how-to-play-game" : "how-to-play") };
  }
  return studyNotice() ? { text: studyNotice } : (optimumNotice() ?? { text: () => say("hidden") });
}

/** @param {string | number | null | undefined} count Undefined while it is being counted. */
function figure(count) {
  if (count === undefined) return "…";
  return count === null ? say("uncounted") : BigInt(count).toLocaleString(root.lang);
}

watch((view) => {
  const { mode, facts, position: { limit } } = session;
  document.body.dataset.mode = mode;
  for (const tab of all("button[data-mode]")) press(tab, tab.dataset.mode === mode);
  for (const panel of all("[data-panel]")) panel.hidden = panel.dataset.panel !== mode;
  const { text, tone = "" } = notice();
  write("notice", text());
  find("notice").className = tone;
  write("count", String(session.position.moves.length));
  write("optimum", figureOf(session.optimum ?? undefined));
  find("search-again").hidden = !failure();
  write("title", `${say(view.kind)} · ${view.rows}×${view.columns}`);
  write("shortest", figure(facts?.shortest_solutions));
  write("reachable", figure(facts?.reachable));
  write("dead-ends", figure(facts?.dead_ends));
  const optional = [view.game?.must_turn && say("must-turn"), view.game?.no_rebound && say("no-rebound"), view.ice?.edge === "pit" && say("edge-is-pit"), view.ice?.edge === "wrap" && say("edge-wraps")];
  write("rules", [say(`${view.kind}-rules`), ...optional.filter(Boolean).map((rule) => `${rule}.`), limit ? say("move-limit", limit) : ""].join(" ").trim());
  write("keys", say(mode === "play" ? "play-keys" : mode === "edit" ? "edit-keys" : "study-keys"));
  find("history").hidden = mode === "study";
  offer(find("undo"), Boolean(stepBefore()));
  offer(find("redo"), session.future.length > 0);
});

/** @param {KeyboardEvent} event @returns {boolean} Whether the key was used. */
function useKey(event) {
  const isTyping = event.target instanceof Element && event.target.matches("select, input:not([type=checkbox])");
  if (isTyping || event.altKey || document.querySelector("dialog[open]")) return false;
  const isHeld = event.ctrlKey || event.metaKey;
  if (!isHeld && zoomKey(event.key)) return true;
  if (session.mode === "study") return !isHeld && studyKey(event);
  // Letters on a Korean layout have no Latin `key`, so they go by their place.
  const letter = /^[a-z]$/i.test(event.key) ? event.key.toUpperCase() : event.code.replace("Key", "");
  if (letter === "Z" || letter === "Y") {
    (letter === "Y" || event.shiftKey ? redo : undo)();
    return true;
  }
  return !isHeld && (session.mode === "play" ? playKey(event.key, letter) : editKey(event));
}

document.addEventListener("keydown", (event) => {
  if (useKey(event)) event.preventDefault();
});
for (const tab of all("button[data-mode]")) {
  tab.onclick = () =>
    act(() => {
      closeLesson();
      return enter(tab.dataset.mode ?? "play");
    });
}
find("undo").onclick = undo;
find("redo").onclick = redo;
find("search-again").onclick = () => act(searchAgain);
find("language").onclick = () => {
  speak(setting("language", nextLanguage()));
  showProblems();
  refresh();
};
find("theme").onclick = () => {
  const system = matchMedia("(prefers-color-scheme: dark)").matches ? "dark" : "light";
  root.dataset.theme = setting("theme", (root.dataset.theme ?? system) === "dark" ? "light" : "dark") ?? system;
};

const theme = setting("theme");
if (theme) root.dataset.theme = theme;
speak(setting("language") ?? navigator.language);
showProblems();

/** Shows that the solver is loading, and a way to try again if it does not come. */
function start() {
  write("startup-text", say("loading"));
  [find("startup-bar").hidden, find("retry").hidden] = [false, true];
  followAddress();
  afterActions(() => {
    document.body.classList.toggle("starting", !session.view);
    if (session.view) return restorePack();
    write("startup-text", say("offline"));
    [find("startup-bar").hidden, find("retry").hidden] = [true, false];
  });
}

find("retry").onclick = start;
start();
