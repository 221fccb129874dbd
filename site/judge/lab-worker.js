// The trusted worker. No program ever runs here, so its verdicts and its HTML can be believed.

import { answerCalls } from "./calls.js";
import { startCore } from "./worker-core.js";

/** @type {import("./core.js").Core} */
let core;

answerCalls({
  /** @param {Blob} wasm */
  async start(wasm) {
    core = await startCore(wasm);
  },

  /** @type {(request: object, bytes: Uint8Array, notify: import("./calls.js").Listener) => unknown} */
  dispatch: (request, bytes, notify) => core.call(request, bytes, { progress: (done, total) => notify({ done, total }) }),
});
