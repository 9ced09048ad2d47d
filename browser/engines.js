// Opens, solves, plays, shares and tests in Firefox and WebKit, which Playwright cannot drive.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import path from "node:path";
import { test } from "node:test";

import { Builder, By, Key } from "selenium-webdriver";
import { DriverService } from "selenium-webdriver/remote/index.js";

import { host, ROOT, SITE } from "./hosts.js";

const ENGINES = {
  Firefox: ["geckodriver", { browserName: "firefox", "moz:firefoxOptions": { prefs: { "intl.accept_languages": "en" } } }],
  WebKit: ["WebKitWebDriver", { browserName: "MiniBrowser" }],
};

for (const [engine, [program, capabilities]] of Object.entries(ENGINES)) {
  test(`${engine} opens, solves, plays, shares and tests`, async (t) => {
    const site = await host();
    const service = new DriverService.Builder(program).setLoopback(true).build();
    let browser = null;
    t.after(async () => {
      await browser?.quit();
      await Promise.all([service.kill(), site.stop()]);
    });
    browser = await new Builder().usingServer(await service.start()).withCapabilities(capabilities).build();
    await browser.manage().window().setRect({ width: 1200, height: 1000 });

    const element = (id) => browser.findElement(By.id(id));
    const textOf = (id) => browser.executeScript("return document.getElementById(arguments[0]).textContent", id);
    const sees = (id, text) =>
      browser.wait(async () => text.test(await textOf(id)), 180_000).catch(async () => assert.fail(`#${id} says "${await textOf(id)}", not ${text}`));
    const fill = (id, text) => browser.executeScript("document.getElementById(arguments[0]).value = arguments[1]", id, text);
    const press = (key) => element("board").sendKeys(key);

    await browser.get(site.address);
    await sees("optimum", /^12$/);
    for (const [text, optimum] of [["146F+43+CEC7FEB5+A8", /^16$/], ['["R..D", "....", "D.G."]', /^2$/]]) {
      await element("open").click();
      await fill("paste", text);
      await element("read").click();
      await sees("optimum", optimum);
    }
    await press(Key.ARROW_RIGHT);
    await sees("count", /^1$/);

    await element("export").click();
    await element("copy-link").click();
    await sees("export-status", /Copied/);
    await browser.get(`${site.address}?again`);
    await sees("optimum", /^12$/);
    await element("open").click();
    await element("paste").sendKeys(Key.chord(Key.CONTROL, "v"));
    const link = await element("paste").getProperty("value");
    assert(link.startsWith(`${site.address}#v1;`), link);
    await browser.get(link);
    await sees("count", /^1$/);
    await press(Key.ARROW_DOWN);
    await sees("notice", /Solved in 2/);

    const read = (name) => readFileSync(path.join(ROOT, name), "utf8");
    const solutions = [
      ["function solution(board) {\n  return board[99][0];\n}", /Crashed.*Line 2:/s],
      [read("examples/solutions/solution.js"), /Passed/],
      [read("examples/wrong.py"), SITE ? /Wrong answer.*Line \d+/s : /cannot run Python/],
    ];
    await element("test").click();
    for (const [source, findings] of solutions) {
      await browser.wait(() => browser.executeScript("return Boolean(document.getElementById('code'))"), 30_000);
      await browser.executeScript(`document.getElementById("code").focus();
        document.execCommand("selectAll");
        document.execCommand("insertText", false, arguments[0]);`, source);
      await element("run-test").click();
      await sees("findings", findings);
    }
  });
}
