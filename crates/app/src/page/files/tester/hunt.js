// Runs a solution on each board that the core asks for. The code goes to a worker and nowhere else.

import { ask } from "../api.js";
import { PYODIDE } from "../transport.js";
import { explain, say } from "../words.js";

/** @import { Found as Findings, Removal, Run } from "../replies.js" */
/** @import { Ran } from "./messages.js" */
/** @typedef {{findings: Findings & {input?: string, expected?: string}, view?: import("../replies.js").View, words: string}} Found */

/** @type {Record<string, string | undefined>} */
const LANGUAGES = { python: "Python", javascript: "JavaScript" };

/** Something that keeps a solution from being tested here. */
export class Obstacle extends Error {
  /** @param {string} phrase @param {string} [words] @param {string} [value] */
  constructor(phrase, words = "", value = "") {
    super(phrase);
    this.phrase = phrase;
    this.words = words;
    this.value = value;
  }
}

/** A worker that runs one language. Ending it is the only way to stop an endless loop. */
class Runtime {
  /** @type {Worker | null} */
  worker = null;
  slowness = 1;

  /** @param {string} language */
  constructor(language) {
    this.language = language;
  }

  end() {
    this.worker?.terminate();
    this.worker = null;
  }

  /**
   * The worker's reply, or null if it failed or took too long.
   * @param {object} message @param {AbortSignal} signal @param {number} [seconds] @returns {Promise<any>}
   */
  call(message, signal, seconds) {
    signal.throwIfAborted();
    const worker = (this.worker ??= new Worker(new URL("worker.js", import.meta.url), { type: "module" }));
    return new Promise((resolve, reject) => {
      /** @param {any} reply */
      const settle = (reply) => {
        clearTimeout(timer);
        signal.removeEventListener("abort", giveUp);
        if (!reply || reply.isBroken) this.end();
        return signal.aborted ? reject(signal.reason) : resolve(reply);
      };
      const giveUp = () => settle(null);
      const timer = seconds && setTimeout(giveUp, 1000 * seconds);
      signal.addEventListener("abort", giveUp);
      [worker.onmessage, worker.onerror] = [({ data }) => settle(data), giveUp];
      worker.postMessage(message);
    });
  }

  /** @param {AbortSignal} signal */
  async start(signal) {
    if (this.worker) return;
    const started = await this.call({ language: this.language, pyodide: PYODIDE }, signal);
    if (!started) throw new Obstacle("cannot-start", "", LANGUAGES[this.language]);
    this.slowness = started.slowness;
  }

  /** @param {string} source @param {boolean} isFunction @param {Run} run @param {AbortSignal} signal @returns {Promise<Ran>} */
  async run(source, isFunction, { input, seconds, most_output: mostOutput, afresh }, signal) {
    // Python starts slowly, and gives each run a namespace of its own anyway.
    if (afresh && this.language !== "python") this.end();
    await this.start(signal);
    return (await this.call({ source, isFunction, input, mostOutput }, signal, seconds)) ?? { end: "out-of-time" };
  }
}

/** Kept between tests, so that Python loads once. @type {Map<string, Runtime>} */
const runtimes = new Map();

/** The line on which each of `patterns` first matches. @param {string} source @param {string[]} patterns */
function matchesOf(source, patterns) {
  const places = patterns.map((pattern) => /** @type {const} */ ([pattern, source.search(new RegExp(pattern, "m"))]));
  return Object.fromEntries(places.filter(([, at]) => at >= 0).map(([pattern, at]) => [pattern, source.slice(0, at).split("\n").length]));
}

/** @param {string} source @param {Removal | null} removal */
const without = (source, removal) => (removal ? source.replace(new RegExp(removal.pattern, "gm"), removal.replacement.replace("${1}", () => "$01")) : source);

/**
 * @param {string} source
 * @param {{name: string, language: string | null, problem: string | null}} chosen
 * @param {string[]} patterns
 * @param {(text: string) => void} show
 * @param {AbortSignal} signal
 * @returns {Promise<Found>}
 */
export async function hunt(source, chosen, patterns, show, signal) {
  const subject = { ...chosen, matches: matchesOf(source, patterns) };
  const { language, is_function: isFunction, command } = await ask("outline", subject, signal);
  const title = LANGUAGES[language];
  if (!title) throw new Obstacle("other-dialect", command);
  if (language === "python" && !PYODIDE) throw new Obstacle("no-python", command);
  const runtime = runtimes.get(language) ?? new Runtime(language);
  runtimes.set(language, runtime);
  show(say("starting", title));
  await runtime.start(signal);

  /** Each input's error. @type {Map<string | undefined, string>} */
  const errors = new Map();
  const began = performance.now();
  let turn = await ask("hunt", { subject, slowness: runtime.slowness }, signal);
  while ("run" in turn) {
    const { run } = turn;
    if (turn.step) show(explain({ text: turn.step }));
    const { words = "", ...ran } = await runtime.run(without(source, run.removal), isFunction, run, signal);
    if (ran.end === "no-module") throw new Obstacle("no-module", command, words);
    if (ran.end === "bad-syntax" && !run.removal) throw new Obstacle("does-not-compile", words);
    if (!run.removal) errors.set(run.input, words);
    const milliseconds = Math.round(performance.now() - began);
    turn = await ask("hunt-reply", { hunt: turn.hunt, ran: ran.end === "bad-syntax" ? { end: "exit", code: 1 } : ran, milliseconds }, signal);
  }
  /** @type {Found["findings"]} */
  const findings = turn.findings;
  const view = findings.position ? await ask("view", { ...findings.position, show: "route" }, signal) : undefined;
  return { findings, view, words: errors.get(findings.input) ?? "" };
}
