import { part } from "../board.js";
import { say } from "../say.js";
import { announce } from "./tell.js";

/** Work that is over sooner than this is not worth a word. */
const PATIENCE_MILLISECONDS = 500;

/** The bar that shows how far long work has come, with the button that stops it. */
export class WorkBar {
  #bar = part(document, "#work", HTMLElement);
  #progress = part(this.#bar, "progress", HTMLProgressElement);
  #timer = 0;
  /** Where the focus came from, if it is in the bar. @type {EventTarget | null} */
  #origin = null;

  /** @param {() => void} stop */
  constructor(stop) {
    this.stop = () => {
      stop();
      this.end();
      announce(say("script-work-stopped"));
    };
    this.#bar.addEventListener("focusin", ({ relatedTarget }) => (this.#origin = relatedTarget));
    part(this.#bar, "button", HTMLButtonElement).addEventListener("click", this.stop);
  }

  get isShown() {
    return !this.#bar.hidden;
  }

  begin() {
    this.#progress.removeAttribute("value");
    this.#timer = window.setTimeout(() => {
      this.#bar.hidden = false;
      announce(say("script-work-started"));
    }, PATIENCE_MILLISECONDS);
  }

  /** @param {{done: number, total: number}} progress */
  show({ done, total }) {
    if (total > 0) this.#progress.value = done / total;
  }

  end() {
    window.clearTimeout(this.#timer);
    if (!this.isShown) return;
    announce("");
    if (this.#bar.contains(document.activeElement) && this.#origin instanceof HTMLElement) this.#origin.focus();
    this.#bar.hidden = true;
  }
}
