// "Test my code". Only the static site has Python, C++ and CodeMirror.

import assert from "node:assert/strict";
import { spawnSync } from "node:child_process";
import { existsSync, readdirSync, readFileSync } from "node:fs";
import path from "node:path";

import { visits } from "./harness.js";
import { PROGRAM, ROOT, SITE } from "./hosts.js";

const visit = visits();
const read = (name) => readFileSync(path.join(ROOT, name), "utf8");
const onSite = { skip: !SITE };

const RIGHT = read("examples/solutions/solution.js");
/** Takes the start for an obstacle. */
const WRONG = `function solution(board) {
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
  await user.test(WRONG);
  await user.verdict();
  await user.sees("#findings h3", /Wrong answer/);
  await user.sees("#line", /Line 7/);
  const board = JSON.parse(await user.page.textContent("#test-case"));
  assert.equal(board.join("").length, 9);
  await user.click("#copy-test-case");
  await user.sees("#test-status", /Copied/);
  assert.deepEqual(JSON.parse(await user.page.evaluate(() => navigator.clipboard.readText())), board);
  await user.click("#watch-search");
  await user.sees("#title", /3×3/);
  assert(await user.page.isVisible("#stepper"));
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

visit("the line is marked, the visits can be stepped through, and the repair can be applied", async (user) => {
  await user.test(read("examples/wrong.py"));
  await user.verdict();
  const { board, line } = command("examples/wrong.py");
  assert.deepEqual(JSON.parse(await user.page.textContent("#test-case")), board);
  await user.sees("#line", new RegExp(`Line ${line}`));
  assert.equal(await user.page.textContent("#editor .faulty"), read("examples/wrong.py").split("\n")[line - 1]);
  await user.page.fill("#visits input", "1");
  await user.page.click("#visits button >> nth=1");
  await user.sees("#visits", /Your code.*Position 2 of \d+, from line.*A right search/s);
  assert(await user.page.isHidden("#repair ins"));
  await user.page.click("#repair summary");
  await user.page.click("#apply-repair");
  await user.sees("#findings h3", /Passed/);
}, onSite);

visit("a line's mark does not outlast a change of the code, even for a moment", async (user) => {
  await user.test(WRONG);
  await user.verdict();
  await user.page.focus("#code");
  await user.press("Control+End");
  const counts = await user.page.locator("#code").evaluate((code) => {
    const before = code.querySelectorAll(".faulty").length;
    const clipboardData = new DataTransfer();
    clipboardData.setData("text/plain", ";");
    code.dispatchEvent(new ClipboardEvent("paste", { clipboardData }));
    return [before, code.querySelectorAll(".faulty").length];
  });
  assert.deepEqual(counts, [1, 0]);
}, onSite);

visit("the editor takes Tab, forgets an old verdict, and keeps its code; pasted code opens in it", async (user) => {
  await user.page.evaluate((code) => navigator.clipboard.writeText(code), WRONG);
  await user.press("Control+v");
  await user.verdict();
  await user.page.focus("#code");
  await user.press("Control+Home", "Tab");
  await user.page.waitForSelector("#findings", { state: "hidden" });
  await user.page.reload();
  await user.click("#test");
  await user.sees("#code", /^ {4}function solution/);
  await user.sees(".cm-lineNumbers", /12$/);
}, { ...onSite, permissions: ["clipboard-read", "clipboard-write"] });

visit("tested code has no origin, no storage and no network", async (user, _, site) => {
  const [address, asked] = [new URL("secret", site.address).href, site.requests?.length];
  await user.test(`function solution(board) {
    const works = (act) => { try { return Boolean(act()); } catch { return false; } };
    const get = () => { const request = new XMLHttpRequest(); request.open("GET", "${address}", false); request.send(); return true; };
    import("${address}").catch(() => {});
    return [origin, works(() => caches), works(() => indexedDB.open("a")), works(get)].join();
  }`);
  await user.sees("#got", /null,false,false,false/);
  assert(!site.requests?.slice(asked).includes("secret"));
  user.faults = user.faults.filter((fault) => !fault.includes("secret"));
});

visit("an endless loop gets its line, and Stop keeps what was found", async (user) => {
  await user.page.click("#test");
  await user.page.fill("#code", "function solution(board) {\n  let at = 0;\n  for (;;) at++;\n}");
  await user.page.click("#run-test");
  await user.sees("#line", /Line 3/);
  await user.page.evaluate(() => document.querySelector("#test-progress").hidden || document.querySelector("#run-test").click());
  await user.sees("#run-test", "Test it");
  await user.sees("#line", /Line 3/);
  await user.test(WRONG);
  await user.sees("#findings h3", /Wrong answer/);
});

visit("C++ is compiled in the browser", async (user) => {
  const code = read("examples/solutions/solution.cpp");
  await user.test(`#include <bits/stdc++.h>\n${code}`);
  await user.sees("#findings h3", /Passed/);
  await user.test(code.replace("!= 'D'", "== '.'"));
  await user.sees("#visits", /Your code/);
  await user.test("#include <cstdio>\nint main() {\n  puts(1 +);\n}", "boj-13460");
  await user.sees("#findings", /solution.cpp:3/);
}, onSite);

