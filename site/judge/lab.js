import { Remote, Restartable } from "./calls.js";
import { download } from "./download.js";

/** gridlab's Rust in a worker of its own. It needs no toolchain, and keeps the last judgement. */
export class Lab {
  #worker;

  /** @param {"core" | "class-core"} [core] Only the second has the teachers' operations. */
  constructor(core = "core") {
    this.#worker = new Restartable(async () => {
      const [script, wasm] = await download(["lab-worker", core]);
      const remote = await Remote.start(script);
      await remote.call("start", [wasm]);
      return remote;
    });
  }

  /**
   * Runs one of the operations of crates/wasm/src/dispatch.rs. Fails with a LabError.
   * @param {{op: string} & Record<string, unknown>} request
   * @param {object} [options]
   * @param {Uint8Array} [options.bytes] A file that goes with it, such as a packed exercise.
   * @param {(progress: {done: number, total: number}) => void} [options.onProgress]
   * @returns {Promise<any>}
   */
  async call(request, { bytes = new Uint8Array(), onProgress } = {}) {
    const remote = await this.#worker.get();
    return remote.call("dispatch", [request, bytes], onProgress);
  }

  /** Ends what it is doing, and forgets what it kept. The next call starts a new worker. */
  stop() {
    this.#worker.close(new DOMException("Stopped", "AbortError"));
  }
}
