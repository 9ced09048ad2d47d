// The two ways in which the page is served.

import { spawn, spawnSync } from "node:child_process";
import { once } from "node:events";
import { mkdtempSync, readFileSync, rmSync, symlinkSync, writeFileSync } from "node:fs";
import { createServer } from "node:net";
import { tmpdir } from "node:os";
import path from "node:path";
import { createInterface } from "node:readline";
import { fileURLToPath } from "node:url";
import { gzipSync } from "node:zlib";

export const ROOT = fileURLToPath(new URL("..", import.meta.url));
export const PROGRAM = process.env.RICOCHET ?? path.join(ROOT, "target/debug/ricochet");
/** The folder of a built site, if that is what is tested. */
export const SITE = process.env.SITE && path.resolve(process.env.SITE);

/** Starts a server, and waits for the line in which it names its port. */
async function start(program, words) {
  const child = spawn(program, words, { stdio: ["ignore", "pipe", "pipe"] });
  const ended = once(child, "exit");
  const log = createInterface(child.stderr);
  const [line] = await Promise.race([once(createInterface(child.stdout), "line"), ended]);
  return { log, address: /http:\/\/[\d.:]+\//.exec(line)[0], stop: () => (child.kill(), ended) };
}

export const serve = (...flags) => start(PROGRAM, ["serve", "--port", "0", "--no-open", ...flags]);

/** Serves `folder` as plain files, in a subfolder. `requests` lists the files that were asked for. */
export async function serveFiles(folder) {
  const top = mkdtempSync(path.join(tmpdir(), "ricochet-host-"));
  symlinkSync(folder, path.join(top, "우리 반"));
  const { address, stop, log } = await start("python3", ["-u", "-m", "http.server", "--bind", "127.0.0.1", "--directory", top, "0"]);
  const requests = [];
  log.on("line", (line) => requests.push(.../"GET \/[^/]*\/(\S*)/.exec(line)?.slice(1) ?? []));
  return { requests, address: new URL("우리 반/", address).href, stop: () => stop().then(() => rmSync(top, { recursive: true, force: true })) };
}

/** Serves `folder` with nginx and its stock types. `configure` gives it further rules, and waits until they hold. */
export async function serveNginx(folder) {
  const top = mkdtempSync(path.join(tmpdir(), "ricochet-nginx-"));
  const probe = createServer().listen(0, "127.0.0.1");
  await once(probe, "listening");
  const { port } = probe.address();
  await once(probe.close(), "close");
  const [address, words] = [`http://127.0.0.1:${port}/`, ["-p", top, "-e", "stderr", "-c", path.join(top, "nginx.conf")]];
  const folders = ["client_body", "proxy", "fastcgi", "uwsgi", "scgi"].map((name) => `${name}_temp_path ${top};`).join(" ");
  let child;
  const stop = () => (child?.kill(), child && once(child, "exit"));
  async function configure(rules) {
    await stop();
    writeFileSync(words.at(-1), `daemon off; master_process off; pid ${top}/pid; events {} http { ${folders} access_log off; log_not_found off;
      include /etc/nginx/mime.types; default_type application/octet-stream; server { listen 127.0.0.1:${port}; root "${folder}"; ${rules} } }`);
    if (spawnSync("nginx", ["-t", ...words]).status !== 0) throw new Error("nginx is missing, or refuses its rules");
    child = spawn("nginx", words, { stdio: "ignore" });
    while (!(await fetch(address, { redirect: "manual" }).catch(() => null))) await new Promise((resolve) => setTimeout(resolve, 20));
  }
  await configure("");
  return { address, configure, stop: () => stop().then(() => rmSync(top, { recursive: true })) };
}

/** The gzipped bytes of all that was asked of a host of the site. */
export function firstLoad({ requests }) {
  const files = [...new Set(requests)].map((name) => readFileSync(path.join(SITE, name || "index.html")));
  return files.reduce((sum, file) => sum + gzipSync(file).length, 0);
}

export const host = () => (SITE ? serveFiles(SITE) : serve());
