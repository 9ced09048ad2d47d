// Does each task that the core sets for a solution, until the hunt is over.

import { ask, Refusal } from "../api.js";
import { DIALECTS, PHRASES } from "../phrases.js";
import { RUNTIMES } from "../transport.js";
import { explain, say } from "../words.js";
import { Sandbox } from "./sandbox.js";

/** @import { Found, Plan, Task } from "../replies.js" */
/** @typedef {{name: string, code: string, language: string | null, problem: string | null}} Subject */

/** Steps end every loop of a variant, and a compiler always ends. So only what has gone wrong takes this many seconds. */
const LONGEST_BATCH = 30;
const LONGEST_BUILD = 180;
/** Python ends a late run by itself, unless the code catches every exception. */
const GRACE = 1;
const UNCOUNTED_STEPS = 2 ** 30;

/** Kept between tests, so that each language loads once. */
const sandboxes = Object.fromEntries(["javascript", "python", "cpp", "clang"].map((name) => [name, new Sandbox(name)]));
/** What the compiler made of the last few texts. @type {Map<string, any>} */
const builds = new Map();
let buildCount = 0;

/** @param {string} language */
export const titleOf = (language) => DIALECTS.find(([name]) => name === language)?.[1] ?? language;

/** @param {string} language */
export const canRun = (language) => language === "javascript" || (Boolean(RUNTIMES) && ["python", "cpp"].includes(language));

export class Hunt {
  /** @param {Subject} subject @param {Plan} plan @param {(text: string, part?: number) => void} show @param {AbortSignal} signal */
  constructor(subject, plan, show, signal) {
    this.subject = subject;
    this.plan = plan;
    this.show = show;
    this.signal = signal;
  }

  /** @param {string} name */
  async #started(name) {
    const [sandbox, title] = [sandboxes[name], titleOf(this.plan.language)];
    const megabytes = (/** @type {number} */ bytes) => Math.round(bytes / 1e6);
    try {
      await sandbox.start(this.signal, (done, total) =>
        done < total ? this.show(say("fetching", title, megabytes(done), megabytes(total)), done / total) : this.show(say("starting", title)));
    } catch (error) {
      if (this.signal.aborted) throw error;
      const texts = Object.entries(PHRASES["cannot-start"]).map(([tag, text]) => [tag, text.replace("{$first}", title)]);
      throw new Refusal({ text: Object.fromEntries(texts) });
    }
    return sandbox;
  }

  /** @param {string} source */
  async #compiled(source) {
    const key = `${this.plan.is_function}${source}`;
    if (!builds.has(key)) {
      const compiler = await this.#started("clang");
      this.show(say("compiling"));
      const made = await compiler.call({ prelude: this.plan.prelude, source, isFunction: this.plan.is_function }, this.signal, LONGEST_BUILD);
      if (!made) return { end: "lacks", lacks: "clang" };
      if (builds.size > 3) builds.clear();
      builds.set(key, made.built ? { built: { number: ++buildCount, module: made.built } } : made);
    }
    return builds.get(key);
  }

  /** What came of `task`. @param {Task} task */
  async #perform(task) {
    const { language, is_function: isFunction, prelude } = this.plan;
    const source = (task.task === "run" ? task.text : task.program) ?? this.plan.code;
    const made = language === "cpp" ? await this.#compiled(source) : {};
    const unable = { end: "variants", result: "unable" };
    if (made.end) return task.task === "run" ? made : unable;
    // The others give each run fresh globals anyway.
    if (task.task === "run" && task.afresh && language === "javascript") sandboxes[language].end();
    const [sandbox, job] = [await this.#started(language), { ...task, ...made, isFunction, prelude, source }];
    if (task.task === "variants") return (await sandbox.call({ ...job, seconds: 2, mostOutput: 1 << 20 }, this.signal, LONGEST_BATCH)) ?? unable;
    const seconds = task.seconds + (language === "python" ? GRACE : 0);
    return (await sandbox.call({ ...job, steps: UNCOUNTED_STEPS, mostOutput: task.most_output }, this.signal, seconds)) ?? { end: "out-of-time" };
  }

  /** Gives `report` the findings each time that they grow. Aborting ends it with those so far. @param {(found: Found) => Promise<void>} report */
  async run(report) {
    const { subject, signal } = this;
    this.show(say("starting", titleOf(this.plan.language)));
    if (this.plan.language === "cpp") await this.#compiled(this.plan.code);
    const [{ slowness }, began] = [await this.#started(this.plan.language), performance.now()];
    let turn = await ask("test-begin", { subject, slowness });
    for (;;) {
      if (turn.findings) await report(turn.findings);
      if (!turn.task) return;
      if (turn.step && !signal.aborted) this.show(explain({ text: turn.step }));
      const ran = await this.#perform(turn.task).catch((error) => (signal.aborted ? { end: "stopped" } : Promise.reject(error)));
      turn = await ask("test-resume", { hunt: turn.hunt, ran, milliseconds: Math.round(performance.now() - began) });
    }
  }
}
