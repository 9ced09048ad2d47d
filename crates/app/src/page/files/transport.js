// Carries requests to the core, which `ricochet serve` runs. The static site replaces this file.

/** Where the files of Python and Clang are, if the page has them. @type {Record<string, {folder: string, sizes: Record<string, number>}> | null} */
export const RUNTIMES = null;

/**
 * Aborting `signal` hangs up, which ends the server's search.
 * @param {string} route @param {Uint8Array<ArrayBuffer>} body @param {AbortSignal} [signal]
 * @returns {Promise<Response>}
 */
export const send = (route, body, signal) => fetch(`api/${route}`, { method: "POST", body, signal });
