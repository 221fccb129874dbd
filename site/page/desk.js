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

  /**
   * @param {import("./exercise.js").Exercise} exercise
   * @param {() => void} onChange Told when the program has changed.
   */
  constructor(exercise, onChange) {
    this.#exercise = exercise;
    this.#onChange = onChange;
    this.draft = new Draft(exercise.key, exercise.starters[0]);
    store.onChangeElsewhere((key) => {
      if (key !== this.draft.key) return;
      this.#editor.follow(this.draft.files);
      this.#changed();
    });
    store.watchHealth((health) => {
      part(document, "#storage-full", HTMLElement).hidden = health !== "full";
      part(document, "#storage-refused", HTMLElement).hidden = health !== "refused";
    });
    window.addEventListener("beforeunload", (event) => store.hasRefused(DRAFTS) && event.preventDefault());
  }

  /** @param {import("./exercise.js").Starter} starter Shows the program in its language. */
  open(starter) {
    this.draft = new Draft(this.#exercise.key, starter);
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
