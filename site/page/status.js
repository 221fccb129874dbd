import { part } from "../../crates/view/assets/board.js";
import { marked } from "../../crates/view/assets/pages/tell.js";
import { say } from "../../crates/view/assets/say.js";

/** The line under the editor's buttons, which says how a run is going. */
export class Status {
  #words = part(document, "#status", HTMLElement);
  #count = part(document, "#count", HTMLElement);
  #bar = part(document, "#bar", HTMLProgressElement);
  #told = "";

  /**
   * @param {string} words
   * @param {"good" | "bad" | "error" | ""} [tone]
   */
  tell(words, tone = "") {
    // A screen reader would repeat it.
    if (this.#told !== words) this.#words.replaceChildren(...marked(words));
    this.#told = words;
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
      downloading: say("script-site-stage-downloading", { language }),
      starting: say("script-site-stage-starting", { language }),
      compiling: say("script-site-stage-compiling"),
      running: say("script-site-stage-running"),
    };
    this.tell(words[stage]);
    this.#bar.hidden = false;
    if (total === 0) return this.#bar.removeAttribute("value");
    this.#bar.value = done / total;
    const megabytes = (/** @type {number} */ bytes) => Math.round(bytes / 1e6);
    this.#count.textContent =
      stage === "running"
        ? say("script-site-cases-done", { done, total })
        : say("script-site-megabytes-done", { done: megabytes(done), total: megabytes(total) });
  }
}
