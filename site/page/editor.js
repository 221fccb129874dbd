// CodeMirror, set up for one program at a time, of which it shows one file. editor.css has its colours.

import { defaultKeymap, history, historyKeymap, isolateHistory } from "@codemirror/commands";
import { cpp } from "@codemirror/lang-cpp";
import { python } from "@codemirror/lang-python";
import { StreamLanguage, bracketMatching, indentOnInput, indentUnit, syntaxHighlighting } from "@codemirror/language";
import { java } from "@codemirror/legacy-modes/mode/clike";
import { rust } from "@codemirror/legacy-modes/mode/rust";
import { lintGutter, lintKeymap, setDiagnostics } from "@codemirror/lint";
import { searchKeymap } from "@codemirror/search";
import { Annotation, EditorState, Transaction } from "@codemirror/state";
import { EditorView, highlightActiveLine, highlightSpecialChars, keymap, lineNumbers } from "@codemirror/view";
import { classHighlighter } from "@lezer/highlight";

import { say } from "../../crates/view/assets/say.js";
import { brackets } from "./brackets.js";
import { completions } from "./completions.js";
import { hanging } from "./hanging.js";
import { lightLines, litLines } from "./lit-lines.js";
import { diagnosticOf } from "./marks.js";
import { phrases } from "./phrases.js";
import { difference } from "./program.js";
import { tabKey } from "./tab-key.js";

/** @typedef {import("./program.js").SourceFile} SourceFile */

/** @type {Record<string, (() => import("@codemirror/state").Extension) | undefined>} */
const GRAMMARS = {
  c: cpp,
  cpp,
  python,
  // A browser cannot run these two, and their full grammars would add 100 kB to the first page.
  java: () => StreamLanguage.define(java),
  rust: () => StreamLanguage.define(rust),
};

/** Marks a change that did not come from the keyboard, and is saved already. */
const IS_SAVED = Annotation.define();

/** The page runs the program on this key, where CodeMirror would insert a line. */
const KEYS = defaultKeymap.filter(({ key }) => key !== "Mod-Enter");

export class Editor {
  #view;
  #onEdit;
  /** Each file that is not shown, with its cursor, its marks and what can be undone. @type {Map<string, EditorState>} */
  #hidden = new Map();
  #language = "";
  #hasRobot = false;
  /** A position to keep in sight when the editor is shown or changes its size. @type {number | undefined} */
  #watched;
  /** The name of the file that is shown. */
  shown = "";
  /** Told when a line's number is clicked, and whether with Shift. @type {(line: number, withShift: boolean) => void} */
  onLineNumber = () => {};

