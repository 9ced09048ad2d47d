// What the polyfills need of Node's `process`. Its usual one waits on timers, which browsers slow down.

export const env = {};
/** @param {Function} work @param {...unknown} values */
export const nextTick = (work, ...values) => queueMicrotask(() => work(...values));
export const process = { env, nextTick };
