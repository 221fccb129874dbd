import { part } from "../../crates/view/assets/board.js";

/** The line under the editor's buttons, which says how a run is going. */
export class Status {
  #words = part(document, "#status", HTMLElement);
  #count = part(document, "#count", HTMLElement);
  #bar = part(document, "#bar", HTMLProgressElement);

  /**
   * @param {string} words
   * @param {"good" | "bad" | ""} [tone]
   */
  say(words, tone = "") {
    // A screen reader would repeat it.
    if (this.#words.textContent !== words) this.#words.textContent = words;
    this.#words.className = tone;
    this.#count.textContent = "";
    this.#bar.hidden = true;
  }

  /**
   * @param {import("../judge/run.js").Progress} progress
   * @param {string} language Such as `C++`.
   */
  show({ stage, done, total }, language) {
    const words = {
      downloading: `Downloading ${language}, for the first run only…`,
      starting: `Starting ${language}…`,
      compiling: "Compiling…",
      running: "Running…",
    };
    this.say(words[stage]);
    this.#bar.hidden = false;
    if (total === 0) return this.#bar.removeAttribute("value");
    this.#bar.value = done / total;
    const megabytes = (/** @type {number} */ bytes) => Math.round(bytes / 1e6);
    this.#count.textContent =
      stage === "running"
        ? `${done.toLocaleString("en")} of ${total.toLocaleString("en")} cases`
        : `${megabytes(done)} of ${megabytes(total)} MB`;
  }
}
