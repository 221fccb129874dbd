import { part } from "../../crates/view/assets/board.js";
import { say } from "../../crates/view/assets/say.js";
import { inSentences } from "./lab.js";
import { keepFetched } from "./offline.js";
import { Status } from "./status.js";

/** @typedef {Required<Pick<import("../judge/run.js").Job, "signal" | "onProgress">>} Control */

/** The runs that are under way, the button that stops them, and the status line. */
export class Jobs {
  status = new Status();
  #stop = part(document, "#stop", HTMLButtonElement);
  /** @type {Set<AbortController>} */
  #running = new Set();
  #onDone;

  /** @param {() => void} onDone Told when the last of them has ended well. */
  constructor(onDone) {
    this.#onDone = onDone;
    this.#stop.onclick = () => this.stop();
  }

  get isBusy() {
    return this.#running.size > 0;
  }

  stop() {
    if (!this.isBusy) return;
    for (const running of this.#running) running.abort();
    this.#running.clear();
    this.#offerStop();
    this.status.tell(say("script-site-stopped"));
  }

  /**
   * @template T
   * @param {import("./exercise.js").Starter} starter The language that it runs.
   * @param {(control: Control) => Promise<T>} work
   * @returns {Promise<T | undefined>} Undefined if it was stopped or failed. The status line then says why.
   */
  async perform({ title, runs }, work) {
    if (!runs) return void this.status.tell(say("script-site-cannot-run", { language: title }), "error");
    const running = new AbortController();
    const { signal } = running;
    /** @type {Control["onProgress"]} */
    const onProgress = (progress) => this.status.show(progress, title);
    if (!this.isBusy) onProgress({ stage: "starting", done: 0, total: 0 });
    this.#running.add(running);
    this.#offerStop();
    try {
      const result = await work({ signal, onProgress });
      if (signal.aborted) return undefined;
      this.#running.delete(running);
      if (!this.isBusy) this.#onDone();
      return result;
    } catch (error) {
      if (!signal.aborted) this.status.tell(inSentences(error).message, "error");
      return undefined;
    } finally {
      this.#running.delete(running);
      this.#offerStop();
      keepFetched();
    }
  }

  #offerStop() {
    if (!this.isBusy && document.activeElement === this.#stop) part(document, "#run", HTMLElement).focus();
    this.#stop.hidden = !this.isBusy;
  }
}
