// A class's files, as the page reaches them through class-worker.js.

import { Remote, Restartable } from "../judge/calls.js";
import { download } from "../judge/download.js";
import { learnEveryLocale } from "../judge/locale.js";

/** @typedef {import("./class-worker.js").Work} Work */

/** The folder that is what `gridlab grade --out` writes. */
export const OUTPUT = "grades";

/** As classroom counts time. */
export const now = () => Math.floor(Date.now() / 1000);

export class Cabinet {
  #worker;
  /** @type {Blob | undefined} */
  #core;

  /** @param {boolean} isKept Whether it is the browser's one class, or a new one that ends with `close`. */
  constructor(isKept) {
    this.#worker = new Restartable(async () => {
      const [script, wasm] = await download(["class-worker", "class-core"]);
      await learnEveryLocale();
      const remote = await Remote.start(script);
      this.#core = await remote.call("start", [wasm, isKept]);
      return remote;
    });
  }

  /**
   * @param {Work} work
   * @returns {Promise<{value: any, files: [string, Blob][]}>}
   */
  async perform(work) {
    return (await this.#worker.get()).call("perform", [work]);
  }

  /** The value of a step of crates/wasm/src/class/mod.rs. @param {NonNullable<Work["request"]>} request */
  async ask(request) {
    return (await this.perform({ request })).value;
  }

  /**
   * The file at `path` in the output folder, or all the files under it, by their paths in that folder.
   * @param {string} path
   */
  async output(path) {
    const { files } = await this.perform({ get: path ? `${OUTPUT}/${path}` : OUTPUT });
    return new Map(files.map(([whole, file]) => [whole.slice(OUTPUT.length + 1), file]));
  }

  /** The output folder as a zip. */
  async zip() {
    const { files } = await this.perform({ request: { step: "save", into: "zip" }, get: "zip", isTrial: true });
    return files[0][1];
  }

  /** gridlab's Rust with the grading of a class, unpacked. */
  async core() {
    await this.#worker.get();
    return /** @type {Blob} */ (this.#core);
  }

  /**
   * @param {Blob} wasm
   * @returns {Promise<Blob>}
   */
  async countingPython(wasm) {
    return (await this.#worker.get()).call("countingPython", [wasm]);
  }

  /**
   * @param {Blob} wasm
   * @returns {Promise<WebAssembly.Module>}
   */
  async compile(wasm) {
    return (await this.#worker.get()).call("compile", [wasm]);
  }

  close() {
    this.#worker.end();
  }
}
