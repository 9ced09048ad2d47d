// Starts the real program and a browser, and wraps a page in what a user does with it.

import assert from "node:assert/strict";
import { spawn } from "node:child_process";
import { once } from "node:events";
import { existsSync } from "node:fs";
import path from "node:path";
import { createInterface } from "node:readline";
import { fileURLToPath } from "node:url";

import { chromium } from "playwright-core";

const PROGRAM = process.env.RICOCHET ?? fileURLToPath(new URL("../target/debug/ricochet", import.meta.url));
const KEYS = { U: "ArrowUp", D: "ArrowDown", L: "ArrowLeft", R: "ArrowRight" };

export async function serve(...flags) {
  const child = spawn(PROGRAM, ["serve", "--port", "0", "--no-open", ...flags], { stdio: ["ignore", "pipe", "ignore"] });
  await once(child, "spawn");
  const [address] = await once(createInterface(child.stdout), "line");
  return { address, stop: () => child.kill() };
}

export function launch() {
  const found = (process.env.PATH ?? "").split(path.delimiter).map((folder) => path.join(folder, "chromium"));
  const executablePath = process.env.CHROMIUM ?? found.find(existsSync);
  assert(executablePath, "put chromium on the PATH, or name a browser in CHROMIUM");
  return chromium.launch({ executablePath, args: ["--disable-gpu", "--disable-quic"] });
}

export class Visitor {
  /** Anything logged as an error, thrown, or asked of another site. */
  faults = [];

  constructor(page, origin) {
    this.page = page;
    page.setDefaultTimeout(30_000);
    page.on("console", (message) => message.type() === "error" && this.faults.push(message.text()));
    page.on("pageerror", (error) => this.faults.push(String(error)));
    page.on("request", (request) => request.url().includes(origin) || this.faults.push(request.url()));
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
