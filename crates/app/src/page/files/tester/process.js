// Runs JavaScript as a process of Node would, as far as solutions use it. The command runs variants with this too.

/**
 * Node's own modules, or their polyfills. `settle` lets all that waits on a promise or a tick go on.
 * @typedef {{Buffer: any, EventEmitter: any, Readable: any, util: any, settle: () => Promise<unknown>}} Host
 * @typedef {{isFunction: boolean, input: string, steps: number, mostOutput: number}} Task
 * @typedef {{end: string, output: string, code: number, error?: unknown, lacks?: string, steps: number, prints: string, log: string}} Ran
 */

const STANDARD_INPUT = /^(0|(\.{0,2}\/)*dev\/stdin)$/;
const GLOBALS = "console,process,require,module,exports,global,Buffer,setTimeout,setImmediate,__dirname,__filename,ricochet_tick,ricochet_log";
const USUAL = new Set(Object.keys(globalThis));

/** Thrown to end a run at once. */
class End {
  /** @param {Partial<Ran>} ran */
  constructor(ran) {
    this.ran = ran;
  }
}

/** The errors that nothing caught in the present run. @type {unknown[]} */
let errors = [];

/** The host calls this with each. @param {unknown} error */
export const uncaught = (error) => void errors.push(error);

/** The inner function lets the code declare any global for itself. @param {string} source @returns {Function} */
export function compile(source) {
  // eslint-disable-next-line no-eval -- running the person's code is this module's job
  return (0, eval)(`(function (${GLOBALS}) { return (function () {${source.replace(/^#!.*/, "")}
;return typeof solution === "undefined" ? module?.exports?.solution : solution; })(); })\n//# sourceURL=solution.js`);
}

/** `object`, which ends the run on being asked for what Node has and it lacks. @template {object} T @param {string} name @param {T} object @returns {T} */
const partial = (name, object) =>
  new Proxy(object, {
    get(own, key) {
      if (key in own || typeof key === "symbol" || ["then", "default", "__esModule"].includes(key)) return Reflect.get(own, key);
      throw new End({ end: "lacks", lacks: `${name}.${key}` });
    },
  });

/** Node's `readline`, over a stream. @param {Host} host @param {any} stream */
function lines({ EventEmitter }, stream) {
  const [reader, all] = [new EventEmitter(), /** @type {string[]} */ ([])];
  let [text, isClosed] = ["", false];
  const close = () => void (isClosed || ((isClosed = true), reader.emit("close")));
  const ended = new Promise((resolve) => reader.once("close", resolve));
  stream.on("data", (/** @type {unknown} */ chunk) => (text += chunk));
  stream.on("end", () => {
    for (const line of text.split("\n").slice(0, -1)) reader.emit("line", all[all.push(line) - 1]);
    close();
  });
  return Object.assign(reader, {
    close,
    pause: () => reader,
    resume: () => reader,
    question: (/** @type {string} */ _prompt, /** @type {() => void} */ listener) => reader.once("line", listener),
    async *[Symbol.asyncIterator]() {
      await ended;
      yield* all;
    },
  });
}

