// The worker in which a person's code runs. Its first message brings its files; each later one is a task.

/** @import { Batch } from "../replies.js" */
/** @import { Job, Language } from "./messages.js" */

/** @type {Record<string, ArrayBuffer>} */
let files;
/** @type {Language | undefined} */
let language;

/** A module among the files. What it would fetch from beside itself is among them too. @param {string} name */
async function load(name) {
  const text = new TextDecoder().decode(files[name]).replaceAll(["import", "meta.url"].join("."), '"file:///"');
  return import(`data:text/javascript,${encodeURIComponent(`${text}\n//# sourceURL=${name}`)}`);
}

self.fetch = async (address) => {
  const name = String(address).replace(/.*\//, "");
  if (!Object.hasOwn(files, name)) throw new TypeError("there is no network here");
  return new Response(files[name], { headers: { "content-type": "application/wasm" } });
};

/** The trips of each variant. @param {Language} own @param {Job & Batch} job */
async function runVariants(own, { variants, boards, lives, most_kept: kept, ...job }) {
  const all = [];
  for (const variant of variants) {
    const trips = [];
    let left = lives;
    for (const { input, word, steps } of boards) {
      const { end, output = "", prints = "", log = "", ...ran } = await own.run({ ...job, source: variant, input, steps });
      if (ran.isBroken) return { end: "variants", result: { ran: all }, isBroken: true };
      if (end === "bad-syntax") break;
      const answer = end === "answer" ? output.slice(0, kept) : null;
      trips.push({ answer, steps: ran.steps, prints: prints.slice(0, Math.min(kept, 4000)), log: log.slice(0, kept) });
      if (answer?.trim().split(/\s/)[0] !== word && --left === 0) break;
    }
    all.push(trips);
  }
  return { end: "variants", result: { ran: all } };
}

/** @param {any} data */
async function answer(data) {
  if (language) return data.variants ? runVariants(language, data) : language.run(data);
  files = data.files;
  language = /** @type {Language} */ (await (await load(data.module)).start(load, files));
  return { slowness: language.slowness };
}

addEventListener("message", ({ ports: [port] }) => {
  port.onmessage = ({ data }) => answer(data).catch(() => null).then((reply) => port.postMessage(reply));
}, { once: true });
