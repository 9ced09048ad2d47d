// Opening, editing, playing and sharing puzzles.

import assert from "node:assert/strict";
import { readFile } from "node:fs/promises";

import { visits } from "./harness.js";

const SINGLE = 'print(solution(["R..D", "....", "D.G."]))';
const MARBLES = "5 6\n######\n#R..B#\n#.##.#\n#..O##\n######";
const MULTI = '{"width":4,"height":4,"robots":{"red":[0,0],"blue":[3,3]},"target":{"at":[3,2],"robot":"red"}}';
const RECORD = "7650+42+E2302B12+C9";

const visit = visits();

const FAMILIES = [
  {
    kind: "single", text: SINGLE, before: 2, after: 3, judge: /^\["RD\.D", /,
    edit: (user) => user.drag([0, 1]).then(() => user.drag([2, 2], [2, 3])),
    edited: "single:RD.D/..../D..G", keys: ["D", "R", "D"], hint: /Hint: right/,
  },
  {
    kind: "marbles", text: MARBLES, before: 2, after: 3, judge: /^5 6\n######\n/,
    edit: (user) => user.drag([1, 1], [1, 2]),
    edited: "marbles:######/#.R.B#/#.##.#/#..O##/######", keys: ["L", "D", "R"], hint: /Hint: down/,
  },
  {
    kind: "multi", text: MULTI, before: 2, after: 3, judge: /"walls":\[\[1,0,"S"\]\]/,
    edit: (user) => user.click("#tools [value=wall]").then(() => user.drag([1.5, 0])),
    edited: '"walls":[[1,0,"S"]]', keys: ["2", "U", "1", "R", "D"], hint: /Hint: Red right/,
  },
];

for (const family of FAMILIES) {
  visit(`${family.kind}: paste, edit, take a hint, win and reopen the link`, async (user, open) => {
    await user.paste(family.text);
    await user.sees("#optimum", family.before);
    await user.click("button[data-mode=edit]");
    await family.edit(user);
    assert(user.link().includes(family.edited), user.link());
    await user.sees("#optimum", family.after);
    await user.click("button[data-mode=play]");
    const { keys } = family;
    const first = keys.findIndex((key) => "UDLR".includes(key)) + 1;
    await user.press(...keys.slice(0, first));
    assert.equal(await user.page.locator("#board .arrow").count(), 0);
    await user.click("#hint");
    await user.sees("#notice", family.hint);
    assert(await user.page.locator("#board .arrow").count() > 0);

    const friend = await open(user.page.url());
    await friend.sees("#count", 1);
    await friend.sees("#optimum", family.after);
    await friend.press(...keys.slice(first));
    await friend.sees("#notice", /Solved in 3, the fewest/);
    await friend.press("z", "z", "z");
    await friend.sees("#count", 0);
    await friend.press("y");
    await friend.sees("#count", 1);
    await friend.click("#export");
    assert.match(await friend.page.inputValue("#input"), family.judge);
  });
}

visit("every link of the first release opens", async (_, open) => {
  const lines = await readFile(new URL("../crates/cli/tests/saved/links.jsonl", import.meta.url), "utf8");
  for (const { link, moves, optimum, view } of lines.trim().split("\n").map((line) => JSON.parse(line))) {
    const user = await open(link);
    await user.sees("#title", new RegExp(`${view.rows}×${view.columns}$`));
    await user.sees("#count", moves.length);
    await user.sees("#optimum", optimum ?? "none");
  }
});

visit("back and reload lose nothing", async (user) => {
  await user.paste(SINGLE);
  await user.press("R");
  const played = user.link();
  await user.paste(MARBLES);
  await user.page.goBack();
  await user.sees("#title", /One robot/);
  await user.page.reload();
  await user.sees("#count", 1);
  assert.equal(user.link(), played);
});

visit("a dead end and a loss are announced", async (user) => {
  await user.paste('[".D..", "GR..", ".D.."]');
  await user.press("R", "U");
  await user.sees("#notice", /Dead end/);
  await user.paste("3 6\n######\n#RB.O#\n######");
  await user.sees("#notice", /no solution/);
  await user.press("R");
  await user.sees("#notice", /Blue fell/);
});

visit("the solution and the search are shown step by step", async (user) => {
  await user.sees("#shortest", 1);
  await user.click("button[data-mode=study]");
  assert.equal(await user.page.locator("#solution li, #board .arrow").count(), 0);
  await user.click("[data-lesson=solution]");
  await user.press("R", "R");
  await user.sees("#notice", "Move 2 of 12: down");
  assert.equal(await user.page.locator("#board .arrow").count(), 2);
  await user.click("[data-lesson=search]");
  await user.press("R", "R", "R");
  assert.equal(await user.page.locator("#board .distance").count(), 5);
  await user.press("End", "L");
  await user.sees("#notice", /so the answer is 12/);
});

visit("a physical board is copied and played for two rounds", async (user) => {
  await user.click("#tiles");
  for (const tile of [1, 10, 12, 7]) await user.click(`[aria-label="Tile ${tile}"]`);
  for (const cell of [[13, 9], [15, 6], [1, 13], [11, 4], [9, 12]]) await user.drag(cell);
  assert.equal(user.link(), "#v1;game:1AC7+42+D9F61DB4+9C,diagonals");
  await user.click("button[data-mode=play]");
  while (!(await user.page.isVisible("#next-round"))) {
    await user.click("#hint");
    await user.sees("#notice", /Hint/);
    const [, way] = (await user.page.textContent("#notice")).match(/Hint: \w+ (\w+)/);
    await user.click(`.pad [aria-label=${way}]`);
  }
  await user.click("#next-round");
  await user.page.selectOption("#target", { label: "Vortex" });
  await user.settle();
  assert.match(user.link(), /^#v1;game:1AC7\+4F\+....9C..\+..,diagonals$/);
  await user.sees("#optimum", /^\d+$/);
});

visit("the keyboard alone edits, and a drag is one step to undo", async (user) => {
  await user.paste(MULTI);
  await user.page.press("button[data-mode=edit]", "Enter");
  await user.settle();
  await user.press("D", "R", "Enter", "D", "Shift+ArrowRight");
  const typed = user.link();
  assert(typed.includes('"blocked":[[1,1]],"walls":[[2,1,"E"]]'), typed);
  await user.drag([0, 1], [0, 3]);
  assert(user.link().includes("[[0,1],[0,2],[0,3],[1,1]]"), user.link());
  await user.press("z");
  assert.equal(user.link(), typed);
  await user.page.fill("#rows", "3");
  await user.press("Tab");
  await user.sees("#title", /3×4/);
});

visit("bad input is pointed at, and stays text", async (user, open) => {
  await user.submit("R..\n.X.\n..G");
  await user.sees("#open-message", /Line 2, column 2: unknown cell/);
  assert.equal(await user.page.$eval("#paste", (box) => box.value.slice(box.selectionStart, box.selectionEnd)), "X");
  await user.submit(MULTI.replace("blue", "<b>x</b>"));
  await user.sees("#open-message", /<b>x<\/b>/);
  assert.equal(await user.page.locator("b").count(), 0);
  await user.submit(`["R${".".repeat(100)}G"]`);
  await user.sees("#open-message", /up to 100 rows/);
  await (await open("#v1;nonsense")).sees("#notice", /link is damaged/);
  await (await open("#v2;single:RG")).sees("#notice", /another version/);
});

visit("a search that hits its limit leaves the page playable", async (user) => {
  await user.paste(RECORD);
  await user.sees("#notice", /time limit/);
  await user.sees("#optimum", /≥ \d+/);
  await user.press("U");
  await user.sees("#count", 1);
  await user.press("h");
  await user.sees("#notice", /without a hint/);
}, { flags: ["--time-limit", "0"] });

visit("a level is generated, copied and downloaded", async (user) => {
  await user.click("#open");
  await user.page.selectOption("#family", "marbles");
  await user.click("#generate");
  await user.sees("#title", /Two marbles/);
  await user.sees("#optimum", /^[6-9]$/);
  await user.click("#export");
  await user.click("#copy-input");
  await user.sees("#export-status", /Copied/);
  assert.match(await user.page.evaluate(() => navigator.clipboard.readText()), /^10 10\n#{10}\n/);
  await user.page.selectOption("#subject", "solution");
  for (const [format, magic] of [["svg", "<svg"], ["png", "\x89PNG"], ["gif", "GIF8"]]) {
    const [download] = await Promise.all([user.page.waitForEvent("download"), user.click(`[data-format=${format}]`)]);
    assert.equal((await readFile(await download.path(), "latin1")).slice(0, 4), magic);
  }
}, { permissions: ["clipboard-read", "clipboard-write"] });

visit("a phone in Korean plays by swipe and tap", async (user) => {
  await user.paste(SINGLE);
  const { x, y } = await user.page.locator("#board .piece").boundingBox();
  const screen = await user.page.context().newCDPSession(user.page);
  for (const [type, ...touchPoints] of [["touchStart", { x, y }], ["touchMove", { x: x + 80, y }], ["touchEnd"]]) {
    await screen.send("Input.dispatchTouchEvent", { type, touchPoints });
  }
  await user.sees("#count", 1);
  await user.drag([2, 2]);
  await user.sees("#notice", /2번 만에 성공/);
  assert(await user.page.evaluate(() => document.documentElement.scrollWidth <= innerWidth));
  await user.click("#language");
  await user.sees("#notice", /Solved in 2/);
}, { locale: "ko-KR", hasTouch: true, viewport: { width: 360, height: 740 } });
