// These polyfills come without types.

declare module "events";
declare module "readable-stream";
declare module "util";
