// "Test my code". Only the static site has Python.

import assert from "node:assert/strict";
import { spawnSync } from "node:child_process";
import { readFileSync } from "node:fs";
import path from "node:path";

import { visits } from "./harness.js";
import { host, PROGRAM, ROOT, SITE } from "./hosts.js";

const visit = visits();
const read = (name) => readFileSync(path.join(ROOT, name), "utf8");
const withPython = { skip: !SITE };

const RIGHT = read("examples/solutions/solution.js");
/** Takes the start for an obstacle. */
const WRONG = `function solution(board) { // a secret
  const text = board.join(""), width = board[0].length, moves = new Map([[text.indexOf("R"), 0]]);
  for (const [at, count] of moves) {
    if (text[at] === "G") return count;
    for (const [down, right] of [[1, 0], [-1, 0], [0, 1], [0, -1]]) {
      let row = Math.floor(at / width), column = at % width;
      while (".G".includes(board[row + down]?.[column + right])) { row += down; column += right; }
      if (!moves.has(row * width + column)) moves.set(row * width + column, count + 1);
    }
  }
  return -1;
}`;
const MARBLES = `
function answer(lines) {
  const grid = lines.slice(1), find = (c) => [grid.findIndex((row) => row.includes(c)), grid.find((row) => row.includes(c)).indexOf(c)];
  let layer = [[find("R"), find("B")]];
  const seen = new Set();
  for (let tilts = 1; tilts <= 10; tilts++) {
    const next = [];
    for (const pair of layer) for (const [y, x] of [[1, 0], [-1, 0], [0, 1], [0, -1]]) {
      const [red, blue] = pair.map(([r, c]) => {
        let steps = 0;
        while (grid[r][c] !== "O" && grid[r + y][c + x] !== "#") { r += y; c += x; steps++; }
        return { r, c, steps };
      });
      if (grid[blue.r][blue.c] === "O") continue;
      if (grid[red.r][red.c] === "O") return tilts;
      if (red.r === blue.r && red.c === blue.c) { const late = red.steps > blue.steps ? red : blue; late.r -= y; late.c -= x; }
      const both = [[red.r, red.c], [blue.r, blue.c]];
      if (!seen.has(String(both))) { seen.add(String(both)); next.push(both); }
    }
    layer = next;
  }
  return -1;
}
`;

function command(file) {
  return JSON.parse(spawnSync(PROGRAM, ["stress", "--format", "json", "--lang", "en", path.join(ROOT, file)]).stdout);
}

visit("a wrong solution gets its board, which can be copied, played and searched", async (user) => {
  const sent = [];
  user.page.on("request", (request) => sent.push(request.url() + request.postData()));
  await user.test(WRONG);
  await user.sees("#findings h3", /Wrong answer/);
  await user.sees("#findings .mistake", /lets R block/);
  const board = JSON.parse(await user.page.textContent("#test-case"));
  assert.equal(board.join("").length, 9);
  await user.click("#copy-test-case");
  await user.sees("#test-status", /Copied/);
  assert.deepEqual(JSON.parse(await user.page.evaluate(() => navigator.clipboard.readText())), board);
  await user.click("#watch-search");
  await user.sees("#title", /3×3/);
  assert(await user.page.isVisible("#stepper"));
  assert(![...sent, user.page.url()].some((text) => /secret|moves\.has/.test(text)), "the code left the page");
}, { permissions: ["clipboard-read", "clipboard-write"] });

visit("right solutions pass, however they read their input", async (user) => {
  await user.test(RIGHT);
  await user.sees("#findings h3", /Passed/);
  for (const reading of [
    'console.log(answer(require("fs").readFileSync("/dev/stdin").toString().trim().split("\\n")))',
    `const lines = [];
     require("readline").createInterface({ input: process.stdin }).on("line", (line) => lines.push(line))
       .on("close", () => { console.log(answer(lines)); process.exit(); })`,
  ]) {
    await user.test(MARBLES + reading, "boj-13460");
    await user.sees("#findings h3", /Passed/);
  }
});

