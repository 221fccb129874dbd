// The worker in which programs run, beside a copy of the judge that answers the robot at once.
// Once it has run Python, nothing that it says is believed, except as an account of what the program did.

import { CppRunner } from "../toolchains/cpp/runner.js";
import { keepRecent } from "../toolchains/recent.js";
import { Run } from "../toolchains/run.js";
import { answerCalls } from "./calls.js";
import { Courier } from "./courier.js";
import { unpackBytes } from "./unpack.js";
import { startCore } from "./worker-core.js";

/** @typedef {import("../toolchains/run.js").Runner} Runner */
/** @typedef {import("./toolchains.js").Sources["files"]} Files */
/** @typedef {{program: Uint8Array<ArrayBuffer>, module?: WebAssembly.Module} | {python: Files}} Runnable */

/** Passing these takes as much stack as the judge needs to hear a line. */
const HEADROOM = new Array(1024).fill(0);

/** Each holds an image of its memory. */
const KEPT_RUNNERS = 2;

const encoder = new TextEncoder();

/** @type {import("./core.js").Core} */
let core;
/** @type {import("../toolchains/python/interpreter.js").Interpreter} */
let python;

// Enough to get from inside the C++ library to the program's own line.
Object.assign(Error, { stackTraceLimit: 32 });
// Nothing is loaded later, and Pyodide refuses a worker that could.
Object.assign(globalThis, { importScripts: undefined });

/**
 * @param {Runnable} runnable
 * @returns {Runner}
 */
function newRunner(runnable) {
  return "python" in runnable ? python.runner(runnable.python) : new CppRunner((runnable.module ??= new WebAssembly.Module(runnable.program)), runnable.program);
}

/**
 * Runs the judge until it ends, or needs what only the page can give.
 * @param {import("./sandbox.js").Attempt} attempt
 * @param {import("./calls.js").Listener} notify
 */
function attempt({ request, bytes, runnables, isForGrade }, notify) {
  /** By their ids, the last used last. @type {Map<number, Runner>} */
  const runners = new Map();
  const courier = new Courier(notify);
  const answer = core.call(request, bytes, {
    progress(done, total) {
      courier.cases = { done, total };
    },
    // The judge tries many changes to a Python program that fails. None need start it again.
    build(sources) {
      if (sources.language !== "python" || python === undefined) return null;
      const { passed, log } = python.check(sources.files);
      runnables.push({ python: sources.files });
      const record = { ...sources, log, compiles: passed };
      courier.send(record);
      return record;
    },
    play({ key, build, runner: id, input, ...limits }, hear) {
      if ("python" in runnables[build] && python === undefined) return null;
      const runner = runners.get(id) ?? newRunner(/** @type {Runnable} */ (runnables[build]));
      keepRecent(runners, id, runner, KEPT_RUNNERS);
      /** @param {Uint8Array} lines */
      const tell = (lines) => {
        // A deep program's stack must overflow here, not half way through the judge's work.
        Reflect.apply(Function.prototype, null, HEADROOM);
        return hear(lines);
      };
      const order = { ...limits, input: input === null ? null : encoder.encode(input), tell, countsWork: isForGrade };
      return courier.carry(key, limits.seconds * runner.slowness, () => {
        const run = new Run(order, runner.slowness);
        runner.play(run);
        return run.record();
      });
    },
  });
  courier.send();
  return { heldBytes: python?.heldBytes ?? core.heldBytes, answer };
}

answerCalls({
  /** @param {Blob} wasm */
  async start(wasm) {
    core = await startCore(wasm);
  },

  /** @type {(wasm: Blob, library: Blob, kit: Record<string, string>, isForGrade: boolean) => Promise<void>} */
  async startPython(wasm, library, kit, isForGrade) {
    const { Interpreter } = await import("../toolchains/python/interpreter.js");
    const interpreter = new Interpreter(isForGrade);
    await interpreter.start({ wasm: await unpackBytes(wasm), library: await unpackBytes(library) }, kit);
    python = interpreter;
  },

  /** @param {Files} files */
  checkPython: (files) => python.check(files),

  attempt,
});
