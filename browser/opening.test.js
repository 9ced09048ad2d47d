// The first screen, and pastes of more than one sound puzzle.

import assert from "node:assert/strict";

import { visits } from "./harness.js";

const visit = visits();
const SWERC = "2 5 4 5\n.2...\n...W.\nWWW..\n.X.1.";

visit("the first screen offers three ways in, and each problem with a sample", async (user) => {
  await user.click("#way-paste");
  assert(await user.page.isVisible("#paste"));
  await user.press("Escape");
  await user.click("#way-test");
  await user.page.waitForSelector("#code");
  await user.press("Escape");
  await user.click("#way-play");
  assert(await user.page.isHidden("#welcome"));
  await user.click("#boj-13460 summary");
  await user.sees("#boj-13460", /or -1 if 10 are not enough.*Sample output/s);
  await user.click("#language");
  await user.sees("#boj-13460", /빨간 구슬/);
  await user.click("#boj-13460 button >> nth=0");
  await user.sees("#optimum", await user.page.textContent("#boj-13460 pre >> nth=1"));
});

visit("a solver that fails to load says so, and a retry opens the link", async (user, _, site) => {
  let release;
  const held = new Promise((resolve) => (release = resolve));
  await user.page.route(/api\/|engine_bg/, (route) => held.then(() => route.fulfill({ contentType: "application/json", body: "{" })));
  await user.page.goto(`${site.address}?again#v1;single:R..D/..../D.G.`);
  await user.sees("#startup-text", /Loading/);
  release();
  await user.sees("#startup-text", /did not answer/);
  await user.page.unrouteAll();
  await user.click("#retry");
  await user.sees("#optimum", 2);
}, { serviceWorkers: "block" });

visit("several puzzles are listed with their answers, and played in turn", async (user) => {
  const level = (name, board, answer) => JSON.stringify({ name, board, answer });
  await user.paste([level("<b>One", ["R.G", "..."], 1), level("Bad", ["R.G", ".X."], 1), level("Two", ["R..", "..G"], 5)].join("\n"));
  await user.sees("#pack-list", /<b>One1, as stated.*Puzzle 2: .*X.*Two2, but 5 is stated/s);
  await user.press("R");
  await user.click("#next-level");
  await user.sees("#optimum", 2);
  await user.page.reload();
  await user.sees("#pack-list [aria-pressed=true]", /Two2/);
});

visit("a move limit holds, also in a link", async (user, open) => {
  await user.paste(SWERC);
  for (const visitor of [user, await open(user.page.url())]) {
    await visitor.sees("#optimum", "none");
    await visitor.sees("#judges dd", "NO SOLUTION");
    await visitor.sees("#notice", /limit of 5 moves/);
  }
  await user.paste(SWERC.replace("4 5", "4 6"));
  await user.sees("#optimum", 6);
});

visit("an error names its cell and comes into view, and the paste outlives a reload", async (user) => {
  const rows = Array.from({ length: 60 }, (_, row) => ({ 0: "R..", 50: "..X", 59: "..G" })[row] ?? "...").join("\n");
  await user.submit(`Input:\n${rows}`);
  await user.sees("#open-message", /row 51, column 3 of the board/);
  assert(await user.page.$eval("#paste", (field) => field.scrollTop > field.scrollHeight / 2));
  await user.page.fill("#paste", "R..\n.D");
  await user.page.reload();
  await user.click("#open");
  assert.equal(await user.page.inputValue("#paste"), "R..\n.D");
});
