// Making puzzles: generated, blank, drawn, and copied from a physical board.

import assert from "node:assert/strict";

import { visits } from "./harness.js";

const MULTI = '{"width":5,"height":5,"robots":{"red":[0,0]},"target":{"at":[4,4],"robot":"red"}}';

const visit = visits();

async function fill(user, fields) {
  for (const [selector, value] of Object.entries(fields)) await user.page.fill(selector, String(value));
}

async function layTiles(user) {
  await user.click("#tiles");
  for (const tile of [1, 10, 4, 7]) await user.click(`[aria-label="Tile ${tile}"]`);
}

visit("a level has the size and length asked for, one solution and no dead ends", async (user) => {
  await user.click("#open");
  await user.page.selectOption("#length", "exact");
  await fill(user, { "#new-rows": 7, "#new-columns": 9, "#exact": 7 });
  await user.page.check("#unique");
  await user.page.check("#no-dead-ends");
  await user.click("#generate");
  await user.sees("#title", /7×9/);
  await user.sees("#optimum", 7);
  await user.sees("#shortest", 1);
  await user.sees("#dead-ends", 0);
});

visit("a level that cannot be made says why, in the page's own terms", async (user) => {
  await user.click("#open");
  await user.page.selectOption("#family", "multi");
  await user.page.check("#no-dead-ends");
  await user.click("#generate");
  await user.sees("#level-message", /dead ends/);
  assert.doesNotMatch(await user.page.textContent("#level-message"), /--|`/);
  await user.page.uncheck("#no-dead-ends");
  await user.click("#generate");
  await user.sees("#title", /Board game · 16×16/);
});

visit("a blank board of each kind opens in the editor", async (user) => {
  for (const [kind, link] of [
    ["single", "single:R..../...../...../....G"],
    ["marbles", "marbles:#####/#R.B#/#..O#/#####"],
    ["multi", '"blocked":[],"walls":[],"robots":{"red":[0,0],"green":[0,4],"blue":[3,4],"yellow":[3,0]}'],
  ]) {
    await user.click("#open");
    await user.page.selectOption("#family", kind);
    await fill(user, { "#new-rows": 4, "#new-columns": 5 });
    await user.click("#blank");
    await user.page.waitForURL(new RegExp(`;${kind}:[^D]*$|;multi:`));
    assert(user.link().includes(link), user.link());
    assert(await user.page.isVisible("#tools"));
  }
});

visit("Clear leaves the pieces, the goal and a border, and can be undone", async (user) => {
  await user.paste("5 6\n######\n#R..B#\n#.##.#\n#..O##\n######");
  const drawn = user.link();
  await user.click("button[data-mode=edit]");
  await user.click("#clear");
  assert.equal(user.link(), "#v1;marbles:######/#R..B#/#....#/#..O.#/######");
  await user.click("#undo");
  assert.equal(user.link(), drawn);
  await user.paste("1AC7+42+D9F61DB4+9C");
  await user.click("button[data-mode=edit]");
  await user.click("#clear");
  assert.match(user.link(), /"blocked":\[\],"walls":\[\],"robots"/);
});

visit("stepping the size down and up keeps the drawing", async (user) => {
  const drawn = user.link();
  await user.click("button[data-mode=edit]");
  await user.page.focus("#rows");
  await user.press("D", "D", "D", "Tab", "D", "D");
  await user.sees("#title", /7×8/);
  await user.press("U", "U", "Shift+Tab", "U", "U", "U");
  assert.equal(user.link(), drawn);
});

visit("a wall dragged from a corner follows the drag", async (user) => {
  await user.paste(MULTI);
  await user.click("button[data-mode=edit]");
  await user.click("#tools [value=wall]");
  for (const [down, across] of [[0, 0], [0.1, -0.05], [-0.05, 0.1]]) {
    for (const [end, walls] of [
      [[1.5, 3.6], '[[1,2,"S"],[1,3,"S"]]'],
      [[3.6, 1.5], '[[2,1,"E"],[3,1,"E"]]'],
      [[1.5, 1.85], '[[1,2,"S"]]'],
      [[1.6, 0.4], '[[1,1,"S"]]'],
    ]) {
      await user.drag([1.5 + down, 1.5 + across], end);
      assert(user.link().includes(`"walls":${walls}`), user.link());
      await user.press("z");
    }
  }
});

visit("a tile is laid once, and a double click lays one", async (user) => {
  await user.click("#tiles");
  for (const [i, tile] of [1, 10, 4, 7].entries()) {
    await user.page.dblclick(`[aria-label="Tile ${tile}"]`, { delay: 40 * i });
    await user.settle();
    if (i === 3) break;
    assert.equal(await user.page.locator("#picked svg").count(), i + 1);
    assert.equal(await user.page.locator("#tile-list button").count(), 12 - 4 * i);
    assert(await user.page.isHidden(`[aria-label="Tile ${tile}"]`));
  }
  assert.match(user.link(), /^#v1;game:1A47\+4.\+000FFFF0\+/);
  await user.sees("#notice", /^Red:/);
});

visit("a robot takes a corner from one that is not yet placed, and one that is placed can be corrected", async (user) => {
  await layTiles(user);
  await user.drag([15, 15]);
  await user.sees("#notice", /^Green:/);
  await user.drag([15, 15]);
  await user.sees("#notice", /^Red:/);
  await user.drag([5, 5]);
  await user.click('#tools [value="piece:red"]');
  await user.drag([15, 15]);
  await user.sees("#notice", /^Green:/);
  for (const cell of [[0, 15], [15, 0], [3, 3]]) await user.drag(cell);
  assert.match(user.link(), /\+FF0FF033\+/);
  await user.sees("#notice", /cell to aim for/);
});

visit("Undo asks again for the robot that it took back", async (user) => {
  await layTiles(user);
  for (const cell of [[0, 0], [2, 2], [3, 3], [4, 4]]) await user.drag(cell);
  for (const robot of ["Yellow", "Blue", "Green", "Red"]) {
    await user.click("#undo");
    await user.sees("#notice", new RegExp(`^${robot}:`));
  }
  await user.click("#redo");
  await user.drag([5, 5]);
  await user.sees("#notice", /^Blue:/);
  assert.match(user.link(), /\+0055FFF0\+/);
});

visit("an obstacle that is taken off gives back its walls and its target", async (user) => {
  await user.paste("1AC7+42+D9F61DB4+9C");
  const whole = user.link();
  const other = await user.page.$$eval("#target option:not(:checked)", (options) => options[0].value.split(",").map(Number));
  await user.click("button[data-mode=edit]");
  await user.click("#tools [value=block]");
  for (const cell of [other, [0, 0], other, [0, 0]]) await user.drag(cell);
  assert.equal(user.link(), whole);
});

visit("a removed robot's targets are not offered", async (user) => {
  await user.paste("1AC7+42+D9F61DB4+9C");
  await user.click("button[data-mode=edit]");
  await user.click('#tools [value="piece:yellow"]');
  await user.click("#remove-robot");
  const names = await user.page.locator("#target option").allTextContents();
  assert(names.length === 13 && !names.some((name) => name.includes("Yellow")), String(names));
});

visit("generating shows its progress, can be stopped, and refuses what cannot exist", async (user) => {
  await user.click("#open");
  await user.page.selectOption("#length", "exact");
  for (const [family, side, length, words] of [["ice", 10, 1, /shorter than 2/], ["single", 3, 9, /more than 8 moves/]]) {
    await user.page.selectOption("#family", family);
    await fill(user, { "#new-rows": side, "#new-columns": side, "#exact": length });
    await user.click("#generate");
    await user.sees("#level-message", words);
  }
  await fill(user, { "#exact": 8 });
  await user.click("#generate");
  await user.sees("#generating", /1 s/);
  await user.click("#generate");
  await user.sees("#generate", "Generate");
});
