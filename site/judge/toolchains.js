// Each language's way to get ready, to build a program and to find a line.

import { say } from "../../crates/view/assets/say.js";
import { Remote, Restartable } from "./calls.js";
import { download } from "./download.js";
import { LabError } from "./errors.js";
import { PYTHON_FILES, SANDBOX_FILES, startSandbox } from "./sandbox.js";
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
 * @property {(recipe: Recipe) => Promise<Remote>} start Gives the worker that builds.
 * @property {(remote: Remote, recipe: Recipe) => Promise<Build>} build
 */

const COMPILER_FILES = ["compiler-worker", "llvm", "cpp-library"];
const COMPILE_SECONDS = 180;

const compiler = new Restartable(async () => {
  const [script, ...files] = await download(COMPILER_FILES);
  const remote = await Remote.start(script);
  await remote.call("start", files);
  return remote;
});

/** @type {Record<string, Toolchain>} */
export const TOOLCHAINS = {
  cpp: {
    files: [...COMPILER_FILES, ...SANDBOX_FILES],
    async start() {
      const [remote] = await Promise.all([compiler.get(), startSandbox()]);
      return remote;
    },
    async build(remote, recipe) {
      const { program, linked, ...facts } = await remote.call("build", [recipe]);
      /** @param {number[]} frames */
      const locate = async (frames) => (await compiler.get()).call("locate", [linked, frames]);
      return { ...facts, runnable: program ? { program } : null, locate };
    },
  },

  python: {
    files: [...PYTHON_FILES, ...SANDBOX_FILES],
    start: ({ kit }) => startSandbox(kit),
    async build(remote, { files }) {
      const { passed, log } = await remote.call("checkPython", [files]);
      return { log, runnable: passed ? { python: files } : null };
    },
  },
};
TOOLCHAINS.c = TOOLCHAINS.cpp;

/**
 * Builds a program. If that takes too long, the device may be slow, so it is no verdict on the program.
 * @param {Toolchain} toolchain
 * @param {Remote} remote
 * @param {Recipe} recipe
 * @returns {Promise<Build>}
 */
export async function buildInTime(toolchain, remote, recipe) {
  const watchdog = new Watchdog(() => remote.close(new LabError(say("script-site-compiling-too-long", { seconds: COMPILE_SECONDS }))));
  watchdog.allow(COMPILE_SECONDS);
  try {
    return await toolchain.build(remote, recipe);
  } finally {
    watchdog.stop();
  }
}