  /**
   * @param {HTMLElement} parent
   * @param {(name: string, text: string) => void} onEdit
   */
  constructor(parent, onEdit) {
    parent.classList.add("editor");
    this.#view = new EditorView({ parent });
    this.#onEdit = onEdit;
    new ResizeObserver(() => requestAnimationFrame(() => this.#scrollToWatched())).observe(parent);
    for (const type of ["keydown", "pointerdown", "wheel"]) parent.addEventListener(type, () => (this.#watched = undefined), { passive: true });
  }

  /**
   * Shows another program, with nothing to undo.
   * @param {SourceFile[]} files
   * @param {string} language
   * @param {boolean} hasRobot
   */
  open(files, language, hasRobot) {
    this.#language = language;
    this.#hasRobot = hasRobot;
    this.#hidden.clear();
    this.shown = "";
    this.replace(files);
  }

  /** @param {string} name */
  show(name) {
    const state = this.#hidden.get(name);
    if (!state) return;
    if (this.shown) this.#hidden.set(this.shown, this.#view.state);
    this.#hidden.delete(name);
    this.shown = name;
    this.#view.setState(state);
    this.#scrollTo(state.selection.main.head);
  }

  /**
   * Replaces the program. In each file that stays, that is one step to undo.
   * @param {SourceFile[]} files
   */
  replace(files) {
    this.#change(files, isolateHistory.of("full"));
    this.mark([]);
  }

  /**
   * Takes over another tab's typing. The cursor keeps its place, and Undo leaves that typing alone.
   * @param {SourceFile[]} files
   */
  follow(files) {
    this.#change(files, Transaction.addToHistory.of(false));
  }

  /** @param {import("./marks.js").Mark[]} marks Take the place of the earlier ones. The first error is brought into sight. */
  mark(marks) {
    for (const name of [this.shown, ...this.#hidden.keys()]) {
      const own = marks.filter(({ file }) => file === name);
      this.#apply(name, (state) => setDiagnostics(state, own.map((mark) => diagnosticOf(mark, state.doc))));
    }
    const error = marks.find(({ severity }) => severity === "error");
    if (!error) return;
    this.show(error.file);
    if (error.file === this.shown) this.#scrollTo(diagnosticOf(error, this.#view.state.doc).from);
  }

  /**
   * @param {string[]} names The program's files, in order.
   * @param {import("../../crates/view/assets/stepper.js").LitLine[]} lines Take the place of the earlier ones. The first is brought into sight.
   */
  light(names, lines) {
    const [first] = lines;
    if (first) this.show(names[first.file]);
    for (const name of [this.shown, ...this.#hidden.keys()]) {
      this.#apply(name, () => ({ effects: lightLines.of(lines.filter(({ file }) => names[file] === name)) }));
    }
    const { doc } = this.#view.state;
    if (first && first.line >= 1 && first.line <= doc.lines) this.#scrollTo(doc.line(first.line).from);
  }

  /**
   * @param {string} name
   * @param {number} line
   */
  lineText(name, line) {
    const { doc } = this.#hidden.get(name) ?? this.#view.state;
    return line >= 1 && line <= doc.lines ? doc.line(line).text : "";
  }

  focus() {
    this.#view.focus();
  }

  /**
   * @param {SourceFile[]} files
   * @param {Annotation<unknown>} undoing
   */
  #change(files, undoing) {
    const names = files.map(({ name }) => name);
    for (const { name, text } of files) {
      if (name !== this.shown && !this.#hidden.has(name)) this.#hidden.set(name, this.#newState(text));
      this.#apply(name, ({ doc }) => ({ changes: difference(doc.toString(), text), annotations: [IS_SAVED.of(true), undoing] }));
    }
    if (!names.includes(this.shown)) this.show(names[0]);
    for (const name of this.#hidden.keys()) if (!names.includes(name)) this.#hidden.delete(name);
  }

  /**
   * @param {string} name
   * @param {(state: EditorState) => import("@codemirror/state").TransactionSpec} change
   */
  #apply(name, change) {
    const hidden = this.#hidden.get(name);
    if (hidden) this.#hidden.set(name, hidden.update(change(hidden)).state);
    else this.#view.dispatch(change(this.#view.state));
  }

  /** @param {string} text */
  #newState(text) {
    const extensions = [
      GRAMMARS[this.#language]?.() ?? [],
      syntaxHighlighting(classHighlighter),
      phrases(),
      lintGutter(),
      lineNumbers({
        domEventHandlers: {
          click: ({ state }, { from }, event) => {
            this.onLineNumber(state.doc.lineAt(from).number, event instanceof MouseEvent && event.shiftKey);
            return false;
          },
        },
      }),
      EditorView.lineWrapping,
      hanging,
      highlightActiveLine(),
      highlightSpecialChars({ addSpecialChars: /[\u00a0]/ }),
      history(),
      indentUnit.of("    "),
      indentOnInput(),
      bracketMatching(),
      brackets,
      completions(this.#language, this.#hasRobot),
      keymap.of([...KEYS, ...historyKeymap, ...searchKeymap, ...lintKeymap]),
      tabKey,
      litLines,
      EditorView.contentAttributes.of({ "aria-label": say("script-editor-label"), "aria-describedby": "editor-keys", tabindex: "0" }),
      EditorView.updateListener.of(({ docChanged, transactions, state }) => {
        const isTyped = !transactions.some((transaction) => transaction.annotation(IS_SAVED));
        if (docChanged && isTyped) this.#onEdit(this.shown, state.doc.toString());
      }),
    ];
    return EditorState.create({ doc: text, extensions });
  }

  /**
   * Scrolls the editor alone. CodeMirror's own way would scroll the page too.
   * @param {number} position
   */
  #scrollTo(position) {
    this.#watched = position;
    this.#scrollToWatched();
  }

  #scrollToWatched() {
    const { scrollDOM, state, defaultLineHeight: margin } = this.#view;
    if (this.#watched === undefined) return;
    const { top, bottom } = this.#view.lineBlockAt(Math.min(this.#watched, state.doc.length));
    const isInSight = top - margin >= scrollDOM.scrollTop && bottom + margin <= scrollDOM.scrollTop + scrollDOM.clientHeight;
    if (!isInSight) scrollDOM.scrollTop = (top + bottom - scrollDOM.clientHeight) / 2;
  }
}
