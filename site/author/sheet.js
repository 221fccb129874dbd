// The form that the page shows. gridlab renders it anew after each change, and this keeps it bound to the draft.

import { part } from "../../crates/view/assets/board.js";
import { morph } from "../../crates/view/assets/pages/morph.js";
import { complain } from "../../crates/view/assets/pages/tell.js";
import { inSentences } from "../page/lab.js";
import { ask } from "./ask.js";
import { Changes } from "./changes.js";
import { Editors } from "./editors.js";
import { fill, fit, isControl, setValue, showRefusal, valueOf } from "./fields.js";
import { released } from "./pressing.js";

/** @typedef {{form: "new" | "course" | "exercise", name?: string}} Place */

/** A longer text would make each key slow. */
const MOST_IN_A_BOX = 200_000;

export class Sheet {
  element = part(document, "#form", HTMLElement);
  /** @type {Place} */
  place = { form: "new" };
  /** Told each time that the form has been drawn. @type {() => void} */
  onShown = () => {};
  #draft;
  #editors;
  /** @type {Promise<void> | undefined} */
  #drawing;
  #isStale = false;
  /** The field that is being typed in, whose text may be spaced otherwise than the files' value. @type {Element | undefined} */
  #typing;

  /** @param {import("./draft.js").Draft} draft */
  constructor(draft) {
    this.#draft = draft;
    this.changes = new Changes(draft, () => this.draw());
    this.#editors = new Editors(draft, (path, text) => this.#edit(path, text));
    this.element.addEventListener("input", ({ target }) => target instanceof HTMLElement && this.#hear(target));
    this.element.addEventListener("click", ({ target }) => target instanceof Element && this.#press(target.closest("button")));
    draft.onChangeElsewhere(() => {
      this.#typing = undefined;
      // At once, so that the next key is typed into the other tab's text.
      this.#fillFiles();
      this.draw();
    });
  }

  /**
   * @param {string} selector
   * @returns {HTMLElement | null}
   */
  find(selector) {
    return this.element.querySelector(selector);
  }

  /** The place for a result that the script keeps. @param {string} name */
  result(name) {
    return this.find(`[data-result="${name}"]`);
  }

  /** The value of a control that belongs to no file. @param {string} name */
  note(name) {
    const control = this.find(`[data-note="${name}"]`);
    return control && isControl(control) ? control.value : "";
  }

  /** Resolves once the form shows the draft as it is now. */
  draw() {
    this.#isStale = true;
    const catchUp = async () => {
      while (this.#isStale) await this.#drawOnce().catch((error) => complain(inSentences(error)));
      this.#drawing = undefined;
    };
    return (this.#drawing ??= catchUp());
  }

  /** @param {object} change */
  async make(change) {
    const added = await this.changes.make(change).catch((error) => complain(inSentences(error)));
    await this.draw();
    return added;
  }

  async #drawOnce() {
    this.#isStale = false;
    const { place } = this;
    const { html, title } = await ask({ ask: "form", files: this.#draft.filesFor(place.name), place });
    await released();
    if (place !== this.place) return;
    if (title && title !== this.#draft.label.title) this.#draft.relabel({ title });

    const { activeElement } = document;
    const focus = activeElement instanceof HTMLElement ? activeElement.dataset.focus : undefined;
    const fresh = Object.assign(document.createElement("div"), { id: this.element.id, innerHTML: html });
    morph(this.element, fresh, (old) => old.hasAttribute("data-keep"));
    this.#fillFields();
    this.#fillFiles();
    // A button that moves its row keeps the focus, and one that removes it hands it on.
    if (focus) this.find(`[data-focus="${CSS.escape(focus)}"]`)?.focus();
    this.onShown();
    if (!activeElement?.isConnected && document.activeElement === document.body) document.getElementById("undo")?.focus({ preventScroll: true });
  }

  /** @param {string} selector */
  #all(selector) {
    return [...this.element.querySelectorAll(selector)].filter((element) => element instanceof HTMLElement);
  }

  #fillFields() {
    for (const field of this.#all("[data-change]:not(button)")) {
      const key = field.dataset.change ?? "";
      if (field !== this.#typing || !field.contains(document.activeElement)) fill(field, this.changes.typed(key));
      showRefusal(field, this.changes.refusals.get(key));
    }
    for (const control of this.#all("[data-note]").filter(isControl)) {
      const noted = this.#draft.note(`field/${control.dataset.note}`);
      const isChoice = !(control instanceof HTMLSelectElement) || [...control.options].some(({ value }) => value === noted);
      if (noted !== undefined && isChoice) setValue(control, noted);
    }
  }

  #fillFiles() {
    for (const box of this.#all("textarea[data-file]").filter((box) => box instanceof HTMLTextAreaElement)) {
      const text = this.#draft.text(box.dataset.file ?? "");
      box.readOnly = text === null || text.length > MOST_IN_A_BOX;
      // A case's last line ends by itself.
      const isSame = box.wrap === "off" && box.value.replace(/\n$/, "") === text?.replace(/\n$/, "");
      if (!isSame) setValue(box, (box.wrap === "off" ? text?.replace(/\n$/, "") : text)?.slice(0, MOST_IN_A_BOX) ?? "");
      fit(box);
    }
    this.#editors.update(this.element);
  }

  /**
   * @param {string} path
   * @param {string} text
   */
  #edit(path, text) {
    this.#draft.write({ [path]: text });
    this.draw();
  }

  /** @param {HTMLElement} control */
  #hear(control) {
    const field = control.closest("[data-change]");
    const { file, note } = control.dataset;
    if (file && control instanceof HTMLTextAreaElement) {
      fit(control);
      this.#edit(file, control.value);
    } else if (note && isControl(control)) {
      this.#draft.setNote(`field/${note}`, control.value);
      this.#draft.relabel({});
      this.#editors.update(this.element);
    } else if (field instanceof HTMLElement && field.matches("select, [type=checkbox]")) {
      this.make({ ...JSON.parse(field.dataset.change ?? ""), value: valueOf(field) });
    } else if (field instanceof HTMLElement) {
      this.#typing = field;
      this.changes.type(field.dataset.change ?? "", valueOf(field));
    }
  }

  /** @param {HTMLButtonElement | null} button */
  async #press(button) {
    if (!button || button.ariaDisabled === "true") return;
    const { change, fill: values, source, then } = button.dataset;
    const group = button.closest("[data-group]");
    if (values && group instanceof HTMLElement) {
      fill(group, { ...Object(valueOf(group)), ...JSON.parse(values) });
      this.#hear(group);
    }
    if (!change) return;
    const chooser = document.getElementById(source ?? "");
    // A result's button would add the same case again.
    if (button.closest("[data-result]")) button.ariaDisabled = "true";
    await this.make({ ...JSON.parse(change), ...(chooser && { value: valueOf(chooser) }) });
    if (then === "last-case") this.find(".cases li:last-child textarea")?.focus();
  }
}
