// The trusted worker. No program ever runs here, so its verdicts and its HTML can be believed.

import { answerCalls } from "./calls.js";
import { Core } from "./core.js";
import { unpackModule } from "./unpack.js";

/** @type {Core} */
let core;

answerCalls({
  /** @param {Blob} wasm */
  async start(wasm) {
    core = new Core(await unpackModule(wasm));
  },

  /** @type {(request: object, bytes: Uint8Array, notify: import("./calls.js").Listener) => unknown} */
  dispatch: (request, bytes, notify) => core.call(request, bytes, { progress: (done, total) => notify({ done, total }) }),
});
