// Stepping through the solution, or through one robot's breadth-first search.

import { all, find, make, offer, press } from "./dom.js";
import { act, enter, exhibit, isBusy, session, watch } from "./session.js";
import { say, sayMove } from "./words.js";

/** `solution`, `search`, or "" while nothing has been asked for. */
let lesson = "";
let step = 0;
let puzzle = "";
/** Whether the search is to be shown once the puzzle's facts have arrived. */
let awaitsSearch = false;

const slider = find("step", HTMLInputElement);
const solution = () => session.optimum?.moves ?? [];

/** The last step of a lesson, or 0 if there is none. After the search's layers come its dead ends.
 * @param {string | undefined} which */
function lastStep(which) {
  const depth = session.facts?.depth ?? -1;
  return which === "solution" ? solution().length : which === "search" ? depth + 1 : 0;
}

/** @param {(step: number) => number} next @param {string} [which] */
function turnTo(next, which) {
  act(async () => {
    const last = lastStep(which ?? lesson);
    if (last === 0) return;
    const before = step;
    [lesson, step] = [which ?? lesson, Math.max(0, Math.min(next(step), last))];
    if (lesson === "solution") await exhibit(solution().slice(0, step), "trail", step === before + 1);
    else await exhibit([], step === last ? "distances" : { layer: step });
  });
}

export function closeLesson() {
  [lesson, awaitsSearch] = ["", false];
}

/** Opens the Solution tab on the search for the present puzzle. Only one robot has a search to watch. */
export function watchSearch() {
  act(async () => {
    await enter("study");
    [lesson, puzzle, awaitsSearch] = ["", session.position.puzzle, true];
  });
}

/** @param {KeyboardEvent} event @returns {boolean} Whether the key was used. */
export function studyKey({ key }) {
  const by = { ArrowLeft: -1, ArrowRight: 1, Home: -Infinity, End: Infinity }[key];
  if (by) turnTo((step) => step + by);
  return Boolean(by);
}

/** What the present step shows, or "" before a lesson begins. */
export function studyNotice() {
  if (lesson === "solution") {
    return step === 0 ? say("solution-start") : say("solution-step", step, solution().length, sayMove(solution()[step - 1]));
  }
  if (lesson !== "search") return "";
  if (step === lastStep(lesson) && session.optimum?.status === "unsolvable") return say("search-never");
  if (step === lastStep(lesson)) return say(session.facts?.dead_ends === 0 ? "search-done-safe" : "search-done");
  if (step === 0) return say("search-start");
  return say(step === solution().length ? "search-found" : "search-layer", step);
}

for (const button of all("[data-lesson]")) button.onclick = () => turnTo(() => 0, button.dataset.lesson);
find("back").onclick = () => turnTo((step) => step - 1);
find("forward").onclick = () => turnTo((step) => step + 1);
slider.oninput = () => turnTo(() => slider.valueAsNumber);

watch((view) => {
  if (session.mode !== "study" || puzzle !== session.position.puzzle) closeLesson();
  puzzle = session.position.puzzle;
  if (awaitsSearch && session.facts) {
    awaitsSearch = false;
    turnTo(() => 0, "search");
  }
  for (const button of all("[data-lesson]")) {
    button.hidden = button.dataset.lesson === "search" && view.kind !== "single" && !view.ice;
    offer(button, lastStep(button.dataset.lesson) > 0);
    press(button, button.dataset.lesson === lesson);
  }
  find("stepper").hidden = !lesson;
  if (!isBusy()) Object.assign(slider, { max: lastStep(lesson), value: step });
  offer(find("back"), step > 0);
  offer(find("forward"), step < lastStep(lesson));
  const items = lesson === "solution" ? solution().map((move, i) => make("li", `${i + 1}. ${sayMove(move)}`)) : [];
  items[step - 1]?.setAttribute("aria-current", "step");
  find("solution").replaceChildren(...items);
  find("solution").hidden = items.length === 0;
});
