// What the page tells, and whether it can be seen and heard.

import assert from "node:assert/strict";

import { visits } from "./harness.js";

const SINGLE = '["R..D", "....", "D.G."]';
const DEAD_END = '[".D..", "GR..", ".D.."]';
const TWELVE_TILTS = "7 7\n#######\n#...#.#\n#.....#\n##.#O.#\n#B.#..#\n#R#...#\n#######";
const HUGE = JSON.stringify(Array.from({ length: 100 }, (_, row) => (row === 0 ? "R" : row === 99 ? "G" : ".").padEnd(100, ".")));
const PHONE = { hasTouch: true, isMobile: true, viewport: { width: 390, height: 720 } };

const visit = visits();

const texts = (user, selector) => user.page.locator(selector).allTextContents();

/** Whether the middle of the element is on the screen, with nothing over it. */
const isInView = (user, selector) =>
  user.page.$eval(selector, (element) => {
    const { x, y, width, height, bottom } = element.getBoundingClientRect();
    return bottom <= innerHeight && element.contains(document.elementFromPoint(x + width / 2, y + height / 2));
  });

visit("each judge's answer is shown, and the limit of ten tilts is explained", async (user) => {
  await user.paste(TWELVE_TILTS);
  await user.sees("#optimum", 12);
  await user.sees("#over-limit", "Baekjoon 13460 allows 10 moves, so it expects -1.");
  await user.click("#export");
  assert.deepEqual(await texts(user, "#export-judges dt"), [...[13459, 13460, 15644, 15653].map((id) => `Baekjoon ${id}`), "Codetree, Two Candies"]);
  assert.deepEqual(await texts(user, "#export-judges dd"), ["0", "-1", "-1", "12", "-1"]);
  await user.press("Escape");

  await user.paste("3 5\n#####\n#ROB#\n#####");
  await user.sees("#optimum", 1);
  assert(await user.page.isHidden("#over-limit"));
  assert.deepEqual(await texts(user, "#judges dd"), ["1", "1", "1 …", "1", "1"]);
  assert.deepEqual(await texts(user, "#export-judges dd"), ["1", "1", "1\nR", "1", "1"]);
  await user.paste("R.G");
  assert.deepEqual(await texts(user, "#judges dd"), ["true", "2"]);
  await user.paste("1AC7+42+D9F61DB4+9C");
  assert(await user.page.isHidden("#judges"));
});

visit("a failed search says so, and can be tried again", async (user) => {
  const fail = () => user.page.route("**/api/solve", (route) => route.fulfill({ contentType: "application/json", body: "{" }));
  await fail();
  await user.paste(SINGLE);
  await user.sees("#optimum", "\\?");
  await user.click("#hint");
  await user.sees("#notice", /did not answer/);
  await user.page.unrouteAll();
  await user.click("#search-again");
  await user.sees("#optimum", 2);
  await user.sees("#shortest", 1);

  await fail();
  await user.press("R");
  await user.sees("#notice", /did not answer/);
  await user.page.unrouteAll();
  await user.click("#hint");
  await user.sees("#notice", /Hint: down/);
  assert(await user.page.isHidden("#search-again"));
}, { flags: [] });

visit("Hint is dimmed in a dead end", async (user) => {
  await user.paste(DEAD_END);
  await user.press("R", "U");
  await user.sees("#notice", /Dead end/);
  assert(await user.page.isDisabled("#hint"));
  await user.click("#restart");
  assert(await user.page.isEnabled("#hint"));
});

visit("the spoken text follows Undo, Redo and the language", async (user) => {
  await user.paste(SINGLE);
  await user.press("R");
  await user.sees("#spoken", "Robot: row 0, column 2");
  await user.press("z");
  await user.sees("#spoken", "Robot: row 0, column 0");
  await user.press("y");
  await user.click("#language");
  await user.sees("#spoken", "로봇: 0행 2열");
});

