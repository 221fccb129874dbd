// The row of a program's files, and the dialog that adds one.

import { part } from "../../crates/view/assets/board.js";
import { say } from "../../crates/view/assets/say.js";
import { isFileName } from "./program.js";

export class Tabs {
  #row = part(document, "#files", HTMLElement);
  #list = part(this.#row, "[role=group]", HTMLElement);
  #remove = part(this.#row, ".remove", HTMLButtonElement);
  #dialog = part(document, "#new-file", HTMLDialogElement);
  #field = part(this.#dialog, "input", HTMLInputElement);
  /** @type {string[]} */
  #names = [];

  /** @param {{choose: (name: string) => void, add: (name: string) => void, remove: () => void}} actions */
  constructor({ choose, add, remove }) {
    this.#list.addEventListener("click", ({ target }) => target instanceof HTMLButtonElement && choose(target.value));
    this.#remove.addEventListener("click", remove);
    part(document, "#add-file", HTMLButtonElement).addEventListener("click", () => this.#askForName());
    this.#field.addEventListener("input", () => this.#field.setCustomValidity(this.#objection()));
    part(this.#dialog, "form", HTMLFormElement).addEventListener("submit", ({ submitter }) => {
      this.#dialog.close();
      if (submitter?.matches(".primary")) add(this.#field.value.trim());
    });
  }

  /**
   * @param {string[]} names The main file's first.
   * @param {string} shown
   */
  show(names, shown) {
    if (`${names}` !== `${this.#names}`) {
      const tab = (/** @type {string} */ name) => Object.assign(document.createElement("button"), { value: name, textContent: name });
      this.#list.replaceChildren(...names.map(tab));
    }
    this.#names = names;
    for (const tab of this.#list.querySelectorAll("button")) tab.ariaPressed = `${tab.value === shown}`;
    this.#remove.hidden = shown === names[0];
  }

  #askForName() {
    this.#field.value = "";
    this.#field.placeholder = `helper${this.#names[0].slice(this.#names[0].lastIndexOf("."))}`;
    this.#dialog.showModal();
  }

  /** What is wrong with the name that is typed, or nothing. */
  #objection() {
    const name = this.#field.value.trim();
    if (!isFileName(name)) return say("script-site-file-name-bad", { example: this.#field.placeholder });
    const isTaken = this.#names.some((other) => other.toLowerCase() === name.toLowerCase());
    return isTaken ? say("script-site-file-name-taken", { name }) : "";
  }
}
