// The board game's targets and rounds, and the score of moves played against the optimum.

import { board, same } from "./board.js";
import { find, make, options } from "./dom.js";
import { act, change, refresh, sendBack, session, solve, watch, wonRounds } from "./session.js";
import { name, say } from "./words.js";

/** @import { Aim } from "./replies.js" */
/** @import { Round } from "./session.js" */

const targets = find("target", HTMLSelectElement);
/** The rounds whose optimum is being sought. @type {WeakSet<Round>} */
const sought = new WeakSet();

/** @param {Aim} target */
const targetName = ({ at, robot, shape }) => (shape ? `${robot ? name(robot) : ""} ${name(shape)}`.trim() : say("cell", ...at));

/** @param {number[]} [at] The next target; by default, the next printed one. */
async function nextRound(at) {
  const unplaced = at || session.view?.game?.printed.length ? [] : [""];
  await change({ tool: "next-round", at }, { also: { rounds: wonRounds(), unplaced } });
  if (unplaced.length > 0) session.mode = "edit";
  session.notice = { text: () => (unplaced.length > 0 ? `${say("next-target")} ${say("use-goal")}` : say(at ? "next-target" : "pick-target")) };
}

/** Finds the optimum of a round that was left before its search ended. @param {Round} round */
async function seek(round) {
  sought.add(round);
  round.optimum = (await solve({ puzzle: round.puzzle, moves: [] })).moves?.length ?? null;
  refresh();
}

/** @param {string} title @param {Round[]} rounds The rounds that the row adds up. */
function scoreRow(title, rounds) {
  const sum = (/** @type {"played" | "optimum"} */ key) => rounds.reduce((total, round) => total + (round[key] ?? 0), 0);
  const open = rounds.find((round) => typeof round.optimum !== "number");
  const unknown = open?.optimum === null ? "?" : "…";
  const cells = [sum("played"), open ? unknown : sum("optimum"), open ? "" : `+${sum("played") - sum("optimum")}`];
  return make("tr", Object.assign(make("th", title), { scope: "row" }), ...cells.map((cell) => make("td", String(cell))));
}

find("next-round").onclick = () => {
  act(() => session.view?.state === "won" && nextRound());
  board.focus();
};
targets.onchange = () => {
  const at = targets.value.split(",").map(Number);
  act(() => (session.view?.state === "won" ? nextRound(at) : sendBack(() => change({ tool: "goal", at }))));
};

watch((view) => {
  find("next-round").hidden = !view.game || view.state !== "won" || session.position.moves.length === 0 || session.mode !== "play";
  find("target-field").hidden = !view.game?.printed.length || session.mode === "study";
  if (view.game) {
    const others = view.game.printed.filter(({ at }) => !same(at, view.goal));
    /** @type {[string, string][]} */
    const choices = [view.game.target, ...others].map((target) => [target.at.join(), targetName(target)]);
    options("target", choices.sort((a, b) => a[1].localeCompare(b[1])), view.goal.join());
  }
  const rounds = wonRounds();
  find("rounds").hidden = rounds.length === 0;
  find("round-list").replaceChildren(...rounds.map((round, i) => scoreRow(`${i + 1}. ${targetName(round.target)}`, [round])));
  find("round-total").replaceChildren(scoreRow(say("total"), rounds));
  for (const round of session.rounds) if (round.optimum === undefined && !sought.has(round)) seek(round);
});
