// What only the static site does.

import assert from "node:assert/strict";
import { spawnSync } from "node:child_process";
import fs from "node:fs";
import { tmpdir } from "node:os";
import path from "node:path";
import { test } from "node:test";

import { visits } from "./harness.js";
import { firstLoad, ROOT, serveFiles, serveNginx, SITE } from "./hosts.js";

const visit = visits();
const skip = !SITE;
const RECORD = "7650+42+E2302B12+C9";
/** Eight robots, and a target that no wall is near. */
const ENDLESS = JSON.stringify({
  width: 64,
  height: 64,
  robots: Object.fromEntries(["red", "green", "blue", "yellow", "silver", "black", "purple", "orange"].map((name, i) => [name, [0, 9 * i]])),
  target: { at: [31, 32], robot: "red" },
});

const scratch = () => fs.mkdtempSync(path.join(tmpdir(), "ricochet-site-"));
const app = () => path.join(SITE, /app-\w+/.exec(fs.readFileSync(path.join(SITE, "index.html"), "utf8"))[0]);
const assemble = (modules, folder) => spawnSync("node", [path.join(ROOT, "web/assemble.js"), modules, folder], { encoding: "utf8" });
const isKept = (user) => user.page.waitForFunction(() => navigator.serviceWorker.controller);

visit("the first load is at most 1.2 MB gzipped", async (user, _, site) => {
  await isKept(user);
  const bytes = firstLoad(site);
  assert(!site.requests.some((name) => /vendor|hunter_bg|\.bin/.test(name)));
  assert(bytes > 300_000 && bytes <= 1_200_000, `${bytes} bytes`);
}, { skip, start: () => serveFiles(SITE) });

visit("it works offline after a first visit, Python too once that has been used", async (user, open, site) => {
  await isKept(user);
  const wrong = fs.readFileSync(path.join(ROOT, "examples/wrong.py"), "utf8");
  await user.test(wrong);
  await site.stop();
  const later = await open("#v1;single:R..D/..../D.G.");
  await later.sees("#optimum", 2);
  await later.test(wrong);
  await later.sees("#findings h3", /Wrong answer/);
}, { skip, start: () => serveFiles(SITE) });

let copy;
visit("on nginx, Python runs, a new build breaks no open tab, and a redirect is followed", async (user, open, site) => {
  const script = (visitor) => visitor.page.getAttribute("script", "src");
  await isKept(user);
  const old = await script(user);
  // An empty custom section makes another file of the same module.
  const modules = path.join(copy, "new");
  fs.cpSync(app(), modules, { recursive: true });
  fs.appendFileSync(path.join(modules, "engine_bg.wasm"), Buffer.from([0, 1, 0]));
  assert.equal(assemble(modules, copy).status, 0);
  // A file server tells files apart by the second.
  for (const name of ["index.html", "offline.js"]) fs.utimesSync(path.join(copy, name), new Date(), new Date(Date.now() + 2000));
  const next = await open("");
  assert.notEqual(await script(next), old);
  await next.page.evaluate(() => navigator.serviceWorker.ready.then((it) => it.update()));
  await user.test(fs.readFileSync(path.join(ROOT, "examples/wrong.py"), "utf8"));
  await user.sees("#findings h3", /Wrong answer/);

  await site.configure(`location /moved/ { alias "${copy}/"; } location = / { return 301 /moved/; }`);
  const moved = await open("#v1;single:R..D/..../D.G.");
  await moved.sees("#optimum", 2);
  assert.match(moved.page.url(), /moved/);
  fs.rmSync(copy, { recursive: true });
}, { skip, start: () => (fs.cpSync(SITE, (copy = scratch()), { recursive: true }), serveNginx(copy)) });

visit("an edit ends the search at once", async (user) => {
  await user.paste(ENDLESS);
  await user.sees("#optimum", "…");
  const ended = Promise.any(user.page.workers().map((worker) => worker.waitForEvent("close")));
  await user.paste('["R..D", "....", "D.G."]');
  await ended;
  await user.sees("#optimum", 2);
}, { skip });

visit("a search that outgrows the device stops with its bound", async (_, open) => {
  const first = await open("");
  await first.page.context().addInitScript(() => Object.defineProperty(navigator, "deviceMemory", { value: 1 / 16 }));
  const user = await open("");
  await user.paste(RECORD);
  await user.sees("#optimum", /≥ \d+/);
  await user.sees("#notice", /memory/);
}, { skip });

test("a build leaves other people's files alone", { skip }, () => {
  const folder = scratch();
  fs.writeFileSync(path.join(folder, "index.html"), "mine");
  const { status, stderr } = assemble(app(), folder);
  assert.equal(status, 2);
  assert.match(stderr, /index\.html is not from an earlier build/);
  assert.deepEqual(fs.readdirSync(folder), ["index.html"]);
  fs.rmSync(folder, { recursive: true });
});
