// Tab indents, as in any editor, and yet the keyboard is never trapped and changes nothing in passing.

import { indentLess, indentMore } from "@codemirror/commands";
import { getIndentUnit } from "@codemirror/language";
import { countColumn } from "@codemirror/state";
import { EditorView, keymap } from "@codemirror/view";

/** How long Tab goes on moving the focus, unless another key is pressed. */
const PASSING_MILLISECONDS = 3_600_000;

/** @param {EditorView} view After some text, spaces go at the cursor. */
function indent(view) {
  const { state } = view;
  const { empty, head } = state.selection.main;
  const before = state.sliceDoc(state.doc.lineAt(head).from, head);
  if (!empty || before.trim() === "") return indentMore(view);
  const unit = getIndentUnit(state);
  view.dispatch(state.replaceSelection(" ".repeat(unit - (countColumn(before, state.tabSize) % unit))), { userEvent: "input" });
  return true;
}

/** @param {EditorView} view With no indentation to take away, the key moves the focus back. */
function unindent(view) {
  const before = view.state.doc;
  indentLess(view);
  return !view.state.doc.eq(before);
}

let isTabDown = false;
document.addEventListener("keydown", ({ key }) => (isTabDown = key === "Tab"), { capture: true });
for (const type of ["keyup", "pointerdown"]) document.addEventListener(type, () => (isTabDown = false), { capture: true });

export const tabKey = [
  keymap.of([{ key: "Tab", run: indent }, { key: "Shift-Tab", run: unindent }]),
  EditorView.domEventObservers({
    focus: (_, view) => view.setTabFocusMode(isTabDown && PASSING_MILLISECONDS),
    mousedown: (_, view) => view.setTabFocusMode(false),
  }),
];