/** The modules and the globals of one process. @param {Host} host @param {string} input @param {(text: unknown) => void} write @param {(work: () => void) => void} later */
function environment(host, input, write, later) {
  const { Buffer, EventEmitter, Readable, util } = host;
  /** @type {Map<unknown, string>} */
  const files = new Map();
  /** @type {any} */
  let stdin;
  const stream = () => Object.assign(new Readable({ read: () => {} }), { fd: 0, isTTY: false });
  const filled = (/** @type {any} */ own) => (own.push(Buffer.from(input)), own.push(null), own);
  const existsSync = (/** @type {unknown} */ path) => STANDARD_INPUT.test(String(path)) || files.has(path);
  /** @param {unknown} path @param {any} [options] */
  const readFileSync = (path, options) => {
    if (!existsSync(path)) throw new Error(`ENOENT: no such file or directory, open '${path}'`);
    const text = files.get(path) ?? input;
    return (options?.encoding ?? (typeof options === "string" ? options : null)) ? text : Buffer.from(text);
  };
  const fs = partial("fs", {
    existsSync,
    readFileSync,
    readFile: (/** @type {unknown} */ path, /** @type {any[]} */ ...rest) => later(() => rest.at(-1)(null, readFileSync(path, rest.at(-2)))),
    createReadStream: () => process.stdin,
    writeSync: (/** @type {number} */ file, /** @type {unknown} */ text) => file === 1 && write(text),
    writeFileSync: (/** @type {unknown} */ path, /** @type {unknown} */ text) => (/^1$|stdout$/.test(`${path}`) ? write(text) : files.set(path, `${text}`)),
    promises: partial("fs.promises", { readFile: async (/** @type {unknown} */ path, /** @type {unknown} */ options) => readFileSync(path, options) }),
  });
  const process = Object.assign(new EventEmitter(), {
    platform: "linux",
    argv: ["node", "solution.js"],
    env: { ONLINE_JUDGE: "1", BOJ: "1" },
    stdout: { fd: 1, write: (/** @type {unknown} */ text) => (write(text), true) },
    stderr: { write: () => true },
    cwd: () => "/",
    nextTick: later,
    exit(code = 0) {
      throw new End({ end: "exit", code });
    },
  });
  Object.defineProperty(process, "stdin", { get: () => (stdin ??= filled(stream())) });
  const path = partial("path", { join: (/** @type {string[]} */ ...parts) => parts.join("/"), resolve: (/** @type {string[]} */ ...parts) => parts.at(-1) });
  const readline = partial("readline", { createInterface: (/** @type {any} */ options) => lines(host, options.input ?? options) });
  /** @type {Record<string, unknown>} */
  const modules = { fs, path, readline, process, util, buffer: { Buffer }, events: EventEmitter, stream: { Readable }, os: partial("os", { EOL: "\n" }) };
  const module = { exports: {} };
  const require = (/** @type {string} */ name) => {
    const found = modules[name.replace(/^node:/, "")];
    if (!found) throw new End({ end: "lacks", lacks: name });
    return found;
  };
  const log = (/** @type {unknown[]} */ ...values) => write(`${util.format(...values)}\n`);
  const silent = Object.fromEntries(Object.keys(console).map((name) => [name, () => {}]));
  const timer = (/** @type {() => void} */ work) => later(work);
  return [{ ...silent, log, info: log }, process, Object.assign(require, { main: module }), module, module.exports, globalThis, Buffer, timer, timer, ".", "solution.js"];
}

/** Runs what `compile` gave. @param {Function} program @param {Task} task @param {Host} host @returns {Promise<Ran>} */
export async function run(program, { isFunction, input, steps, mostOutput }, host) {
  /** @type {Ran} */
  const ran = { end: "answer", output: "", code: 0, steps: 0, prints: "", log: "" };
  /** @type {(() => void)[]} */
  const waiting = [];
  const write = (/** @type {unknown} */ text) => {
    if (ran.prints.length <= mostOutput) ran.prints += text;
    else if (!isFunction) throw new End({ end: "flooded" });
  };
  const tick = () => {
    if (++ran.steps >= steps) throw new End({ end: "out-of-time" });
  };
  const globals = environment(host, isFunction ? "" : input, write, (work) => void waiting.push(work));
  errors = [];
  /** @param {() => unknown} work */
  const attempt = async (work) => {
    try {
      await work();
    } catch (error) {
      Object.assign(ran, Object(error).ran ?? { end: "exit", code: 1, error });
    }
  };
  await attempt(async () => {
    const solution = program(...globals, tick, (/** @type {string} */ text) => (ran.log += text));
    if (isFunction) {
      const value = solution(JSON.parse(input));
      if (typeof value === "string") ran.output = JSON.stringify(value).slice(0, 4000);
      else ran.output = typeof value === "number" || typeof value === "bigint" ? String(value) : host.util.inspect(value).slice(0, 1000).replace(/\n/g, " ");
      return;
    }
    do {
      for (const work of waiting.splice(0)) work();
      await host.settle();
      if (errors.length > 0) throw errors[0];
    } while (waiting.length > 0);
  });
  if (!isFunction && ran.code === 0 && ["answer", "exit"].includes(ran.end)) {
    await attempt(() => globals[1].emit("exit", 0));
    if (ran.code === 0 && ["answer", "exit"].includes(ran.end)) Object.assign(ran, { end: "answer", output: ran.prints, prints: "" });
  }
  // A variable that was never declared must not outlive its run.
  for (const name of Object.keys(globalThis)) if (!USUAL.has(name)) Reflect.deleteProperty(globalThis, name);
  return ran;
}
