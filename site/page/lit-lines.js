// The stepper's lines in the editor, with the values that stand at their ends. stepper.css draws them.

import { StateEffect, StateField } from "@codemirror/state";
import { Decoration, EditorView } from "@codemirror/view";

/** @type {import("@codemirror/state").StateEffectType<import("../../crates/view/assets/stepper.js").LitLine[]>} */
export const lightLines = StateEffect.define();

export const litLines = StateField.define({
  create: () => Decoration.none,
  update(lit, { docChanged, effects, state }) {
    const lines = effects.findLast((effect) => effect.is(lightLines))?.value;
    if (!lines) return docChanged ? Decoration.none : lit;
    const decorate = (/** @type {import("../../crates/view/assets/stepper.js").LitLine} */ { line, role, values = "" }) => {
      if (line < 1 || line > state.doc.lines) return [];
      return Decoration.line({ attributes: { "data-role": role, "data-values": values } }).range(state.doc.line(line).from);
    };
    return Decoration.set(lines.flatMap(decorate), true);
  },
  provide: (field) => EditorView.decorations.from(field),
});
