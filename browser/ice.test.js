// Levels on ice: playing them, drawing them, and their links.

import assert from "node:assert/strict";

import { visits } from "./harness.js";

const LEGEND = "legend: wall=# start=S exit=E grip=x pit=O down=v up=^\n";

const visit = visits();

const pick = (user, tool) => user.click(`#tools >> text="${tool}"`);

visit("sand stops the robot, a pit loses, and an exit wins", async (user) => {
  await user.paste(`${LEGEND}S.x.O\n#...#\n..E..`);
  await user.sees("#title", /Ice · 3×5/);
  await user.sees("#optimum", 2);
  await user.press("R", "R");
  await user.sees("#notice", /fell/);
  await user.click("#undo");
  await user.press("D");
  await user.sees("#notice", /2/);
  assert.match(user.link(), /;R,D$/);
});

visit("falling off the edge without sliding loses, and so does a loop", async (user) => {
  for (const [level, key] of [["edge: pit\nS.E", "U"], ["Sv#\n.^E", "R"]]) {
    await user.paste(LEGEND + level);
    await user.press(key);
    await user.sees("#notice", /fell, or will never stop/);
  }
});

visit("every tile can be laid and taken off, and the optimum follows", async (user) => {
  await user.click("#open");
  await user.page.selectOption("#family", "ice");
  await user.page.fill("#new-rows", "3");
  await user.page.fill("#new-columns", "4");
  await user.click("#blank");
  await user.sees("#optimum", 2);
  await pick(user, "Arrow ↓");
  await user.drag([0, 3]);
  await user.sees("#optimum", 1);
  for (const [tool, ...cells] of [["Sand", [0, 0], [1, 0]], ["Pit", [1, 1], [1, 2]], ["Goal", [1, 0]], ["Exit", [2, 3]], ["Pit", [1, 2]]]) {
    await pick(user, tool);
    await user.drag(...cells);
  }
  await user.page.selectOption("#edge", "pit");
  await user.settle();
  assert(user.link().startsWith("#v1;ice:pit:0,0:x..v/gO../....:"), user.link());
  await pick(user, "Goal");
  await user.drag([1, 0]);
  assert(user.link().startsWith("#v1;ice:pit:0,0:x..v/gO../....:"), user.link());
  await user.sees("#rules", /off the edge/);
});

visit("a legend with `;`, `/`, `#` and a space survives a link", async (user) => {
  const level = "legend: wall=# start=; exit=/ floor=space grip=:\nsize: 2x3\n;: \n#/ \n";
  await user.paste(level);
  await user.press("R");
  const address = user.page.url();
  await user.page.goto("about:blank");
  await user.page.goto(address);
  await user.settle();
  await user.sees("#optimum", 2);
  assert.match(user.link(), /;R$/);
  await user.click("#export");
  assert.equal(await user.page.inputValue("#input"), level);
});

visit("a level in other characters is told how to give its legend", async (user) => {
  await user.submit("S..0...\n.....0.\n0.F....");
  await user.sees("#open-message", /legend: wall=0 start=S exit=F/);
});

visit("a new level on ice has its tiles, and its search can be shown", async (user) => {
  await user.click("#open");
  await user.page.selectOption("#family", "ice");
  await user.click("#generate");
  await user.sees("#title", /Ice · 10×10/);
  for (const tile of ["grip", "pit", "turn", "exit"]) assert(await user.page.locator(`#board .${tile}`).count());
  await user.click("[data-mode=study]");
  await user.click("[data-lesson=search]");
  await user.page.waitForSelector("#board .distance");
});

visit("gems, a key and a crate change the board as they are played, and come back with undo", async (user) => {
  await user.paste("legend: wall=# start=S exit=E gem=* key=K door=D crate=C\nS*K.C.\n###.##\n###D##\n###E##");
  await user.sees("#optimum", 2);
  const shown = () => Promise.all(["gem", "key", "door"].map((tile) => user.page.locator(`#board .${tile}`).count()));
  assert((await shown()).every(Boolean));
  await user.press("R");
  assert.deepEqual(await shown(), [0, 0, 0]);
  await user.click("#undo");
  assert((await shown()).every(Boolean));
  await user.press("R", "D");
  await user.sees("#notice", /2/);
});

visit("the generator finishes the cells that are painted free, and no others", async (user) => {
  await user.paste("R....D\n......\n......\n......\n......\nD...G.");
  await user.click("[data-mode=edit]");
  await pick(user, "Free cell");
  for (const row of [1, 2, 3, 4]) await user.drag([row, 0], [row, 1], [row, 2], [row, 3], [row, 4], [row, 5]);
  await user.page.fill("#finish-moves", "5");
  await user.click("#finish");
  await user.sees("#optimum", 5);
  assert.match(user.link(), /^#v1;single:R\.{4}D(\/[.D]{6}){4}\/D\.{3}G\.$/);
});
