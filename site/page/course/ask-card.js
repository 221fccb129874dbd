// Where a student types an answer, or chooses a picture or a PDF.

import { part } from "../../../crates/view/assets/board.js";
import { say } from "../../../crates/view/assets/say.js";
import { toBase64 } from "../base64.js";
import { ask, inSentences } from "../lab.js";

/** gridlab refuses a larger file, so no more of one is read. */
const MAX_BYTES = 10 << 20;
const QUOTED_CHARACTERS = 300;

export class AskCard {
  #card;
  #answer;
  #onChange;
  /** A file that is still being read. */
  reading = Promise.resolve();

  /**
   * @param {HTMLElement} card
   * @param {import("./answer.js").Answer} answer
   * @param {() => void} onChange
   */
  constructor(card, answer, onChange) {
    this.#card = card;
    this.#answer = answer;
    this.#onChange = onChange;
    const field = card.querySelector("textarea");
    field?.addEventListener("input", () => this.#change(() => answer.save({ text: field.value })));
    const chooser = card.querySelector("input");
    chooser?.addEventListener("change", () => {
      const file = chooser.files?.[0];
      if (file) this.reading = this.#take(file).finally(() => (chooser.value = ""));
    });
    card.querySelector(".remove")?.addEventListener("click", () => {
      this.#change(() => answer.clear());
      chooser?.focus();
    });
    part(card, ".other button", HTMLElement).addEventListener("click", () => this.#change(() => answer.swap()));
  }

  /** What is handed in, if anything. */
  get given() {
    return this.#answer.given;
  }

  /** @param {() => void} change */
  #change(change) {
    part(this.#card, ".refusal", HTMLElement).textContent = "";
    change();
    this.#onChange();
  }

  /** @param {File} file */
  async #take(file) {
    try {
      const bytes = new Uint8Array(await file.slice(0, MAX_BYTES + 1).arrayBuffer());
      const { type } = await ask({ ask: "answer", kind: this.#answer.kind }, bytes);
      this.#change(() => this.#answer.save({ name: file.name, type, bytes: toBase64(bytes) }));
    } catch (error) {
      part(this.#card, ".refusal", HTMLElement).textContent = inSentences(error).message;
    }
  }

  draw() {
    const { given, other } = this.#answer;
    const file = given && "bytes" in given ? given : undefined;
    const field = this.#card.querySelector("textarea");
    const text = this.#answer.text;
    if (field && field.value !== text) field.value = text;
    const picture = this.#card.querySelector("img");
    const source = file && `data:${file.type};base64,${file.bytes}`;
    if (picture) picture.hidden = !source;
    if (picture && source && picture.src !== source) picture.src = source;
    this.#card.querySelector(".remove")?.toggleAttribute("hidden", !file);

    const words = file ? say("script-course-file-chosen", { name: file.name }) : say("script-course-ask-standing", { done: Boolean(given) });
    part(this.#card, ".standing", HTMLElement).textContent = words;
    this.#card.classList.toggle("solved", Boolean(given));
    part(this.#card, ".other", HTMLElement).hidden = !other;
    const answer = other && ("text" in other ? other.text.slice(0, QUOTED_CHARACTERS) : other.name);
    part(this.#card, ".other span", HTMLElement).textContent = answer ? say("script-course-other-answer", { answer }) : "";
  }
}
