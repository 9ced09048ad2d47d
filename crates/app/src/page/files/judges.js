// What each judge that could give the puzzle expects of it.

import { find, make, write } from "./dom.js";
import { session, watch } from "./session.js";
import { explain, say } from "./words.js";

const solved = () => (session.optimum?.status === "failed" ? undefined : session.optimum);

/** @param {string} id @param {import("./replies.js").View} view @param {(output: string) => string} shorten */
function list(id, { judges }, shorten) {
  const rows = judges.map((judge) => {
    const output = solved()?.outputs?.[judge.id];
    return [explain({ text: judge.name }), output ? shorten(output) : session.optimum ? "?" : "…"];
  });
  const element = find(id);
  element.hidden = rows.length === 0;
  // Filling it again would drop a selection that is about to be copied.
  if (element.dataset.key === rows.join()) return;
  element.dataset.key = rows.join();
  element.querySelector("dl")?.replaceChildren(...rows.flatMap(([name, output]) => [make("dt", name), make("dd", output)]));
}

watch((view) => {
  // A route would give the solution away, so only Export shows it.
  list("judges", view, (output) => output.replace(/\n.*/s, " …").replace(/^"[udlr]+"$/, '"…"'));
  list("export-judges", view, (output) => output);
  const over = solved()?.over_limit;
  find("over-limit").hidden = !over;
  if (over) write("over-limit", say("over-limit", explain({ text: over.name }), over.most, over.output));
});
