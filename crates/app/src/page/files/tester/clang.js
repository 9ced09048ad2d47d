// Compiles C++ to WebAssembly, for wasi.js to run.

/** What wasi.js supplies. */
const HOOKS = ["int ricochet_begin()", "void ricochet_tick()", "void ricochet_log(const char *)", "void ricochet_return(double)", "void ricochet_say(const char *)"]
  .map((hook) => `extern "C" __attribute__((import_name("${/ricochet_\w+/.exec(hook)}"))) ${hook};\n`)
  .join("");
/** Calls a function with the rows on its standard input. */
const CALL = `#include <cstdio>
#include <string>
#include <vector>
#define main ricochet_leftover_main
#include "solution.cpp"
#undef main
static void ricochet_give(double number) { ricochet_return(number); }
static void ricochet_give(const std::string &text) { ricochet_say(text.c_str()); }
int main() {
  std::vector<std::string> ricochet_rows;
  for (char ricochet_row[256]; std::scanf("%*[[, ]\\"%255[^\\"]\\"", ricochet_row) == 1;) ricochet_rows.push_back(ricochet_row);
  ricochet_give(solution(ricochet_rows));
}`;
const FLAGS = "-O1 -w -Wno-narrowing -fno-exceptions -DONLINE_JUDGE -DBOJ -I. -include hooks.h -Wl,--stack-first,-z,stack-size=16777216,--max-memory=536870912,-s";
/** As with the command, code that one standard refuses may be meant for another. */
const STANDARDS = ["gnu++17", "gnu++20", "gnu++14"];

/** @type {import("./messages.js").Start} */
export async function start(load, files) {
  const { runClang, Exit } = await load("bundle.js");
  const bits = { "stdc++.h": new TextDecoder().decode(files["stdc++.h"]) };
  return {
    slowness: 1,
    async run({ prelude, source, isFunction }) {
      const tree = { "solution.cpp": source, "call.cpp": CALL, "hooks.h": HOOKS + prelude, bits };
      /** @type {string[]} */
      const complaints = [];
      for (const standard of STANDARDS) {
        const decoder = new TextDecoder();
        let words = "";
        const stderr = (/** @type {Uint8Array | null} */ bytes) => (words += decoder.decode(bytes ?? undefined, { stream: true }));
        const command = ["clang++", `-std=${standard}`, ...FLAGS.split(" "), isFunction ? "call.cpp" : "solution.cpp", "-o", "built"];
        try {
          return { end: "answer", built: (await runClang(command, tree, { stderr, decodeASCII: false, fetchProgress() {} })).built };
        } catch (error) {
          if (!(error instanceof Exit)) throw error;
          complaints.push(words.replaceAll("./solution", "solution").replace(/^In file included.*\n/gm, ""));
        }
        if (!/no member named|undeclared identifier|ambiguous|ISO C\+\+17|unknown type/.test(words)) break;
      }
      const [words] = complaints;
      const lacks = /cannot use '(\w+)' with exceptions disabled|'([\w/.]+)' file not found/.exec(words);
      if (lacks) return { end: "lacks", lacks: lacks[1] ?? lacks[2] };
      return { end: "bad-syntax", words, line: Number(/solution\.cpp:(\d+):\d+: (fatal )?error/.exec(words)?.[1]) || undefined };
    },
  };
}