const ACCUSED = path.join(ROOT, "../shared/accused");
visit("right solutions that were once accused get the command's verdicts", async (user) => {
  const verdicts = Object.fromEntries(readFileSync(path.join(ACCUSED, "verdicts.tsv"), "utf8").split("\n").map((line) => line.split("\t")));
  await user.click("#test");
  for (const name of readdirSync(ACCUSED).filter((name) => /\.(py|js)$/.test(name))) {
    await user.page.fill("#code", name);
    await user.page.setInputFiles("#code-file", path.join(ACCUSED, name));
    await user.verdict();
    await user.sees("#findings", new RegExp(`^(${verdicts[name].replace("set-up", ".*the browser lacks")})`, "i"));
  }
}, { skip: !SITE || !existsSync(ACCUSED) });

visit("errors are shown with their line, and stay text", async (user) => {
  await user.test('function solution(board) {\n  throw new Error("<b>x</b>");\n}');
  await user.sees("#got", /solution:2\s+Error: <b>x<\/b>/);
  assert.equal(await user.page.locator("b").count(), 0);
  await user.test("function solution(board) {\n\n\n\n  return 1 +;\n}");
  await user.sees("#findings", /does not compile.*solution.js:5\s+SyntaxError: Unexpected token ';'/s);
  await user.test('function solution(board) {\n  require("net");\n}');
  await user.sees("#findings", /uses net, which the judge has.*ricochet stress/s);
  await user.test(read("examples/solutions/Solution.java"));
  await user.sees("#findings", /cannot run Java.*cargo install.*ricochet stress solution.java --problem programmers-169199/s);
  await user.test(MARBLES + 'console.log(answer(require("fs").readFileSync(0, "utf8").split("\\n")))');
  await user.sees("#findings", /Choose the problem/);
});

visit("a chosen file is tested, in Korean", async (user) => {
  await user.page.click("#test");
  await user.page.setInputFiles("#code-file", { name: "풀이.js", mimeType: "text/plain", buffer: Buffer.from(`\ufeff${WRONG.replaceAll("\n", "\r\n")}`) });
  await user.sees("#findings h3", /틀렸습니다/);
  await user.sees("#line", /7번째 줄/);
  assert(await user.page.evaluate(() => document.documentElement.scrollWidth <= innerWidth));
}, { locale: "ko-KR", viewport: { width: 390, height: 720 } });

visit("without Pyodide, the page gives the command", async (user) => {
  await user.test(read("examples/wrong.py"));
  await user.sees("#findings", /cannot run Python.*ricochet stress solution.py --problem programmers-169199/s);
}, { flags: [] });

visit("right Python passes, as a function and as a program", async (user) => {
  await user.test(read("examples/solutions/solution.py"));
  await user.sees("#findings h3", /Passed/);
  await user.test(read("crates/cli/tests/solutions/marbles.py"), "boj-13460");
  await user.sees("#findings h3", /Passed/);
}, onSite);

visit("Python's failures are told apart", async (user) => {
  await user.test("def solution(board):\n    return board[99]");
  await user.sees("#got", /line 2.*IndexError/s);
  await user.test("def solution(board)\n    return 0");
  await user.sees("#findings", /does not compile.*line 1/s);
  await user.test("import numpy\ndef solution(board):\n    return 0");
  await user.sees("#findings", /uses numpy/);
  await user.test("n, m = map(int, input().split())\nwhile True: print(n)", "boj-13460");
  await user.sees("#findings h3", /Wrong answer/);
  await user.test("import sys\nfor line in sys.stdin: pass\nprint(-1)\nexit()", "boj-13460");
  await user.sees("#got", "-1");
}, onSite);

for (const [extension, options] of [["js", {}], ["py", onSite], ["cpp", onSite]]) {
  visit(`LeetCode's method is called as it was submitted, in maze.${extension}`, async (user) => {
    await user.test(read(`crates/cli/tests/solutions/problems/maze.${extension}`), "leetcode-499");
    await user.sees("#findings h3", /Passed/);
  }, options);
}

visit("a wrong tie-break gets its line", async (user) => {
  await user.test(read("crates/cli/tests/solutions/problems/maze.js").replace("letter < old", "letter > old"), "leetcode-499");
  await user.verdict();
  await user.sees("#line", /Line 14/);
});
