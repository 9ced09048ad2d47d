// Runs each variant on each board, in this one process. program/variants.rs has the protocol.

import { Buffer } from "node:buffer";
import { EventEmitter } from "node:events";
import fs from "node:fs";
import { Readable } from "node:stream";
import util from "node:util";

// @ts-expect-error It is the page's `process.js`, which is written beside this file.
import { compile, run, uncaught } from "./process.mjs";

const isFunction = process.argv[2] === "function";
const [head, ...lines] = fs.readFileSync(0, "utf8").split("\n").slice(0, -1);
const [lives, kept, count] = head.split(" ").map(Number);
const boards = lines.splice(0, count).map((line) => line.split("\t"));
const host = { Buffer, EventEmitter, Readable, util, settle: () => new Promise(setImmediate) };
process.on("uncaughtException", uncaught);

for (const line of lines) {
  let [left, replies, program] = [lives, "", null];
  try {
    program = compile(JSON.parse(line));
  } catch {
    left = 0;
  }
  for (const [steps, word, given] of boards) {
    if (left === 0) break;
    const input = isFunction ? JSON.stringify(given.split(" ")) : given.replaceAll("|", "\n");
    const ran = await run(program, { isFunction, input, steps: Number(steps), mostOutput: 1 << 20 }, host);
    const answer = ran.end === "answer" ? `=${ran.output.slice(0, kept)}` : "";
    if (answer.slice(1).trim().split(/\s/)[0] !== word) left--;
    replies += [ran.steps, answer, ran.prints.slice(0, Math.min(kept, 4000)), ran.log.slice(0, kept), ""].join("\x1f");
  }
  await new Promise((resolve) => process.stdout.write(`${replies}\x1d`, resolve));
}
