// Each language's way to get ready, to build a program and to find a line.

import { say } from "../../crates/view/assets/say.js";
import { Remote, Restartable } from "./calls.js";
import { download } from "./download.js";
import { LabError } from "./errors.js";
import { PYTHON_FILES, SANDBOX_FILES, Sandbox } from "./sandbox.js";
import { Watchdog } from "./watchdog.js";

/**
 * A program's files, as its tools get them.
 * @typedef {object} Sources
 * @property {string} key What the journal knows its build by.
 * @property {string} language
 * @property {import("../toolchains/cpp/compiler.js").BuildFile[]} files
 */

/** @typedef {Sources & import("../toolchains/cpp/compiler.js").Plan} Recipe */

/**
 * @typedef {object} Build
 * @property {string} log
 * @property {object | null} runnable What the sandbox runs. None if the program does not compile.
 * @property {boolean} [hasNarrowLong]
 * @property {boolean} [wasTooLarge]
 * @property {(frames: number[]) => Promise<string>} [locate]
 */

/**
 * @typedef {object} Toolchain
 * @property {string[]} files
 * @property {string[]} [rareFiles] What only a few programs need, and is fetched for them.
 * @property {(workbench: Workbench, recipe: Recipe) => Promise<Remote>} start Gives the worker that builds.
 * @property {(workbench: Workbench, remote: Remote, recipe: Recipe) => Promise<Build>} build
 */

export const COMPILER_FILES = ["compiler-worker", "llvm", "cpp-library"];
const RARE_LLVM = "rare-llvm";
const COMPILE_SECONDS = 180;

/** @type {Record<string, Toolchain>} */
export const TOOLCHAINS = {
  cpp: {
    files: [...COMPILER_FILES, ...SANDBOX_FILES],
    rareFiles: [RARE_LLVM],
    async start({ compiler, sandbox }) {
      // A compiled program that is graded needs no sandbox beside its own instance.
      const [remote] = await Promise.all([compiler.get(), sandbox.isForGrade || sandbox.start()]);
      return remote;
    },
    async build({ compiler }, remote, recipe) {
      const { program, linked, ...facts } = await askCompiler(remote, "build", [recipe]);
      /** @param {number[]} frames */
      const locate = async (frames) => askCompiler(await compiler.get(), "locate", [linked, frames]);
      return { ...facts, runnable: program ? { program } : null, locate };
    },
  },

  python: {
    files: [...PYTHON_FILES, ...SANDBOX_FILES],
    start: ({ sandbox }, { kit }) => sandbox.start(kit),
    async build(_workbench, remote, { files }) {
      const { passed, log } = await remote.call("checkPython", [files]);
      return { log, runnable: passed ? { python: files } : null };
    },
  },
};
TOOLCHAINS.c = TOOLCHAINS.cpp;

/** All that any program in `language` may need. @param {string} language */
export function allFilesOf(language) {
  const { files = [], rareFiles = [] } = TOOLCHAINS[language] ?? {};
  return [...files, ...rareFiles];
}

/**
 * Calls the compiler's worker, and gives it the rest of LLVM if it turns out to need that.
 * @type {(remote: Remote, name: string, values: unknown[]) => Promise<any>}
 */
async function askCompiler(remote, name, values) {
  const answer = await remote.call(name, values);
  if (answer !== null) return answer;
  await remote.call("complete", await download(["llvm", RARE_LLVM]));
  return remote.call(name, values);
}

/** A compiler and a sandbox, which serve one judgement at a time. */
export class Workbench {
  /**
   * @param {object} [parts]
   * @param {() => Promise<[Blob, ...unknown[]]>} [parts.compilerFiles] Gives the COMPILER_FILES.
   * @param {Sandbox} [parts.sandbox]
   */
  constructor({ compilerFiles, sandbox = new Sandbox() } = {}) {
    this.sandbox = sandbox;
    this.compiler = new Restartable(async () => {
      const [script, ...files] = await (compilerFiles?.() ?? download(COMPILER_FILES));
      const remote = await Remote.start(script);
      await remote.call("start", files);
      return remote;
    });
  }

  /**
   * Gives the worker that builds `recipe`.
   * @param {Recipe} recipe
   * @param {(progress: {stage: "downloading" | "starting", done: number, total: number}) => void} [onProgress]
   */
  async start(recipe, onProgress) {
    const toolchain = TOOLCHAINS[recipe.language];
    await download(toolchain.files, (done, total) => onProgress?.({ stage: "downloading", done, total }));
    onProgress?.({ stage: "starting", done: 0, total: 0 });
    return toolchain.start(this, recipe);
  }
}

/** The one in which a student's own programs run. */
export const WORKBENCH = new Workbench();

/**
 * Builds a program. If that takes too long, the device may be slow, so it is no verdict on the program.
 * @param {Workbench} workbench
 * @param {Remote} remote
 * @param {Recipe} recipe
 * @returns {Promise<Build>}
 */
export async function buildInTime(workbench, remote, recipe) {
  const watchdog = new Watchdog(() => remote.close(new LabError(say("script-site-compiling-too-long", { seconds: COMPILE_SECONDS }))));
  watchdog.allow(COMPILE_SECONDS);
  try {
    return await TOOLCHAINS[recipe.language].build(workbench, remote, recipe);
  } finally {
    watchdog.stop();
  }
}
