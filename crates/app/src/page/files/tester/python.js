// Runs Python in Pyodide. harness.py does the rest.

/** The most memory that a solution may fill, which a phone can still spare. */
const MOST_MEMORY = 512 << 20;
const SIGINT = 2;

/** @type {import("./messages.js").Start} */
export async function start(load, files) {
  const [{ loadPyodide }, { default: createPyodideModule }] = await Promise.all(["pyodide.mjs", "pyodide.asm.mjs"].map(load));
  const pyodide = await loadPyodide({ indexURL: "file:///", createPyodideModule });
  const decoder = new TextDecoder();
  let [printed, room, mayFlood, deadline, polls] = ["", 0, false, Infinity, 0];
  pyodide.setStderr({ write: (/** @type {Uint8Array} */ bytes) => bytes.length });
  pyodide.setStdout({
    write(/** @type {Uint8Array} */ bytes) {
      if ((room -= bytes.length) >= 0) printed += decoder.decode(bytes, { stream: true });
      // Python sees a failed write, which ends an endless flood.
      else if (!mayFlood) throw new pyodide.FS.ErrnoError(pyodide.ERRNO_CODES.ENOSPC);
      return bytes.length;
    },
  });
  // Python keeps reading this for a signal. So a late run ends without the worker, which is slow to start.
  const signal = () => ((++polls & 255) === 0 && performance.now() > deadline ? SIGINT : 0);
  pyodide.setInterruptBuffer(Object.defineProperty({}, 0, { get: signal, set: () => {} }));
  // The harness replaces the devices, so it comes after Pyodide has set them up.
  const namespace = pyodide.toPy({});
  const time = (/** @type {number} */ seconds) => (deadline = performance.now() + 1000 * seconds);
  namespace.set("allow", time);
  pyodide.runPython(new TextDecoder().decode(files["harness.py"]), { globals: namespace, filename: "harness.py" });
  const run = namespace.get("run");
  limitMemory();
  return {
    slowness: namespace.get("slowness")(),
    async run({ prelude, source, isFunction, input, steps, seconds, mostOutput }) {
      [printed, room, mayFlood] = ["", mostOutput, isFunction];
      try {
        const ran = JSON.parse(run(prelude, source, isFunction, input, steps, seconds));
        if (ran.end === "out-of-memory") return { ...ran, bytes: MOST_MEMORY, isBroken: true };
        // What is left of a flood in Python's buffers would reach the next run.
        if (room < 0 && !isFunction) return { end: "flooded", isBroken: true };
        return ran.end === "answer" && !isFunction ? { ...ran, output: printed } : { ...ran, prints: printed };
      } catch (error) {
        // Only the browser's own stack overflows past Python, and Pyodide does not survive that.
        return { end: performance.now() > deadline ? "out-of-time" : "too-deep", words: String(error), isBroken: true };
      }
    },
  };
}

/** Makes Python raise MemoryError before the browser would end the whole page. */
function limitMemory() {
  const { grow } = WebAssembly.Memory.prototype;
  WebAssembly.Memory.prototype.grow = function (/** @type {number} */ pages) {
    if (this.buffer.byteLength + pages * 65536 > MOST_MEMORY) throw new RangeError("out of memory");
    return grow.call(this, pages);
  };
}
