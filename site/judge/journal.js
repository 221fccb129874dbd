// The judge is a function of a request and of a journal of builds and runs. It says what the
// journal lacks, this file gets that, and the judge starts again.

import { say } from "../../crates/view/assets/say.js";
import { LabError } from "./errors.js";
import { runCases } from "./sandbox.js";
import { WORKBENCH, buildInTime } from "./toolchains.js";

/** @typedef {import("./calls.js").Remote} Remote */
/** @typedef {import("./toolchains.js").Build} Build */
/** @typedef {import("./toolchains.js").Recipe} Recipe */

/**
 * `done` and `total` count bytes while downloading, and cases while running. Otherwise they are 0.
 * @typedef {{stage: "downloading" | "starting" | "compiling" | "running", done: number, total: number}} Progress
 */

/**
 * @typedef {object} Options
 * @property {Uint8Array} [bytes] A file that goes with each request.
 * @property {AbortSignal} [signal]
 * @property {(progress: Progress) => void} [onProgress]
 * @property {import("./toolchains.js").Workbench} [workbench] Where to build and run. By default, the page's own.
 */

/** Of what all the cases together print and say. */
const MOST_RECORDED = 100 << 20;
const PROGRESS_MS = 50;

export class Journal {
  #options;
  #workbench;
  /** @type {(Build & {key: string, recipe?: Recipe})[]} */
  #builds = [];
  /** Batches of records, as JSON. @type {string[]} */
  #runs = [];
  /** @type {object[]} */
  #lookups = [];
  #recorded = 0;
  #lastProgress = 0;

  /** @param {Options} options */
  constructor(options) {
    this.#options = options;
    this.#workbench = options.workbench ?? WORKBENCH;
  }

  /**
   * Asks the judge until it lacks nothing, and gives its last answer.
   * @param {(request: any) => Promise<any>} ask Sends a request to a worker that is believed.
   * @param {object} judge The request for an answer, without the journal.
   * @param {object} play The same work, for the copy of the judge in the sandbox.
   */
  async complete(ask, judge, play) {
    for (;;) {
      const step = await this.#unlessStopped(() => ask(this.#with(judge)));
      if (step.build) await this.#build(step.build);
      else if (step.locate) for (const lookup of step.locate) await this.#locate(lookup);
      else if (step.run) await this.#run(play);
      else return step;
    }
  }

  /**
   * Gives `request` to a worker that runs cases as it goes, and takes their records.
   * @param {Remote} remote
   * @param {object} request With the journal.
   */
  play(remote, request) {
    const runnables = this.#builds.map(({ runnable }) => runnable ?? {});
    const listeners = {
      /** @param {string} records */
      onRecords: (records) => {
        this.#runs.push(records);
        this.#recorded += records.length;
        if (this.#recorded > MOST_RECORDED) remote.close(tooMuchOutput());
      },
      /** @param {import("./courier.js").Checked} build */
      onBuild: ({ key, files, log, compiles }) => {
        if (this.#pythonKit) this.#builds.push({ key, log, runnable: compiles ? { python: files } : null });
      },
      /** @type {(done: number, total: number) => void} */
      onCases: (done, total) => {
        if (performance.now() - this.#lastProgress < PROGRESS_MS) return;
        this.#lastProgress = performance.now();
        this.#report({ stage: "running", done, total });
      },
    };
    const { bytes = new Uint8Array() } = this.#options;
    const attempt = { request, bytes, runnables, isForGrade: this.#workbench.sandbox.isForGrade };
    return this.#unlessStopped(() => runCases(remote, attempt, listeners), remote);
  }

  get #pythonKit() {
    return this.#builds.find(({ recipe }) => recipe?.language === "python")?.recipe?.kit;
  }

  /** @param {object} request */
  #with(request) {
    const builds = this.#builds.map(({ key, log, runnable, hasNarrowLong, wasTooLarge }) => {
      return { key, log, compiles: runnable !== null, hasNarrowLong, wasTooLarge };
    });
    return { ...request, journal: { builds, runs: this.#runs, lookups: this.#lookups } };
  }

  /** @param {Recipe} recipe */
  async #build(recipe) {
    const remote = await this.#unlessStopped(() => this.#workbench.start(recipe, (progress) => this.#report(progress)));
    this.#report({ stage: "compiling", done: 0, total: 0 });
    const withOriginal = { ...recipe, originalIncludes: this.#builds[0]?.recipe?.leadingIncludes };
    const build = await this.#unlessStopped(() => buildInTime(this.#workbench, remote, withOriginal), remote);
    this.#builds.push({ ...build, key: recipe.key, recipe });
  }

  /** @param {{build: number, frames: number[]}} lookup */
  async #locate({ build, frames }) {
    const lines = await this.#unlessStopped(async () => this.#builds[build].locate?.(frames));
    this.#lookups.push({ build, frames, lines });
  }

  /** @param {object} request */
  async #run(request) {
    const remote = await this.#unlessStopped(() => this.#workbench.sandbox.start(this.#pythonKit));
    const before = this.#runs.length + this.#builds.length;
    await this.play(remote, this.#with(request));
    if (this.#runs.length + this.#builds.length === before) throw new LabError(say("script-browser-no-case"), say("script-browser-try-again"));
  }

  /** @param {Progress} progress */
  #report(progress) {
    if (!this.#options.signal?.aborted) this.#options.onProgress?.(progress);
  }

  /**
   * @template T
   * @param {() => Promise<T>} work
   * @param {Remote} [remote] The worker to end if the job is stopped meanwhile.
   * @returns {Promise<T>}
   */
  #unlessStopped(work, remote) {
    const { signal } = this.#options;
    signal?.throwIfAborted();
    return new Promise((resolve, reject) => {
      const stop = () => {
        remote?.close(signal?.reason);
        reject(signal?.reason);
      };
      signal?.addEventListener("abort", stop);
      work()
        .then(resolve, reject)
        .finally(() => signal?.removeEventListener("abort", stop));
    });
  }
}

function tooMuchOutput() {
  const message = say("script-browser-too-much-output", { megabytes: MOST_RECORDED >> 20 });
  return new LabError(message, say("script-browser-too-much-output-help"));
}
