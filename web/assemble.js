// Writes the site: `node assemble.js MODULES FOLDER`. `build` calls it.

import { createHash } from "node:crypto";
import fs from "node:fs";
import path from "node:path";
import { fileURLToPath } from "node:url";

import { buildSync, transformSync } from "esbuild";

const HERE = path.dirname(fileURLToPath(import.meta.url));
const PAGE = path.join(HERE, "../crates/app/src/page/files");
const PYODIDE = path.join(HERE, "node_modules/pyodide");
const PYODIDE_FILES = ["pyodide.mjs", "pyodide.asm.mjs", "pyodide.asm.wasm", "pyodide-lock.json", "python_stdlib.zip"];
const MODULES = ["engine", "painter"];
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

/** The page's wording, which lives in the core. @param {string} modules @returns {Promise<string>} */
async function phrases(modules) {
  const engine = await import(`data:text/javascript,${encodeURIComponent(fs.readFileSync(path.join(modules, "engine.js"), "utf8"))}`);
  engine.initSync({ module: fs.readFileSync(path.join(modules, "engine_bg.wasm")) });
  return engine.phrases();
}

/** @param {string} contents */
function bundled(contents) {
  const define = { "process.env.NODE_ENV": '"production"' };
  return buildSync({ stdin: { contents, resolveDir: HERE }, bundle: true, minify: true, write: false, define }).outputFiles[0].text;
}

/** @param {string} modules The folder that wasm-bindgen wrote. @returns {Promise<Files>} */
async function site(modules) {
  const pyodide = `pyodide-${JSON.parse(fs.readFileSync(path.join(PYODIDE, "package.json"), "utf8")).version}/`;
  const texts = Object.fromEntries([...textsIn(PAGE), ...textsIn(path.join(HERE, "files"))]);
  /** @param {string} name */
  const bound = (name) => fs.readFileSync(path.join(modules, name));
  for (const name of MODULES) texts[`${name}.js`] = bound(`${name}.js`).toString();
  texts["transport.js"] = texts["transport.js"].replace("pyodide-VERSION/", pyodide);
  const { "index.html": index, "offline.js": offline, ...rest } = texts;
  const small = Object.entries({ ...rest, "phrases.js": await phrases(modules) }).map(([name, text]) => [name, minified(name, text)]);
  /** @type {[string, string | Buffer][]} */
  const app = Object.entries(Object.fromEntries([...small, ...MODULES.map((name) => [`${name}_bg.wasm`, bound(`${name}_bg.wasm`)])]));
  const hash = app.reduce((all, [name, bytes]) => all.update(name).update(bytes), createHash("sha256").update(index));
  const folder = `app-${hash.digest("hex").slice(0, 12)}/`;
  const late = [`${folder}painter_bg.wasm`, ...PYODIDE_FILES.map((name) => pyodide + name)];
  const early = app.map(([name]) => ({ url: folder + name, revision: null })).filter(({ url }) => !late.includes(url));
  const build = JSON.stringify({ early: [...early, { url: "index.html", revision: folder }], late });

  /** @type {Files} */
  const files = new Map(app.map(([name, bytes]) => [folder + name, bytes]));
  for (const name of PYODIDE_FILES) files.set(pyodide + name, fs.readFileSync(path.join(PYODIDE, name)));
  files.set("offline.js", bundled(offline.replace('"BUILD"', () => JSON.stringify(build))));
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

const [modules, folder] = process.argv.slice(2);
try {
  write(await site(modules), folder);
  console.log(`The site is in ${folder}. Any file server can show it, such as: python3 -m http.server -d FOLDER`);
} catch (error) {
  console.error(`error: ${error instanceof Error ? error.message : error}`);
  process.exitCode = 2;
}
