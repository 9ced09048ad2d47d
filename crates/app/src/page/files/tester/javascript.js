// Runs JavaScript. process.js does the rest.

/** What the loop in `slowness` takes in Node on a judge's machine, or less. */
const JUDGES_MILLISECONDS = 10;

/** How many times as long as on a judge's machine a fixed loop takes here. */
function slowness() {
  const [began, seen] = [performance.now(), new Set()];
  for (let number = 0; number < 200_000; number++) seen.add(`${number & 63},${number >> 12}`);
  return (performance.now() - began) / JUDGES_MILLISECONDS;
}

/** The error, and its line. Some browsers keep that in the error, and others give it in their own report. @param {unknown} error */
function describe(error) {
  const { stack, line, lineNumber } = Object(error);
  let reported = 0;
  // Chromium names the worker as the file of evaluated code that does not parse.
  const files = error instanceof SyntaxError ? /^(solution\.js$|$|data:)/ : /^(solution\.js)?$/;
  addEventListener("error", (event) => (reported = files.test(event.filename) ? event.lineno : 0), { once: true });
  reportError(error);
  const own = Number(/solution\.js:(\d+)/.exec(stack)?.[1]) || lineNumber || line || reported || undefined;
  return { line: own, words: `${own ? `solution.js:${own}\n` : ""}${String(error).slice(0, 1000)}` };
}

/** The function around the code would get the blame for a missing brace, so the code is parsed bare.
 * @param {string} source @param {unknown} wrapped Its error within that function. */
function syntaxError(source, wrapped) {
  try {
    // eslint-disable-next-line no-eval -- it is only parsed
    (0, eval)(`throw null;${source.replace(/^#!.*/, "")}\n//# sourceURL=solution.js`);
  } catch (error) {
    if (error && !/return/.test(String(error))) wrapped = error;
  }
  const { line, words } = describe(wrapped);
  return { end: "bad-syntax", words, line: line && Math.min(line, source.trimEnd().split("\n").length) };
}

/** Lets everything that is waiting on a promise go on. Unlike a timer, this is never slowed down. */
function settle() {
  const { port1, port2 } = new MessageChannel();
  return new Promise((resolve) => {
    port1.onmessage = () => resolve(port1.close());
    port2.postMessage(null);
  });
}

/** @type {import("./messages.js").Start} */
export async function start(load) {
  const host = { ...(await load("../vendor/node.js")), settle };
  /** @type {typeof import("./process.js")} */
  const { compile, run, uncaught } = await load("process.js");
  /** Compiled once, so that the engine keeps what it has learnt. @type {{source: string, program: Function} | undefined} */
  let last;
  addEventListener("error", (event) => (uncaught(event.error), event.preventDefault()));
  addEventListener("unhandledrejection", (event) => (uncaught(event.reason), event.preventDefault()));
  return {
    slowness: slowness(),
    async run(job) {
      try {
        if (last?.source !== job.source) last = { source: job.source, program: compile(job.source) };
      } catch (error) {
        return syntaxError(job.source, error);
      }
      const { error, ...ran } = await run(last.program, job, host);
      if (error === undefined) return ran;
      return { ...ran, ...describe(error), end: /call stack|too much recursion/i.test(String(error)) ? "too-deep" : "exit" };
    },
  };
}
