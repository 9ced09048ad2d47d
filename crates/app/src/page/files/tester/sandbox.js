// Holds a worker in a frame that has no origin and no network. It is handed every file that it needs.

import { make } from "../dom.js";
import { RUNTIMES } from "../transport.js";

/** The page's own files that each worker needs. The first is its module. @type {Record<string, string[]>} */
const PARTS = {
  javascript: ["javascript.js", "process.js", "../vendor/node.js"],
  python: ["python.js", "harness.py"],
  cpp: ["wasi.js", "../vendor/wasi.js"],
  clang: ["clang.js", "stdc++.h"],
};

/** What has been fetched, by its address. @type {Map<string, Blob>} */
const fetched = new Map();

/** A runtime's files are gzipped, since a plain host sends files as they are.
 * @param {string} address @param {(bytes: number) => void} [count] @returns {Promise<Blob>} */
async function file(address, count) {
  const { href } = new URL(address, import.meta.url);
  if (!fetched.has(href)) {
    const { ok, body } = await fetch(href);
    if (!ok || !body) throw new Error(`${href} is missing`);
    const counter = new TransformStream({ transform: (chunk, next) => (count?.(chunk.length), next.enqueue(chunk)) });
    fetched.set(href, await new Response(count ? body.pipeThrough(counter).pipeThrough(new DecompressionStream("gzip")) : body).blob());
  }
  return /** @type {Blob} */ (fetched.get(href));
}

export class Sandbox {
  /** @type {{frame: HTMLIFrameElement, port: MessagePort} | null} */
  #open = null;
  /** How many times as long as on a judge's machine a fixed loop took. */
  slowness = 1;

  /** @param {string} name One of `PARTS`. */
  constructor(name) {
    this.name = name;
  }

  get isOpen() {
    return Boolean(this.#open);
  }

  /** The only way to stop an endless loop. */
  end() {
    this.#open?.frame.remove();
    this.#open?.port.close();
    this.#open = null;
  }

  /** Fails if a file cannot be had. @param {AbortSignal} signal @param {(done: number, total: number) => void} progress */
  async start(signal, progress) {
    if (this.#open) return;
    const { folder = "", sizes = {} } = RUNTIMES?.[this.name] ?? {};
    const total = Object.values(sizes).reduce((sum, size) => sum + size, 0);
    let done = 0;
    const count = (/** @type {number} */ bytes) => signal.aborted || progress((done += bytes), total);
    const loads = [
      ...["worker.js", "sandbox.html", ...PARTS[this.name]].map(async (name) => [name, await file(name)]),
      ...Object.keys(sizes).map(async (name) => [name, await file(`${folder}${name}.bin`, count)]),
    ];
    const aborted = new Promise((_, reject) => signal.addEventListener("abort", () => reject(signal.reason)));
    /** @type {Record<string, Blob>} */
    const files = Object.fromEntries(/** @type {[string, Blob][]} */ (await Promise.race([Promise.all(loads), aborted])));
    const [frame, { port1, port2 }, worker] = [make("iframe"), new MessageChannel(), await files["worker.js"].text()];
    frame.sandbox.add("allow-scripts");
    // A frame with no origin is not served offline, and an inline one would be under the server's strict policy.
    if (RUNTIMES) frame.srcdoc = await files["sandbox.html"].text();
    else frame.src = new URL("sandbox.html", import.meta.url).href;
    frame.onload = () => frame.contentWindow?.postMessage(worker, "*", [port2]);
    this.#open = { frame: document.body.appendChild(Object.assign(frame, { hidden: true })), port: port1 };
    // WebKit lets a worker with no origin read no blob.
    const bytes = await Promise.all(Object.entries(files).map(async ([name, blob]) => [name, await blob.arrayBuffer()]));
    const started = await this.call({ module: PARTS[this.name][0], files: Object.fromEntries(bytes) }, signal, 120);
    if (!started) throw new Error(`${this.name} did not start`);
    this.slowness = Number(started.slowness) || 1;
  }

  /** The worker's reply, or null if it failed or took too long.
   * @param {object} message @param {AbortSignal} signal @param {number} seconds @returns {Promise<any>} */
  call(message, signal, seconds) {
    return new Promise((resolve, reject) => {
      /** @param {any} reply */
      const settle = (reply) => {
        clearTimeout(timer);
        signal.removeEventListener("abort", giveUp);
        if (!reply || reply.isBroken) this.end();
        return signal.aborted ? reject(signal.reason) : resolve(reply);
      };
      const giveUp = () => settle(null);
      const timer = setTimeout(giveUp, 1000 * seconds);
      if (signal.aborted || !this.#open) return giveUp();
      signal.addEventListener("abort", giveUp);
      this.#open.port.onmessage = ({ data }) => settle(data);
      this.#open.port.postMessage(message);
    });
  }
}
