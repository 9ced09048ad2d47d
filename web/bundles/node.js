// Polyfills of Node's own modules. The build bundles this as `vendor/node.js`.

export { Buffer } from "buffer";
export { EventEmitter } from "events";
export { Readable } from "readable-stream";
export { default as util } from "util";
