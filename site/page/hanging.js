// A line that is too long goes on below its own indentation, so that it does not look like a new statement.

import { Decoration, ViewPlugin } from "@codemirror/view";

/** In characters: how far the rest of a line stands in, and the most that it may. */
const HANG = 2;
const MAX_INDENT = 24;

/** @param {import("@codemirror/view").EditorView} view */
function decorationsOf({ state: { doc }, viewport }) {
  const found = [];
  for (let number = doc.lineAt(viewport.from).number; number <= doc.lineAt(viewport.to).number; number++) {
    const { text, from } = doc.line(number);
    // The stops of a tab would move with it.
    if (text.includes("\t")) continue;
    const indent = Math.min(text.length - text.trimStart().length + HANG, MAX_INDENT);
    found.push(Decoration.line({ attributes: { style: `text-indent: -${indent}ch; padding-left: calc(6px + ${indent}ch)` } }).range(from));
  }
  return Decoration.set(found);
}

export const hanging = ViewPlugin.define(
  (view) => ({
    decorations: decorationsOf(view),
    update({ docChanged, viewportChanged }) {
      if (docChanged || viewportChanged) this.decorations = decorationsOf(view);
    },
  }),
  { decorations: (plugin) => plugin.decorations },
);
