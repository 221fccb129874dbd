// The editor, its row of files and the store, kept in step for the program that is shown.

import { part } from "../../crates/view/assets/board.js";
import { DRAFTS, Draft } from "./draft.js";
import { Editor } from "./editor.js";
import * as store from "./store.js";
import { Tabs } from "./tabs.js";

/** @typedef {import("./program.js").SourceFile} SourceFile */

export class Desk {
  #exercise;
  #onChange;
  #editor = new Editor(part(document, "#editor", HTMLElement), (name, text) => {
    this.draft.edit(name, text);
    this.#onChange();
  });
  #tabs = new Tabs({
    choose: (name) => this.#showFile(name),
    add: (name) => this.#add(name),
    remove: () => this.#removeShown(),
  });

  /** The editor as the stepper knows it. @type {import("../../crates/view/assets/stepper.js").Code} */
  code = {
    light: (lines) => {
      this.#editor.light(this.draft.files.map(({ name }) => name), lines);
      this.#showTabs();
    },
    textAt: ({ file, line }) => this.#editor.lineText(this.draft.files[file]?.name, line),
    shownFile: () => this.draft.files.findIndex(({ name }) => name === this.#editor.shown),
  };

  /**
   * @param {import("./exercise.js").Exercise} exercise
   * @param {() => void} onChange Told when the program has changed.
   */
  constructor(exercise, onChange) {
    this.#exercise = exercise;
    this.#onChange = onChange;
    this.starter = exercise.starters[0];
    this.draft = new Draft(exercise.key, this.starter);
    this.#editor.onLineNumber = (line, isBackwards) => this.code.onLine?.({ file: this.code.shownFile(), line }, isBackwards ? -1 : 1);
    store.onChangeElsewhere((key) => {
      if (key !== this.draft.key || this.draft.isGuest) return;
      this.#editor.follow(this.draft.files);
      this.#changed();
    });
    store.watchHealth((health) => {
      part(document, "#storage-full", HTMLElement).hidden = health !== "full";
      part(document, "#storage-refused", HTMLElement).hidden = health !== "refused";
    });
    window.addEventListener("beforeunload", (event) => store.hasRefused(DRAFTS) && event.preventDefault());
  }

  /**
   * @param {import("./exercise.js").Starter} starter
   * @param {Draft} draft A program in its language.
   */
  open(starter, draft) {
    this.starter = starter;
    this.draft = draft;
    this.#editor.open(this.draft.files, starter.language, this.#exercise.hasRobot);
    this.#changed();
  }

  /**
   * @param {SourceFile[]} files
   * @param {import("./history.js").Reason} reason Why the program that they replace is among the versions.
   */
  replace(files, reason) {
    this.draft.keep(reason);
    this.draft.save(files);
    this.#editor.replace(this.draft.files);
    this.#changed();
    this.#editor.focus();
  }

  /** @param {import("./marks.js").Mark[]} marks */
  mark(marks) {
    this.#editor.mark(marks);
    this.#showTabs();
  }

  /** @param {string} name */
  #showFile(name) {
    this.#editor.show(name);
    this.#showTabs();
    this.#editor.focus();
  }

  /** @param {string} name */
  #add(name) {
    this.replace([...this.draft.files, { name, text: "" }], { kind: "typing" });
    this.#showFile(name);
  }

  #removeShown() {
    const name = this.#editor.shown;
    this.replace(this.draft.files.filter((file) => file.name !== name), { kind: "removing", name });
  }

  #changed() {
    this.#showTabs();
    this.#onChange();
  }

  #showTabs() {
    this.#tabs.show(this.draft.files.map(({ name }) => name), this.#editor.shown);
  }
}
