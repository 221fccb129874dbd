// The editor closes each bracket that is opened. A student who types the closing one too, some lines
// on, does not get it twice.

import { closeBrackets, closeBracketsKeymap } from "@codemirror/autocomplete";
import { ensureSyntaxTree, syntaxTree } from "@codemirror/language";
import { EditorView, keymap } from "@codemirror/view";

/** @type {Record<string, string | undefined>} */
const OPENING = { "}": "{", ")": "(", "]": "[" };

const stepOverClosing = EditorView.inputHandler.of((view, from, to, typed) => {
  const { state } = view;
  const opening = OPENING[typed];
  const line = state.doc.lineAt(from);
  if (!opening || from !== to || line.number === state.doc.lines || state.sliceDoc(from, line.to).trim()) return false;
  const next = state.doc.line(line.number + 1);
  if (!next.text.trimStart().startsWith(typed) || count(state, opening) > count(state, typed)) return false;
  const closing = next.from + next.text.indexOf(typed);
  // A blank line goes, and after text the bracket comes up to the cursor.
  const changes = line.text.trim() ? { from, to: closing } : { from: line.from, to: next.from };
  view.dispatch({ changes, selection: { anchor: closing + 1 - (changes.to - changes.from) }, userEvent: "input.type", scrollIntoView: true });
  return true;
});

/**
 * How many of this bracket are in the code, as against its comments and strings.
 * @param {import("@codemirror/state").EditorState} state
 * @param {string} bracket
 */
function count(state, bracket) {
  const tree = ensureSyntaxTree(state, state.doc.length) ?? syntaxTree(state);
  const places = [...state.doc.toString().matchAll(new RegExp(`\\${bracket}`, "g"))];
  return places.filter(({ index }) => !/comment|string|char/i.test(tree.resolveInner(index, 1).name)).length;
}

export const brackets = [stepOverClosing, closeBrackets(), keymap.of(closeBracketsKeymap)];
