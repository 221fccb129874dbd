// The worker of the C++ compiler, which sees only files in memory and runs nothing that it builds.

import { Compiler } from "../toolchains/cpp/compiler.js";
import { LacksCode } from "../toolchains/cpp/llvm.js";
import { rejoin } from "../toolchains/cpp/split.js";
import { answerCalls } from "./calls.js";
import { unpackXz, unpackXzBytes } from "./unpack-xz.js";

/** @type {Compiler} */
let compiler;
/** A compiler has one folder, so its jobs wait for each other. @type {Promise<unknown>} */
let last = Promise.resolve();

/**
 * Gives null if `job` needs the rest of LLVM.
 * @param {() => Promise<unknown>} job
 */
function inTurn(job) {
  last = last.then(job, job).catch((error) => (error instanceof LacksCode ? null : Promise.reject(error)));
  return last;
}

answerCalls({
  /** @type {(llvm: Blob | WebAssembly.Module, library: Blob) => Promise<void>} */
  async start(llvm, library) {
    const module = llvm instanceof Blob ? await WebAssembly.compileStreaming(unpackXz(llvm)) : llvm;
    compiler = new Compiler(module, await unpackXzBytes(library));
  },

  /** @type {(common: Blob, rest: Blob) => Promise<void>} */
  async complete(common, rest) {
    compiler.llvm.use(await WebAssembly.compile(rejoin(await unpackXzBytes(common), await unpackXzBytes(rest))));
  },

  /** @param {import("../toolchains/cpp/compiler.js").Plan} plan */
  build: (plan) => inTurn(() => compiler.build(plan)),

  /** @type {(linked: Uint8Array<ArrayBuffer>, frames: number[]) => Promise<unknown>} */
  locate: (linked, frames) => inTurn(() => compiler.locate(linked, frames)),
});
