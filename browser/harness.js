// Starts a browser, and wraps a page in what a user does with it.

import assert from "node:assert/strict";
import { existsSync } from "node:fs";
import path from "node:path";
import { after, before, test } from "node:test";

import { chromium } from "playwright-core";

import { host, serve, SITE } from "./hosts.js";

const KEYS = { U: "ArrowUp", D: "ArrowDown", L: "ArrowLeft", R: "ArrowRight" };

export function launch() {
  const found = (process.env.PATH ?? "").split(path.delimiter).map((folder) => path.join(folder, "chromium"));
  const executablePath = process.env.CHROMIUM ?? found.find(existsSync);
  assert(executablePath, "put chromium on the PATH, or name a browser in CHROMIUM");
  return chromium.launch({ executablePath, args: ["--disable-gpu", "--disable-quic"] });
}

/**
 * Gives a file its `visit`: a test in a fresh profile, which fails on any console error.
 * With `flags`, even none, it is a test of `ricochet serve` alone. `start` gives it a host of its own.
 */
export function visits() {
  let browser, usual;
  before(async () => ([usual, browser] = await Promise.all([host(), launch()])));
  after(() => Promise.all([usual?.stop(), browser?.close()]));
  return (title, steps, { flags, start = flags && (() => serve(...flags)), skip = flags && Boolean(SITE), ...options } = {}) =>
    test(title, { skip }, async (t) => {
      const site = start ? await start() : usual;
      const context = await browser.newContext({ locale: "en-GB", viewport: { width: 1200, height: 900 }, ...options });
      t.after(() => context.close());
      if (start) t.after(site.stop);
      const visitors = [];
      const open = async (address) => {
        const visitor = new Visitor(await context.newPage(), site.address);
        visitors.push(visitor);
        await visitor.page.goto(new URL(address, site.address).href);
        await visitor.settle();
        return visitor;
      };
      await steps(await open(""), open, site);
      assert.deepEqual(visitors.flatMap((visitor) => visitor.faults), []);
    });
}

export class Visitor {
  /** Anything logged as an error, thrown, or asked of another site. */
  faults = [];

  constructor(page, origin) {
    this.page = page;
    page.setDefaultTimeout(30_000);
    page.on("console", (message) => message.type() === "error" && !/^(about|data|solution)|sandbox/.test(message.location().url) && this.faults.push(message.text()));
    page.on("pageerror", (error) => this.faults.push(String(error)));
    page.on("request", (request) => request.url().includes(new URL(origin).origin) || request.url().startsWith("data:") || this.faults.push(request.url()));
  }

  /** Waits until every action so far is done. */
  async settle() {
    await this.page.waitForSelector("body[aria-busy=false]");
  }

  async click(selector) {
    await this.page.click(selector);
    await this.settle();
  }

  async press(...keys) {
    for (const key of keys) await this.page.keyboard.press(KEYS[key] ?? key);
    await this.settle();
  }

  /** Waits until the element's text matches, or is exactly the string. */
  async sees(selector, text) {
    const hasText = text instanceof RegExp ? text : new RegExp(`^${text}$`);
    await this.page.locator(selector, { hasText }).waitFor().catch(async () => {
      assert.fail(`${selector} says "${await this.page.textContent(selector)}", not ${hasText}`);
    });
  }

  async submit(text) {
    if (!(await this.page.isVisible("#paste"))) await this.page.click("#open");
    await this.page.fill("#paste", text);
    await this.page.click("#read");
  }

  async paste(text) {
    await this.submit(text);
    await this.page.waitForSelector("#paste", { state: "hidden" });
    await this.settle();
  }

  /** Pastes a solution into "Test my code", and waits for its first findings. */
  async test(source, problem = "") {
    if (!(await this.page.isVisible("#test-dialog"))) await this.page.click("#test");
    await this.page.fill("#code", source);
    await this.page.selectOption("#code-problem", problem);
    await this.page.click("#run-test");
    await this.page.waitForSelector("#findings", { timeout: 240_000 });
  }

  async verdict() {
    await this.page.waitForSelector("#findings", { timeout: 240_000 });
    await this.page.waitForSelector("#test-progress", { state: "hidden", timeout: 240_000 });
  }

  /** Presses the mouse on the first `[row, column]`, and lifts it on the last. Halves lie on grid lines. */
  async drag(...cells) {
    for (const [i, [row, column]] of cells.entries()) {
      // Found and measured in one go, since every edit replaces the drawing.
      const { x, y } = await this.page.evaluate((point) => {
        const matrix = document.querySelector("#board > svg").getScreenCTM();
        return new DOMPoint(...point).matrixTransform(matrix).toJSON();
      }, [40 * column + 20, 40 * row + 20]);
      await this.page.mouse.move(x, y, { steps: 3 });
      if (i === 0) await this.page.mouse.down();
    }
    await this.page.mouse.up();
    await this.settle();
  }

  link() {
    return decodeURIComponent(new URL(this.page.url()).hash);
  }
}