visit("code in a message is set as code", async (user) => {
  for (const [paste, code] of [["R..\n.X.\n..G", "X"], [`["R${".".repeat(100)}G"]`, "ricochet solve"]]) {
    await user.submit(paste);
    await user.sees("#open-message code", code);
    assert.doesNotMatch(await user.page.textContent("#open-message"), /`/);
  }
});

visit("the last step of the search speaks of dead ends only if it marks some", async (user) => {
  for (const [board, deadEnds, words] of [[SINGLE, "0", /from every one of them/], [DEAD_END, /^[1-9]/, /are dead ends/], ['["R..", ".G.", "..."]', /^[1-9]/, /never reached/]]) {
    await user.paste(board);
    await user.sees("#dead-ends", deadEnds);
    await user.click("button[data-mode=study]");
    await user.click("[data-lesson=search]");
    await user.press("End");
    await user.sees("#notice", words);
  }
});

for (const locale of ["en-GB", "ko-KR"]) {
  visit(`a phone shows the board, Undo and Hint at once (${locale})`, async (user) => {
    for (const puzzle of [SINGLE, TWELVE_TILTS, "1AC7+42+D9F61DB4+9C", HUGE]) {
      await user.paste(puzzle);
      await user.sees("#optimum", /\d/);
      await user.page.evaluate(() => scrollTo(0, 0));
      for (const part of ["#board", "#notice", "#undo", "#hint", "[data-way=R]"]) assert(await isInView(user, part), `${part} of ${puzzle}`);
      assert.equal(await user.page.evaluate(() => document.documentElement.scrollWidth), 390);
    }
  }, { ...PHONE, locale });
}

for (const [width, height, locale] of [[320, 568, "ko-KR"], [320, 568, "en-GB"], [667, 375, "en-GB"]]) {
  visit(`${width}×${height} has room for everything, with 44 px buttons (${locale})`, async (user) => {
    const misfits = () =>
      user.page.$$eval("button, select, summary, dialog", (all) => all.filter((it) => {
        const box = it.getBoundingClientRect();
        return it.checkVisibility() && (Math.min(box.width, box.height) < 43.9 || box.right > innerWidth || it.scrollWidth > it.clientWidth + 1);
      }).map((it) => it.id || it.textContent));
    assert.deepEqual(await misfits(), []);
    await user.paste("1AC7+42+D9F61DB4+9C");
    if (width > height) for (const part of ["#board", "#undo", "[data-way=R]"]) assert(await isInView(user, part), part);
    for (const button of ["[data-mode=edit]", "[data-mode=study]", "#open", "#test", "#tiles", "#export"]) {
      await user.click(`button${button}`);
      assert.deepEqual(await misfits(), [], button);
      assert.equal(await user.page.evaluate(() => document.documentElement.scrollWidth), width);
      await user.press("Escape");
    }
  }, { ...PHONE, viewport: { width, height }, locale });
}

visit("a large board zooms, follows its robot, and scrolls under a finger without being drawn on", async (user) => {
  assert(await user.page.isHidden("#zoom"));
  await user.paste(HUGE);
  while (await user.page.isEnabled("#zoom-in")) await user.click("#zoom-in");
  assert((await user.page.locator("#board > svg").boundingBox()).width >= 2400);
  assert(await isInView(user, "#board .piece"));
  await user.click("[data-way=R]");
  assert(await isInView(user, "#board .piece"));
  assert(await isInView(user, "#undo"));

  await user.click("button[data-mode=edit]");
  const bare = user.link();
  const screen = await user.page.context().newCDPSession(user.page);
  for (const [type, y] of [["touchStart", 380], ["touchMove", 330], ["touchMove", 200], ["touchEnd"]]) {
    await screen.send("Input.dispatchTouchEvent", { type, touchPoints: y ? [{ x: 200, y }] : [] });
  }
  await user.page.waitForFunction(() => document.querySelector("#board").scrollTop > 50);
  await user.settle();
  assert.equal(user.link(), bare);
  await user.page.touchscreen.tap(200, 250);
  await user.page.waitForURL(/D/);
  await user.press("-", "-", "-", "-");
  assert((await user.page.locator("#board > svg").boundingBox()).width < 390);
}, { ...PHONE, reducedMotion: "reduce" });
