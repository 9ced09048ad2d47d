// A night of the board game: rounds, their score, the optional rules and the game ID.

import assert from "node:assert/strict";

import { visits } from "./harness.js";

const GAME = "1AC7+42+D9F61DB4+9C";
const SMALL = '{"width":4,"height":3,"robots":{"red":[0,2],"blue":[2,1]},"target":{"at":[0,3],"robot":"red"}}';

const visit = visits();

async function followHints(user) {
  while (!(await user.page.isVisible("#next-round"))) {
    await user.click("#hint");
    await user.sees("#notice", /Hint/);
    const [, way] = (await user.page.textContent("#notice")).match(/Hint: \w+ (\w+)/);
    await user.click(`.pad [aria-label=${way}]`);
  }
}

const score = (user) =>
  user.page.$$eval("#rounds :is(tbody, tfoot) tr", (rows) => rows.map((row) => [...row.cells].slice(1).map((cell) => cell.textContent).join(" ")));
const robots = (user) => user.page.$$eval("#board .piece", (pieces) => pieces.map((piece) => piece.getAttribute("transform")));

visit("rounds keep a score, through Undo and a reload", async (user) => {
  await user.paste('{"width":4,"height":4,"robots":{"red":[0,0]},"target":{"at":[0,3],"robot":"red"}}');
  await user.sees("#optimum", 1);
  assert(await user.page.isHidden("#rounds"));
  await user.press("D", "R", "U");
  assert.deepEqual(await score(user), ["3 1 +2", "3 1 +2"]);
  await user.click("#next-round");
  await user.sees("#notice", /cell to aim for/);
  await user.drag([3, 0]);
  await user.sees("#optimum", 2);
  await user.press("D", "L");
  await user.click("#next-round");
  const both = ["3 1 +2", "2 2 +0", "5 3 +2"];
  assert.deepEqual(await score(user), both);
  await user.press("z", "z");
  assert.deepEqual(await score(user), ["3 1 +2", "3 1 +2"]);
  await user.press("y", "y");
  await user.page.reload();
  await user.settle();
  assert.deepEqual(await score(user), both);
  await user.paste(GAME);
  assert(await user.page.isHidden("#rounds"));
});

visit("a won round keeps its score under Edit", async (user) => {
  await user.paste(SMALL);
  await user.sees("#optimum", 1);
  await user.press("R");
  await user.click("button[data-mode=edit]");
  assert.deepEqual(await score(user), ["1 1 +0", "1 1 +0"]);
});

visit("a target picked after a win leaves the robots; before one, it says that they go back", async (user) => {
  await user.paste(GAME);
  const start = await robots(user);
  await user.press("U");
  await user.page.selectOption("#target", { label: "Vortex" });
  await user.sees("#notice", /back at the start/);
  assert.deepEqual(await robots(user), start);
  await user.click("#undo");
  await user.click("#restart");
  await followHints(user);
  const end = await robots(user);
  await user.page.selectOption("#target", { label: "Vortex" });
  await user.sees("#notice", /robots stay/);
  await user.sees("#count", 0);
  assert.deepEqual(await robots(user), end);
  assert.deepEqual(await score(user), ["6 6 +0", "6 6 +0"]);
});

visit("Export gives the game ID of a physical board, and of no other", async (user) => {
  await user.paste(`#v1;game:${GAME},diagonals,must-turn`);
  await user.click("#export");
  await user.click("#copy-id");
  await user.sees("#export-status", /Copied/);
  assert.equal(await user.page.evaluate(() => navigator.clipboard.readText()), GAME);
  await user.press("Escape");
  await user.paste(SMALL);
  await user.click("#export");
  assert(await user.page.isHidden("#copy-id"));
}, { permissions: ["clipboard-read", "clipboard-write"] });

visit("no-rebound holds in play, in hints and in a link", async (user, open) => {
  await user.paste(SMALL);
  await user.click("button[data-mode=edit]");
  await user.click("#no-rebound");
  const friend = await open(user.page.url());
  await friend.sees("#rules", /No rebound/);
  await friend.press("L", "R");
  await friend.sees("#count", 1);
  await friend.click("#hint");
  await friend.sees("#notice", /Hint: (Red down|Blue)/);
  await followHints(friend);
  await friend.sees("#notice", /It can be done in 1/);
});

visit("no-rebound joins the other rules of a game ID", async (user, open) => {
  await user.paste(`#v1;game:${GAME},diagonals`);
  await user.click("button[data-mode=edit]");
  await user.click("#no-rebound");
  assert.equal(user.link(), `#v1;game:${GAME},diagonals,no-rebound`);
  await user.click("#must-turn");
  assert.equal(user.link(), `#v1;game:${GAME},diagonals,must-turn,no-rebound`);
  const friend = await open(user.page.url());
  await friend.sees("#rules", /must turn at least once.*No rebound/);
  await friend.press("U", "D");
  await friend.sees("#notice", "Under no-rebound, a robot must turn after each of its moves.");
  assert(await friend.page.isDisabled("[data-way=D]"));
  await friend.press("z");
  await followHints(friend);
  await friend.sees("#notice", /the fewest possible/);
});
