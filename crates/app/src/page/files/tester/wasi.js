// Runs what clang.js has built, each time in fresh memory.

/** @import { Ran } from "./messages.js" */

/** WebAssembly at `-O1` takes about so many times as long as a judge's own build. */
const SLOWNESS = 3;

/** @type {import("./messages.js").Start} */
export async function start(load) {
  const { WASI, File, OpenFile, ConsoleStdout, PreopenDirectory } = await load("../vendor/wasi.js");
  /** @type {{number: number, module: WebAssembly.Module} | undefined} */
  let last;
  return {
    slowness: SLOWNESS,
    async run({ source, built, isFunction, input, steps, mostOutput }) {
      if (built && built.number !== last?.number) last = { number: built.number, module: await WebAssembly.compile(built.module) };
      /** @type {Ran & {steps: number, prints: string, log: string}} */
      const ran = { end: "exit", code: 0, steps: 0, prints: "", log: "" };
      const decoder = new TextDecoder();
      let errors = "";
      /** @param {string} end */
      const stop = (end) => {
        throw Object.assign(ran, { end });
      };
      /** @param {Uint8Array} bytes */
      const print = (bytes) => (ran.prints.length <= mostOutput ? (ran.prints += decoder.decode(bytes, { stream: true })) : isFunction || stop("flooded"));
      const complain = (/** @type {Uint8Array} */ bytes) => (errors = (errors + new TextDecoder().decode(bytes)).slice(-2000));
      const streams = [new OpenFile(new File(new TextEncoder().encode(input))), new ConsoleStdout(print), new ConsoleStdout(complain)];
      const wasi = new WASI(["solution"], [], [...streams, new PreopenDirectory(".", new Map())], { debug: false });
      /** @param {number} at */
      const textAt = (at) => {
        const bytes = new Uint8Array(wasi.inst.exports.memory.buffer, at);
        return new TextDecoder().decode(bytes.subarray(0, bytes.indexOf(0)));
      };
      const env = {
        ricochet_begin: () => Number(source),
        ricochet_tick: () => ++ran.steps < steps || stop("out-of-time"),
        ricochet_log: (/** @type {number} */ at) => (ran.log += textAt(at)),
        ricochet_say: (/** @type {number} */ at) => Object.assign(ran, { end: "answer", output: textAt(at) }),
        ricochet_return: (/** @type {number} */ value) => Object.assign(ran, { end: "answer", output: String(value) }),
      };
      try {
        ran.code = wasi.start(await WebAssembly.instantiate(/** @type {WebAssembly.Module} */ (last?.module), { env, wasi_snapshot_preview1: wasi.wasiImport }));
      } catch (error) {
        if (error === ran) return ran;
        return { ...ran, end: /call stack|too much recursion/i.test(String(error)) ? "too-deep" : "exit", code: 1, words: `${errors}\n${error}`.trim() };
      }
      return isFunction || ran.code ? ran : { ...ran, end: "answer", output: ran.prints, prints: "" };
    },
  };
}
