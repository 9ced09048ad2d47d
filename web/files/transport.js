// Carries requests to the core, which runs here, as WebAssembly in workers.

/** Where the files of Python and Clang are, which the build writes in. @type {Record<string, {folder: string, sizes: Record<string, number>}> | null} */
export const RUNTIMES = JSON.parse("RUNTIMES_OF_THE_BUILD");

const SEARCH_TIME = 30_000;
/** A worker that has grown beyond this is ended, since WebAssembly never gives memory back. */
const MOST_KEPT = 64 << 20;

/** Two searches can run at once, so each gets a sixteenth of the device, or what a phone can spare. */
const SEARCH_MEMORY = (() => {
  const usual = matchMedia("(pointer: coarse)").matches ? 4 : 8;
  const gigabytes = /** @type {{deviceMemory?: number}} */ (navigator).deviceMemory ?? usual;
  return Math.min(gigabytes, 8) * (64 << 20);
})();

/** A search that a device cannot give even this much has no bound worth finding. */
const LEAST_MEMORY = 1 << 20;

/** @type {Record<string, WebAssembly.Module | Promise<WebAssembly.Module> | undefined>} */
const modules = {};

/** Not streamed, since a plain file server may not know WebAssembly's media type. A failure is not kept.
 * @param {string} name */
async function compile(name) {
  try {
    return await (modules[name] ??= fetch(new URL(`${name}_bg.wasm`, import.meta.url))
      .then((file) => file.arrayBuffer())
      .then((bytes) => WebAssembly.compile(bytes)));
  } catch (error) {
    modules[name] = undefined;
    throw error;
  }
}

/** The workers that wait for a request. The hunts live in the memory of the hunter's one worker. @type {Record<string, Worker[]>} */
const idle = { engine: [], hunter: [], painter: [] };
/** The last request to that worker, which the next waits for. @type {Promise<unknown>} */
let testing = Promise.resolve();

/** @param {string} name @param {WebAssembly.Module} module */
function hire(name, module) {
  const worker = new Worker(new URL("worker.js", import.meta.url), { type: "module" });
  worker.postMessage({ name, module });
  return worker;
}

/**
 * Each request has a worker to itself. A busy one hears no message, so aborting `signal` ends it.
 * @param {string} route @param {Uint8Array<ArrayBuffer>} body @param {AbortSignal} [signal]
 * @returns {Promise<Response>}
 */
export function send(route, body, signal) {
  if (!route.startsWith("test-")) return dispatch(route === "picture" ? "painter" : "engine", route, body, signal);
  const reply = testing.then(() => dispatch("hunter", route, body, signal));
  testing = reply.catch(() => {});
  return reply;
}

/** @param {string} name @param {string} route @param {Uint8Array<ArrayBuffer>} body @param {AbortSignal} [signal] @returns {Promise<Response>} */
async function dispatch(name, route, body, signal, memory = SEARCH_MEMORY) {
  const module = await compile(name);
  signal?.throwIfAborted();
  const pool = idle[name];
  const worker = pool.pop() ?? hire(name, module);
  // A move must never wait for a worker to start.
  if (name === "engine" && pool.length === 0) pool.push(hire(name, module));
  /** @type {{reply?: {type: string, body: Uint8Array<ArrayBuffer>}, held: number}} */
  const { reply, held } = await new Promise((resolve) => {
    /** @param {any} outcome */
    const settle = (outcome) => {
      signal?.removeEventListener("abort", giveUp);
      resolve(outcome);
    };
    const giveUp = () => settle({ held: 0 });
    signal?.addEventListener("abort", giveUp);
    [worker.onmessage, worker.onerror] = [({ data }) => settle(data), giveUp];
    worker.postMessage({ route, body, milliseconds: SEARCH_TIME, memory });
  });
  if (reply && (name === "hunter" || (name === "engine" && held <= MOST_KEPT))) pool.push(worker);
  else worker.terminate();
  if (reply) return new Response(reply.body, { headers: { "content-type": reply.type } });
  // A worker that could not load has siblings that could not either.
  if (held === 0 && !signal?.aborted) for (const sibling of pool.splice(0)) sibling.terminate();
  // The device gave less than the budget promised. Within half of that, the search stops by itself, with its bound.
  const less = Math.floor(Math.min(memory, held) / 2);
  if (less < LEAST_MEMORY) throw new Error("the worker was ended");
  return dispatch(name, route, body, signal, less);
}

// A browser without one, or a page that is not served securely, only lacks the offline copy.
navigator.serviceWorker?.register(new URL("../offline.js", import.meta.url)).catch(() => {});
