// The field for code: CodeMirror. The build bundles this as `vendor/editor.js`.

import { defaultKeymap, history, historyKeymap, indentWithTab } from "@codemirror/commands";
import { cpp } from "@codemirror/lang-cpp";
import { javascript } from "@codemirror/lang-javascript";
import { python } from "@codemirror/lang-python";
import { indentUnit, syntaxHighlighting } from "@codemirror/language";
import { Annotation, Compartment, StateEffect, StateField } from "@codemirror/state";
import { Decoration, EditorView, keymap, lineNumbers } from "@codemirror/view";
import { classHighlighter } from "@lezer/highlight";

/** The others look enough like C++. @type {Record<string, (() => import("@codemirror/language").LanguageSupport) | undefined>} */
const LANGUAGES = { python, javascript, typescript: javascript };
/** Marks a change that the page made itself. */
const OWN = Annotation.define();
/** @type {import("@codemirror/state").StateEffectType<import("@codemirror/view").DecorationSet>} */
const MARK = StateEffect.define();
/** The marked lines. They go in the very transaction that changes the code, which may end before them. */
const MARKS = StateField.define({
  create: () => Decoration.none,
  update: (marks, { docChanged, effects }) => (docChanged ? Decoration.none : (effects.find((it) => it.is(MARK))?.value ?? marks)),
  provide: (field) => EditorView.decorations.from(field),
});

/** @type {typeof import("../../crates/app/src/page/files/vendor/editor.js").mount} */
export function mount(parent, changed, run) {
  const language = new Compartment();
  const view = new EditorView({
    parent,
    extensions: [
      lineNumbers(),
      history(),
      indentUnit.of("    "),
      syntaxHighlighting(classHighlighter),
      keymap.of([{ key: "Mod-Enter", run: () => (run(), true) }, indentWithTab, ...defaultKeymap, ...historyKeymap]),
      language.of(python().language),
      MARKS,
      EditorView.contentAttributes.of({ id: "code", "aria-labelledby": "code-help" }),
      EditorView.updateListener.of(({ docChanged, changes, startState, state, transactions }) => {
        if (!docChanged || transactions.some((it) => it.annotation(OWN))) return;
        const isNew = changes.touchesRange(0) !== false && changes.touchesRange(startState.doc.length) !== false;
        queueMicrotask(() => changed(state.doc.toString(), isNew));
      }),
    ],
  });
  return {
    focus: () => view.focus(),
    show(text) {
      const { doc } = view.state;
      if (text !== doc.toString()) view.dispatch({ changes: { from: 0, to: doc.length, insert: text }, annotations: OWN.of(true) });
    },
    speak: (name) => view.dispatch({ effects: language.reconfigure((LANGUAGES[name] ?? cpp)().language) }),
    mark(lines) {
      const { doc } = view.state;
      const ranges = lines.flatMap((line, i) =>
        line && line <= doc.lines && lines.indexOf(line) === i ? Decoration.line({ class: i ? "departing" : "faulty" }).range(doc.line(line).from) : []);
      const scroll = ranges.slice(0, 1).map(({ from }) => EditorView.scrollIntoView(from, { y: "center" }));
      view.dispatch({ effects: [MARK.of(Decoration.set(ranges, true)), ...scroll] });
    },
  };
}
