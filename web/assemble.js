// Writes the site: `node assemble.js MODULES FOLDER`. `build` calls it.

import { createHash } from "node:crypto";
import fs from "node:fs";
import path from "node:path";
import { fileURLToPath } from "node:url";
import { gzipSync } from "node:zlib";

import { buildSync, transformSync } from "esbuild";

const HERE = path.dirname(fileURLToPath(import.meta.url));
const PAGE = path.join(HERE, "../crates/app/src/page/files");
/** The package, the folder and the files of each runtime. */
const RUNTIMES = {
  python: ["pyodide", ".", "pyodide.mjs pyodide.asm.mjs pyodide.asm.wasm pyodide-lock.json python_stdlib.zip"],
  clang: ["@yowasp/clang", "gen", "bundle.js llvm.core.wasm llvm.core2.wasm llvm.core3.wasm llvm.core4.wasm llvm-resources.tar"],
};
const MODULES = ["engine", "painter", "hunter"];
const BUNDLES = ["editor.js", "node.js", "wasi.js"];
/** The page's files that are fetched on first use. */
const LATE = /^vendor\/|^(painter|hunter)_bg/;
/** What a build leaves at the top of its folder. */
const OWN = /^(index\.html|offline\.js|app-[0-9a-f]+|(pyodide|clang)-\d[\w.-]+)$/;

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

/** @param {string} contents @param {import("esbuild").BuildOptions} [options] */
function bundled(contents, options) {
  const define = { "process.env.NODE_ENV": '"production"', global: "globalThis" };
  return buildSync({ stdin: { contents, resolveDir: HERE }, bundle: true, minify: true, define, ...options, write: false }).outputFiles[0].text;
}

/** Adds a runtime's files. They are gzipped, under a name that no host has a wrong type for. @param {Files} files @param {string[]} runtime */
function addRuntime(files, [name, within, names]) {
  const root = path.join(HERE, "node_modules", name);
  const folder = `${path.basename(name)}-${JSON.parse(fs.readFileSync(path.join(root, "package.json"), "utf8")).version}/`;
  const sizes = names.split(" ").map((file) => {
    const kept = path.join(root, `${file}.bin`);
    if (!fs.existsSync(kept)) replace(kept, gzipSync(fs.readFileSync(path.join(root, within, file))));
    files.set(`${folder}${file}.bin`, fs.readFileSync(kept));
    return [file, fs.statSync(kept).size];
  });
  return { folder: `../../${folder}`, sizes: Object.fromEntries(sizes) };
}

/** @param {string} file @param {string | Buffer} bytes */
function replace(file, bytes) {
  fs.mkdirSync(path.dirname(file), { recursive: true });
  fs.writeFileSync(`${file}.part`, bytes);
  fs.renameSync(`${file}.part`, file);
}

/** @param {string} modules The folder that wasm-bindgen wrote. @returns {Promise<Files>} */
async function site(modules) {
  /** @type {Files} */
  const files = new Map();
  const runtimes = Object.fromEntries(Object.entries(RUNTIMES).map(([name, runtime]) => [name, addRuntime(files, runtime)]));
  const texts = Object.fromEntries([...textsIn(PAGE), ...textsIn(path.join(HERE, "files"))]);
  /** @param {string} name */
  const bound = (name) => fs.readFileSync(path.join(modules, name));
  for (const name of MODULES) texts[`${name}.js`] = bound(`${name}.js`).toString();
  texts["transport.js"] = texts["transport.js"].replace('"RUNTIMES_OF_THE_BUILD"', JSON.stringify(JSON.stringify(runtimes)));
  for (const name of BUNDLES) {
    const needs = name === "node.js" ? { inject: [path.join(HERE, "bundles/process/index.js")], alias: { process: path.join(HERE, "bundles/process") } } : {};
    texts[`vendor/${name}`] = bundled(`export * from "./bundles/${name}"`, { format: "esm", ...needs });
  }
  const { "index.html": index, "offline.js": offline, ...rest } = texts;
  const small = Object.entries({ ...rest, "phrases.js": await phrases(modules) }).map(([name, text]) => [name, minified(name, text)]);
  /** @type {[string, string | Buffer][]} */
  const app = Object.entries(Object.fromEntries([...small, ...MODULES.map((name) => [`${name}_bg.wasm`, bound(`${name}_bg.wasm`)])]));
  const hash = app.reduce((all, [name, bytes]) => all.update(name).update(bytes), createHash("sha256").update(index));
  const folder = `app-${hash.digest("hex").slice(0, 12)}/`;
  const late = [...app.filter(([name]) => LATE.test(name)).map(([name]) => folder + name), ...files.keys()];
  const early = app.map(([name]) => ({ url: folder + name, revision: null })).filter(({ url }) => !late.includes(url));
  const build = JSON.stringify({ early: [...early, { url: "index.html", revision: folder }], late });

  for (const [name, bytes] of app) files.set(folder + name, bytes);
  files.set("offline.js", bundled(offline.replace('"BUILD"', () => JSON.stringify(build))));
  // It comes last, so that it never names a file that is not there yet.
  return files.set("index.html", index.replace(/(href|src)="([\w.-]+)"/g, `$1="${folder}$2"`));
}

/** Replaces earlier builds but for the files of the last, which open tabs still ask for. It touches nothing else.
 * @param {Files} files @param {string} folder */
function write(files, folder) {
  fs.mkdirSync(folder, { recursive: true });
  const earlier = fs.readdirSync(folder).filter((name) => OWN.test(name));
  if (earlier.length > 0 && !earlier.some((name) => name.startsWith("app-"))) {
    throw new Error(`${path.join(folder, earlier[0])} is not from an earlier build; move it, or give another folder`);
  }
  const last = earlier.includes("offline.js") ? fs.readFileSync(path.join(folder, "offline.js"), "utf8") : "";
  const isSame = last === files.get("offline.js");
  for (const [name, bytes] of files) replace(path.join(folder, name), bytes);
  const kept = new Set([...[...files.keys()].map((name) => name.split("/")[0]), ...earlier.filter((name) => isSame || last.includes(`${name}/`))]);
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
