// Calls a solution for each board, in a new context.
"use strict";

const fs = require("fs");
const { SourceMap } = require("module");
const readline = require("readline");
const util = require("util");
const vm = require("vm");

const filename = process.argv[2];
const source = fs.readFileSync(filename, "utf8").replace(/^#!.*/, "");
// Inside a function, top-level variables are as fast as in a module, and `const solution` is in reach.
const load = new vm.Script(
  `(function () {${source}\n;return typeof solution === "undefined" ? module.exports.solution : solution;})()`,
  { filename },
);
const parse = new vm.Script("globalThis.global = globalThis; JSON.parse");
/** What Node has beyond the language, such as `Buffer`. */
const builtIn = new Set(vm.runInNewContext("Object.getOwnPropertyNames(globalThis)"));
const extras = Object.getOwnPropertyNames(globalThis).filter((name) => !builtIn.has(name) && name !== "global");
const host = Object.fromEntries(extras.map((name) => [name, Reflect.get(globalThis, name)]));

const ignore = () => true;
const silent = Object.fromEntries(Object.keys(console).map((name) => [name, ignore]));
process.stdout.write = ignore;

/** The solution has no standard input: that is where the boards arrive. */
const files = {
  ...fs,
  /** @param {string | number} path @param {BufferEncoding} [encoding] */
  readFileSync: (path, encoding) => (/^0$|dev\/stdin$/.test(`${path}`) ? "" : fs.readFileSync(path, encoding)),
};

/**
 * @param {string} line The rows, apart by spaces.
 * @returns {string} The returned value, in which 7 and "7" differ.
 */
function answer(line) {
  const module = { exports: {} };
  const own = {
    console: { ...silent },
    require: (/** @type {string} */ name) => (/^(node:)?fs$/.test(name) ? files : require(name)),
    module,
    exports: module.exports,
    __filename,
    __dirname,
    setTimeout: ignore,
  };
  const context = vm.createContext(Object.assign(Object.create(host), own));
  const board = parse.runInContext(context)(JSON.stringify(line.split(" ")));
  const value = load.runInContext(context)(board);
  const isNumber = typeof value === "number" || typeof value === "bigint";
  if (typeof value === "string") return JSON.stringify(value).slice(0, 4000);
  return isNumber ? String(value) : util.inspect(value).slice(0, 1000).replace(/\n/g, " ");
}

/**
 * @param {string} trace
 * @returns {string} The same, with the lines of the TypeScript from which the file was made, if it was.
 */
function mapped(trace) {
  if (!fs.existsSync(`${filename}.map`)) return trace;
  const map = new SourceMap(JSON.parse(fs.readFileSync(`${filename}.map`, "utf8")));
  return trace.replace(/submitted\.js:(\d+)(?::(\d+))?/g, (_, line, column = "1000") => {
    const entry = map.findEntry(line - 1, column - 1);
    return `submitted.ts:${"originalLine" in entry ? entry.originalLine + 1 : line}`;
  });
}

readline.createInterface({ input: process.stdin }).on("line", (line) => {
  try {
    fs.writeSync(1, `@ricochet-answer@${answer(line)}\n`);
  } catch (error) {
    if (process.env.RICOCHET_GO_ON) return void fs.writeSync(1, "@ricochet-answer@@ricochet-crash@\n");
    fs.writeSync(2, `${mapped(util.inspect(error))}\n`);
    process.exit(1);
  }
});