visit("an endless loop freezes nothing, and can be stopped", async (user) => {
  await user.page.click("#test");
  await user.page.fill("#code", "function solution(board) { for (;;); }");
  await user.page.click("#run-test");
  await user.sees("#test-status", /board 1 of/);
  await user.page.click("#run-test");
  await user.sees("#run-test", "Test it");
  await user.test(WRONG);
  await user.sees("#findings h3", /Wrong answer/);
});

visit("errors are shown with their line, and stay text", async (user) => {
  await user.test('function solution(board) {\n  throw new Error("<b>x</b>");\n}');
  await user.sees("#got", /solution\.js:2\s+Error: <b>x<\/b>/);
  assert.equal(await user.page.locator("b").count(), 0);
  await user.test("function solution(board) {\n  return 1 +;\n}");
  await user.sees("#findings", /does not compile/);
  await user.test(read("examples/solutions/solution.cpp"));
  await user.sees("#findings pre", /ricochet stress .* --language cpp/);
  await user.test(MARBLES + 'console.log(answer(require("fs").readFileSync(0, "utf8").split("\\n")))');
  await user.sees("#findings", /Choose the problem/);
});

visit("a chosen file is tested, in Korean", async (user) => {
  await user.page.click("#test");
  await user.page.setInputFiles("#code-file", { name: "풀이.js", mimeType: "text/plain", buffer: Buffer.from(`\ufeff${WRONG.replaceAll("\n", "\r\n")}`) });
  await user.sees("#findings h3", /틀렸습니다/);
  await user.sees("#findings .mistake", /[가-힣]/);
  assert(await user.page.evaluate(() => document.documentElement.scrollWidth <= innerWidth));
}, { locale: "ko-KR", viewport: { width: 390, height: 720 } });

visit("without Pyodide, the page gives the command", async (user) => {
  await user.test(read("examples/wrong.py"));
  await user.sees("#findings", /no Python.*ricochet stress .* --language python --problem programmers-169199/s);
}, { flags: [] });

visit("Python gets the command's own board and cause, and loads only when needed", async (user, _, site) => {
  assert(!site.requests.some((name) => name.includes("pyodide")));
  await user.test(read("examples/wrong.py"));
  assert(site.requests.some((name) => name.includes("pyodide")));
  const { board, clues, likely_mistake: mistake } = command("examples/wrong.py");
  assert.deepEqual(JSON.parse(await user.page.textContent("#test-case")), board);
  assert.equal(await user.page.textContent("#findings .mistake"), mistake.replaceAll("`", ""));
  assert.deepEqual(await user.page.locator("#findings li").allTextContents(), clues.map((clue) => clue.replaceAll("`", "")));
}, { ...withPython, start: host });

visit("right Python passes, as a function and as a program", async (user) => {
  await user.test(read("examples/solutions/solution.py"));
  await user.sees("#findings h3", /Passed/);
  await user.test(read("crates/cli/tests/solutions/marbles.py"), "boj-13460");
  await user.sees("#findings h3", /Passed/);
}, withPython);

visit("Python's failures are told apart", async (user) => {
  await user.test("def solution(board):\n    return board[99]");
  await user.sees("#got", /line 2.*IndexError/s);
  await user.test("def solution(board)\n    return 0");
  await user.sees("#findings", /does not compile.*line 1/s);
  await user.test("import numpy\ndef solution(board):\n    return 0");
  await user.sees("#findings", /needs numpy/);
  await user.test("def solution(board):\n    return len([0] * 10**8 * 3)");
  await user.sees("#got", /memory/i);
  await user.test("n, m = map(int, input().split())\nwhile True: print(n)", "boj-13460");
  await user.sees("#findings h3", /Wrong answer/);
  await user.test("import sys\nfor line in sys.stdin: pass\nprint(-1)\nexit()", "boj-13460");
  await user.sees("#got", "-1");
}, withPython);
