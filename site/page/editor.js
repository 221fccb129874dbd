// CodeMirror, set up for one program at a time. site.css has its colours.

import { acceptCompletion, autocompletion, closeBrackets, closeBracketsKeymap } from "@codemirror/autocomplete";
import { defaultKeymap, history, historyKeymap, indentWithTab, isolateHistory } from "@codemirror/commands";
import { cpp } from "@codemirror/lang-cpp";
import { java } from "@codemirror/lang-java";
import { python } from "@codemirror/lang-python";
import { rust } from "@codemirror/lang-rust";
import { bracketMatching, indentOnInput, indentUnit, syntaxHighlighting } from "@codemirror/language";
import { lintGutter, lintKeymap, setDiagnostics } from "@codemirror/lint";
import { searchKeymap } from "@codemirror/search";
import { Annotation, EditorState } from "@codemirror/state";
import { EditorView, highlightActiveLine, highlightSpecialChars, keymap, lineNumbers } from "@codemirror/view";
import { classHighlighter } from "@lezer/highlight";

import { completions } from "./completions.js";

/** @typedef {{line: number, message: string, severity: "error" | "warning"}} Mark */

/** @type {Record<string, (() => import("@codemirror/state").Extension) | undefined>} */
const GRAMMARS = { cpp, java, python, rust };

/** Marks a change that was made in another tab, and so is saved already. */
const FROM_ELSEWHERE = Annotation.define();

/** The page runs the program on this key, where CodeMirror would insert a line. */
const KEYS = defaultKeymap.filter(({ key }) => key !== "Mod-Enter");

export class Editor {
  #view;
  #onEdit;

  /**
   * @param {HTMLElement} parent
   * @param {(text: string) => void} onEdit
   */
  constructor(parent, onEdit) {
    this.#view = new EditorView({ parent });
    this.#onEdit = onEdit;
  }

  get text() {
    return this.#view.state.doc.toString();
  }

  /**
   * Shows another program, with nothing to undo.
   * @param {string} text
   * @param {string} language
   * @param {boolean} hasRobot
   */
  open(text, language, hasRobot) {
    const extensions = [
      GRAMMARS[language]?.() ?? [],
      syntaxHighlighting(classHighlighter),
      lintGutter(),
      lineNumbers(),
      EditorView.lineWrapping,
      highlightActiveLine(),
      highlightSpecialChars({ addSpecialChars: /[\u00a0]/ }),
      history(),
      indentUnit.of("    "),
      indentOnInput(),
      bracketMatching(),
      closeBrackets(),
      autocompletion({ override: completions(language, hasRobot), icons: false }),
      keymap.of([...closeBracketsKeymap, ...KEYS, ...historyKeymap, ...searchKeymap, ...lintKeymap]),
      keymap.of([{ key: "Tab", run: acceptCompletion }, indentWithTab]),
      EditorView.contentAttributes.of({ "aria-label": "Your program", "aria-describedby": "editor-keys", tabindex: "0" }),
      EditorView.updateListener.of(({ docChanged, transactions }) => {
        const isOwn = !transactions.some((transaction) => transaction.annotation(FROM_ELSEWHERE));
        if (docChanged && isOwn) this.#onEdit(this.text);
      }),
    ];
    this.#view.setState(EditorState.create({ doc: text, extensions }));
  }

  /**
   * Replaces the whole program, in one step that can be undone.
   * @param {string} text
   * @param {boolean} [isFromElsewhere]
   */
  replace(text, isFromElsewhere = false) {
    const changes = { from: 0, to: this.#view.state.doc.length, insert: text };
    this.#view.dispatch({ changes, annotations: [FROM_ELSEWHERE.of(isFromElsewhere), isolateHistory.of("full")] });
    this.mark([]);
  }

  /** @param {Mark[]} marks Take the place of the earlier ones. The first error is brought into sight. */
  mark(marks) {
    const { state } = this.#view;
    const diagnostics = marks.map(({ line, message, severity }) => {
      const { from, to, text } = state.doc.line(Math.min(line, state.doc.lines));
      return { from: from + text.length - text.trimStart().length, to, message, severity };
    });
    this.#view.dispatch(setDiagnostics(state, diagnostics));
    const error = diagnostics.find(({ severity }) => severity === "error");
    if (error) this.#scrollTo(error.from);
  }

  /**
   * Scrolls the editor alone. CodeMirror's own way would scroll the page too.
   * @param {number} position
   */
  #scrollTo(position) {
    const { scrollDOM } = this.#view;
    const { top, bottom } = this.#view.lineBlockAt(position);
    const isInSight = top >= scrollDOM.scrollTop && bottom <= scrollDOM.scrollTop + scrollDOM.clientHeight;
    if (!isInSight) scrollDOM.scrollTop = top - scrollDOM.clientHeight / 2;
  }

  focus() {
    this.#view.focus();
  }
}
