// The site's editor, in each place of a form that has a `data-editor`.

import { say } from "../../crates/view/assets/say.js";
import { Editor } from "../page/editor.js";

export class Editors {
  #draft;
  #onEdit;
  /** By their `data-editor`. @type {Map<string, {host: HTMLElement, editor: Editor}>} */
  #all = new Map();

  /**
   * @param {import("./draft.js").Draft} draft
   * @param {(path: string, text: string) => void} onEdit
   */
  constructor(draft, onEdit) {
    this.#draft = draft;
    this.#onEdit = onEdit;
  }

  /** Makes each editor of `form` show its file as the draft has it. @param {HTMLElement} form */
  update(form) {
    for (const place of form.querySelectorAll("[data-editor]")) if (place instanceof HTMLElement) this.#update(place);
  }

  /** @param {HTMLElement} place */
  #update(place) {
    const chooser = document.getElementById(place.dataset.chosenBy ?? "");
    const chosen = chooser instanceof HTMLSelectElement ? chooser.selectedOptions[0] : undefined;
    const name = chosen?.value ?? place.dataset.path ?? "";
    const text = name ? this.#draft.text(name) : null;
    if (text === null) return place.replaceChildren(say("script-author-not-text"));

    const { host, editor } = this.#editor(place.dataset.editor ?? "");
    if (host.parentElement !== place) place.replaceChildren(host);
    if (editor.shown === name) editor.follow([{ name, text }]);
    else editor.open([{ name, text }], (chosen ?? place).dataset.language ?? "", "robot" in place.dataset);
  }

  /** @param {string} role */
  #editor(role) {
    const host = Object.assign(document.createElement("div"), { className: "editor" });
    const known = this.#all.get(role) ?? { host, editor: new Editor(host, this.#onEdit) };
    this.#all.set(role, known);
    return known;
  }
}
