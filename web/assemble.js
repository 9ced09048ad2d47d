// Writes the site: `node assemble.js CORE.wasm FOLDER`. `build` calls it.

import { createHash } from "node:crypto";
import fs from "node:fs";
import path from "node:path";
import { fileURLToPath } from "node:url";

import { transformSync } from "esbuild";

const HERE = path.dirname(fileURLToPath(import.meta.url));
const PAGE = path.join(HERE, "../crates/app/src/page/files");
const PYODIDE = path.join(HERE, "node_modules/pyodide");
const PYODIDE_FILES = ["pyodide.mjs", "pyodide.asm.mjs", "pyodide.asm.wasm", "pyodide-lock.json", "python_stdlib.zip"];
/** What a build leaves at the top of its folder. */
const OWN = /^(index\.html|offline\.js|app-[0-9a-f]+|pyodide-[\d.]+)$/;

/** @typedef {Map<string, string | Buffer>} Files */

/** @param {string} folder @returns {[string, string][]} */
function textsIn(folder) {
  const names = fs.readdirSync(folder, { recursive: true, encoding: "utf8" }).filter((name) => /(?<!\.d)\.\w+$/.test(name));
  return names.sort().map((name) => [name.replaceAll(path.sep, "/"), fs.readFileSync(path.join(folder, name), "utf8")]);
}

/** @param {string} name @param {string} text */
function minified(name, text) {
  const loader = path.extname(name).slice(1);
  return loader === "js" || loader === "css" ? transformSync(text, { loader, minify: true, charset: "utf8" }).code : text;
}

/** The page's wording, which lives in the core. @param {Buffer<ArrayBuffer>} wasm */
function phrases(wasm) {
  const { exports } = new WebAssembly.Instance(new WebAssembly.Module(wasm), { host: { now: Date.now } });
  const core = /** @type {{phrases(): number, reply(): number, memory: WebAssembly.Memory}} */ (exports);
  const length = core.phrases();
  return Buffer.from(core.memory.buffer, core.reply(), length).toString();
}

/** @param {Buffer<ArrayBuffer>} wasm @returns {Files} */
function site(wasm) {
  const pyodide = `pyodide-${JSON.parse(fs.readFileSync(path.join(PYODIDE, "package.json"), "utf8")).version}/`;
  const texts = Object.fromEntries([...textsIn(PAGE), ...textsIn(path.join(HERE, "files"))]);
  texts["transport.js"] = texts["transport.js"].replace("pyodide-VERSION/", pyodide);
  const { "index.html": index, "offline.js": offline, ...rest } = texts;
  const small = Object.entries({ ...rest, "phrases.js": phrases(wasm) }).map(([name, text]) => [name, minified(name, text)]);
  /** @type {[string, string | Buffer][]} */
  const app = Object.entries({ ...Object.fromEntries(small), "core.wasm": wasm });
  const hash = app.reduce((all, [name, bytes]) => all.update(name).update(bytes), createHash("sha256").update(index));
  const folder = `app-${hash.digest("hex").slice(0, 12)}/`;
  const build = JSON.stringify({ files: app.map(([name]) => folder + name), pyodide });

  /** @type {Files} */
  const files = new Map(app.map(([name, bytes]) => [folder + name, bytes]));
  for (const name of PYODIDE_FILES) files.set(pyodide + name, fs.readFileSync(path.join(PYODIDE, name)));
  files.set("offline.js", offline.replace('"BUILD"', () => JSON.stringify(build)));
  // It comes last, so that it never names a file that is not there yet.
  return files.set("index.html", index.replace(/(href|src)="([\w.-]+)"/g, `$1="${folder}$2"`));
}

/** Replaces an earlier build, and touches nothing else. @param {Files} files @param {string} folder */
function write(files, folder) {
  fs.mkdirSync(folder, { recursive: true });
  const earlier = fs.readdirSync(folder).filter((name) => OWN.test(name));
  if (earlier.length > 0 && !earlier.some((name) => name.startsWith("app-"))) {
    throw new Error(`${path.join(folder, earlier[0])} is not from an earlier build; move it, or give another folder`);
  }
  for (const [name, bytes] of files) {
    const file = path.join(folder, name);
    fs.mkdirSync(path.dirname(file), { recursive: true });
    fs.writeFileSync(`${file}.part`, bytes);
    fs.renameSync(`${file}.part`, file);
  }
  const kept = new Set([...files.keys()].map((name) => name.split("/")[0]));
  for (const name of earlier) if (!kept.has(name)) fs.rmSync(path.join(folder, name), { recursive: true });
}

const [wasm, folder] = process.argv.slice(2);
try {
  write(site(fs.readFileSync(wasm)), folder);
  console.log(`The site is in ${folder}. Any file server can show it, such as: python3 -m http.server -d FOLDER`);
} catch (error) {
  console.error(`error: ${error instanceof Error ? error.message : error}`);
  process.exitCode = 2;
}
