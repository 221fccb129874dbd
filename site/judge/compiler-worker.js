// The worker of the C++ compiler, which sees only files in memory and runs nothing that it builds.

import { Compiler } from "../toolchains/cpp/compiler.js";
import { answerCalls } from "./calls.js";
import { unpackBytes, unpackModule } from "./unpack.js";

/** @type {Compiler} */
let compiler;
/** A compiler has one folder, so its jobs wait for each other. @type {Promise<unknown>} */
let last = Promise.resolve();

/** @param {() => Promise<unknown>} job */
function inTurn(job) {
  last = last.then(job, job);
  return last;
}

answerCalls({
  /** @type {(llvm: Blob | WebAssembly.Module, library: Blob) => Promise<void>} */
  async start(llvm, library) {
    compiler = new Compiler(...(await Promise.all([llvm instanceof Blob ? unpackModule(llvm) : llvm, unpackBytes(library)])));
  },

  /** @param {import("../toolchains/cpp/compiler.js").Plan} plan */
  build: (plan) => inTurn(() => compiler.build(plan)),

  /** @type {(linked: Uint8Array<ArrayBuffer>, frames: number[]) => Promise<unknown>} */
  locate: (linked, frames) => inTurn(() => compiler.locate(linked, frames)),
});
