// Judges one student after another. docs/sandbox.md says what each of its workers can reach.

import { download } from "../judge/download.js";
import { LabError } from "../judge/errors.js";
import { Journal } from "../judge/journal.js";
import { PYTHON_FILES, Sandbox } from "../judge/sandbox.js";
import { COMPILER_FILES, TOOLCHAINS, Workbench } from "../judge/toolchains.js";

/** @typedef {import("../judge/journal.js").Progress} Progress */
/** @typedef {{score: number | null, files: Record<string, string>}} Judged The files are in Base64. */

/** Each lane has a compiler, and more would take the tab past 1.5 GB. */
const MOST_LANES = 4;

/** A lane for each core. A compiler takes seconds to warm up, so both passes use the same. @param {import("./cabinet.js").Cabinet} cabinet */
export function newLanes(cabinet) {
  const tools = sharedTools(cabinet);
  return Array.from({ length: Math.min(navigator.hardwareConcurrency || 2, MOST_LANES) }, () => new Lane(tools));
}

/** Makes what all the lanes of a run share, each when it is first needed. @param {import("./cabinet.js").Cabinet} cabinet */
function sharedTools(cabinet) {
  return {
    sandbox: once(async () => [...(await download(["sandbox-worker"])), await cabinet.core()]),
    python: once(async () => {
      const [interpreter, library] = await download(PYTHON_FILES);
      return [await cabinet.countingPython(interpreter), library];
    }),
    // Compiled once, it takes its memory once.
    compiler: once(async () => {
      const [script, llvm, library] = await download(COMPILER_FILES);
      return /** @type {[Blob, ...unknown[]]} */ ([script, await cabinet.compile(llvm), library]);
    }),
  };
}

/**
 * @template T
 * @param {() => Promise<T>} make
 */
function once(make) {
  /** @type {Promise<T> | undefined} */
  let made;
  return () => (made ??= make());
}

export class Lane {
  #workbench;
  /** Makes the verdicts. Compiled programs run here, each in a WebAssembly instance of its own. */
  #judge;

  /** @param {ReturnType<typeof sharedTools>} tools */
  constructor(tools) {
    const sandbox = new Sandbox({ files: tools.sandbox, pythonFiles: tools.python, isForGrade: true });
    this.#workbench = new Workbench({ compilerFiles: tools.compiler, sandbox });
    this.#judge = new Sandbox({ files: tools.sandbox, isForGrade: true });
  }

  /**
   * Gives a student's result; or else the cause, if the browser has failed this student twice.
   * Fails with what keeps anyone from being judged.
   * @param {Uint8Array} parcel
   * @param {AbortSignal} signal
   * @param {(progress: Progress) => void} onProgress
   * @returns {Promise<Judged | {cause: string}>}
   */
  async judge(parcel, signal, onProgress) {
    for (let isLastTry = false; ; isLastTry = true) {
      /** @type {string[]} */
      let wanted = [];
      try {
        return await this.#try(parcel, signal, onProgress, (files) => (wanted = files));
      } catch (error) {
        this.close();
        signal.throwIfAborted();
        if (!(error instanceof LabError)) throw error;
        // Without its tools, every student would fail alike.
        await download([...wanted, "sandbox-worker"]);
        if (isLastTry) return { cause: error.message };
      } finally {
        this.#workbench.sandbox.close();
      }
    }
  }

  /**
   * @param {Uint8Array} bytes
   * @param {AbortSignal} signal
   * @param {(progress: Progress) => void} onProgress
   * @param {(files: string[]) => void} onBuild Is told which downloads a build needs.
   * @returns {Promise<Judged>}
   */
  async #try(bytes, signal, onProgress, onBuild) {
    const journal = new Journal({ bytes, signal, onProgress, workbench: this.#workbench });
    /** @param {object} request */
    const ask = async (request) => {
      const answer = await journal.play(await this.#judge.start(), request);
      if (answer.build) onBuild(TOOLCHAINS[answer.build.language].files);
      return answer;
    };
    const { done } = await journal.complete(ask, { op: "class", step: "judge" }, { op: "class", step: "play" });
    return done;
  }

  /** Ends its workers. It starts new ones if it is used again. */
  close() {
    this.#judge.close();
    this.#workbench.sandbox.close();
    this.#workbench.compiler.end();
  }
}
