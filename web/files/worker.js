// A worker that holds one of the core's modules. Its first message brings that; each later one is a request.

/**
 * @typedef {{route: string, body: Uint8Array, milliseconds: number, memory: number}} Question
 * @typedef {{media_type: string, body: Uint8Array, free(): void}} Response
 * @typedef {{answer(route: string, body: Uint8Array, milliseconds: number, memory: number): Response}} Bindings
 */

/** @type {Promise<{bindings: Bindings, heap: WebAssembly.Memory}>} */
let loaded;

/** @param {string} name @param {WebAssembly.Module} module */
async function load(name, module) {
  const bindings = await import(new URL(`${name}.js`, import.meta.url).href);
  return { bindings, heap: bindings.initSync({ module }).memory };
}

/** The reply, unless the module has failed, and the bytes that it holds. @param {Question} question */
async function answer({ route, body, milliseconds, memory }) {
  const { bindings, heap } = await loaded;
  try {
    const response = bindings.answer(route, body, milliseconds, memory);
    const reply = { type: response.media_type, body: response.body };
    response.free();
    return { reply, held: heap.buffer.byteLength };
  } catch {
    return { held: heap.buffer.byteLength };
  }
}

addEventListener("message", ({ data }) => {
  if (data.module) loaded = load(data.name, data.module);
  else answer(data).then(postMessage, () => postMessage({ held: 0 }));
});
