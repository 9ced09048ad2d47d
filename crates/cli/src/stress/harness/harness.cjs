// Calls a solution for each board, in a new context.
"use strict";

const fs = require("fs");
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
const parse = new vm.Script("JSON.parse");

const ignore = () => true;
const silent = Object.fromEntries(Object.keys(console).map((name) => [name, ignore]));
process.stdout.write = ignore;

/** The solution has no standard input: that is where the boards arrive. */
const files = {
  ...fs,
  /** @param {string | number} path @param {BufferEncoding} [encoding] */
  readFileSync: (path, encoding) => (path === 0 || path === "/dev/stdin" ? "" : fs.readFileSync(path, encoding)),
};

/**
 * @param {string} line The rows, apart by spaces.
 * @returns {string} The returned value, in which 7 and "7" differ.
 */
function answer(line) {
  const module = { exports: {} };
  const context = vm.createContext({
    console: { ...silent },
    require: (/** @type {string} */ name) => (/^(node:)?fs$/.test(name) ? files : require(name)),
    module,
    exports: module.exports,
    process,
    Buffer,
    performance,
    structuredClone: globalThis.structuredClone,
    setTimeout: ignore,
  });
  const board = parse.runInContext(context)(JSON.stringify(line.split(" ")));
  const value = load.runInContext(context)(board);
  const isNumber = typeof value === "number" || typeof value === "bigint";
  return isNumber ? String(value) : util.inspect(value).slice(0, 1000).replace(/\n/g, " ");
}

readline.createInterface({ input: process.stdin }).on("line", (line) => {
  try {
    fs.writeSync(1, `@ricochet-answer@${answer(line)}\n`);
  } catch (error) {
    fs.writeSync(2, `${util.inspect(error)}\n`);
    process.exit(1);
  }
});
