// Judges a program. The judge is a function of the request and of a journal of builds and runs.
// It says what the journal lacks, this file gets that, and the judge starts again.

import { say } from "../../crates/view/assets/say.js";
import { download } from "./download.js";
import { LabError } from "./errors.js";
import { runCases, startSandbox } from "./sandbox.js";
import { TOOLCHAINS, buildInTime } from "./toolchains.js";

/** @typedef {import("./lab.js").Lab} Lab */
/** @typedef {import("./calls.js").Remote} Remote */
/** @typedef {import("./toolchains.js").Build} Build */
/** @typedef {import("./toolchains.js").Recipe} Recipe */

/**
 * `done` and `total` count bytes while downloading, and cases while running. Otherwise they are 0.
 * @typedef {{stage: "downloading" | "starting" | "compiling" | "running", done: number, total: number}} Progress
 */

/**
 * @typedef {object} Job
 * @property {string} name The file's name, which tells its language.
 * @property {string} source
 * @property {{name: string, text: string}[]} [files] The program's other files, by their paths from the main file's folder.
 * @property {string | Uint8Array} [exercise] A built-in one's name, or a packed one's bytes.
 * @property {string} [zipName] The file that a packed exercise came in.
 * @property {number} [seed]
 * @property {string} [case] The id of the only case to run.
 * @property {string} [world] The only world to run, as the text of a world file.
 * @property {boolean} [quick] Whether to do without the further runs that look for a repair.
 * @property {boolean} [replay] Whether a replay will be shown, which needs the program's variables.
 * @property {"verdict" | "case" | "cause" | "repair"} [help] The most to tell, if that is less than the exercise allows.
 * @property {(report: any) => unknown} [onVerdict] Gets a failing program's report before the mistake is looked for, and is waited for.
 * @property {AbortSignal} [signal]
 * @property {(progress: Progress) => void} [onProgress]
 */

/** Of what all the cases together print and say. */
const MOST_RECORDED = 100 << 20;
const PROGRESS_MS = 50;

/** Jobs share the workers, so they wait for each other. @type {Promise<unknown>} */
let lastJob = Promise.resolve();

/**
 * Judges a program, and leaves the judgement in `lab`. Fails with a LabError, or with the signal's reason.
 * @param {Lab} lab
 * @param {Job} job
 * @returns {Promise<any>} The document of `gridlab run --json`.
 */
export function run(lab, job) {
  const judge = () => new Judging(lab, job).finish();
  lastJob = lastJob.then(judge, judge);
  return lastJob;
}

/**
 * Loads a language's toolchain ahead of the first run. Does nothing for Java and Rust.
 * @param {Lab} lab
 * @param {string} language
 * @param {object} [options]
 * @param {string} [options.source] A C++ program whose headers to compile ahead as well.
 * @param {Job["onProgress"]} [options.onProgress]
 */
export async function preload(lab, language, { source = "", onProgress } = {}) {
  if (!(language in TOOLCHAINS)) return;
  const recipe = await lab.call({ op: "recipe", language, text: source });
  const remote = await startToolchain(recipe, onProgress);
  if (recipe.leadingIncludes.length > 0) await buildInTime(TOOLCHAINS[language], remote, recipe);
}

/**
 * @param {Recipe} recipe
 * @param {Job["onProgress"]} onProgress
 */
async function startToolchain(recipe, onProgress) {
  const toolchain = TOOLCHAINS[recipe.language];
  await download(toolchain.files, (done, total) => onProgress?.({ stage: "downloading", done, total }));
  onProgress?.({ stage: "starting", done: 0, total: 0 });
  return toolchain.start(recipe);
}

class Judging {
  #lab;
  #job;
  #bytes;
  /** @type {(Build & {key: string, recipe?: Recipe})[]} */
  #builds = [];
  /** @type {object[]} */
  #runs = [];
  /** @type {object[]} */
  #lookups = [];
  #recorded = 0;
  #isCareful = false;
  /** Whether the judge stops before the tutor's work. */
  #verdictOnly;
  #lastProgress = 0;

  /**
   * @param {Lab} lab
   * @param {Job} job
   */
  constructor(lab, job) {
    this.#lab = lab;
    this.#job = job;
    this.#verdictOnly = Boolean(job.onVerdict);
    this.#bytes = job.exercise instanceof Uint8Array ? job.exercise : new Uint8Array();
  }

  async finish() {
    for (;;) {
      const step = await this.#unlessStopped(() => this.#lab.call(this.#request("judge"), { bytes: this.#bytes }));
      if (step.awaitsHelp) await this.#tellVerdict(step.done);
      else if (step.done) return step.done;
      else if (step.build) await this.#build(step.build);
      else if (step.locate) for (const lookup of step.locate) await this.#locate(lookup);
      else await this.#run();
    }
  }

  /** @param {unknown} report */
  async #tellVerdict(report) {
    this.#verdictOnly = false;
    await this.#job.onVerdict?.(report);
  }

  /** @param {"judge" | "play"} op */
  #request(op) {
    const { name, source, files, exercise, zipName, seed, world, quick, replay, help } = this.#job;
    const builds = this.#builds.map(({ key, log, runnable, hasNarrowLong, wasTooLarge }) => {
      return { key, log, compiles: runnable !== null, hasNarrowLong, wasTooLarge };
    });
    const named = typeof exercise === "string" ? exercise : zipName;
    const job = { name, source, files, exercise: named, seed, world, quick, replay, help, case: this.#job.case, verdictOnly: this.#verdictOnly };
    return { op, job, journal: { builds, runs: this.#runs, lookups: this.#lookups } };
  }

  /** @param {Recipe} recipe */
  async #build(recipe) {
    const remote = await this.#unlessStopped(() => startToolchain(recipe, (progress) => this.#report(progress)));
    this.#report({ stage: "compiling", done: 0, total: 0 });
    const withOriginal = { ...recipe, originalIncludes: this.#builds[0]?.recipe?.leadingIncludes };
    const build = await this.#unlessStopped(() => buildInTime(TOOLCHAINS[recipe.language], remote, withOriginal), remote);
    this.#builds.push({ ...build, key: recipe.key, recipe });
  }

  /** @param {{build: number, frames: number[]}} lookup */
  async #locate({ build, frames }) {
    const lines = await this.#unlessStopped(async () => this.#builds[build].locate?.(frames));
    this.#lookups.push({ build, frames, lines });
  }

  async #run() {
    const python = this.#builds.find(({ recipe }) => recipe?.language === "python");
    const remote = await this.#unlessStopped(() => startSandbox(python?.recipe?.kit));
    const runnables = this.#builds.map(({ runnable }) => runnable ?? {});
    const before = this.#runs.length + this.#builds.length;
    const listeners = {
      /** @param {Partial<import("../toolchains/run.js").RunRecord>} record */
      onRecord: (record) => {
        this.#runs.push(record);
        for (const text of [record.told, record.stdout, record.stderr]) this.#recorded += text?.length ?? 0;
        if (this.#recorded > MOST_RECORDED) remote.close(tooMuchOutput());
      },
      /** @param {import("./courier.js").Checked} build */
      onBuild: ({ key, files, log, compiles }) => {
        if (python) this.#builds.push({ key, log, runnable: compiles ? { python: files } : null });
      },
      /** @type {(done: number, total: number) => void} */
      onCases: (done, total) => {
        if (performance.now() - this.#lastProgress < PROGRESS_MS) return;
        this.#lastProgress = performance.now();
        this.#report({ stage: "running", done, total });
      },
    };
    const attempt = { request: this.#request("play"), bytes: this.#bytes, runnables, isCareful: this.#isCareful };
    const isWhole = await this.#unlessStopped(() => runCases(remote, attempt, listeners), remote);
    if (!isWhole && !this.#isCareful) this.#isCareful = true;
    else if (this.#runs.length + this.#builds.length === before) throw new LabError(say("script-browser-no-case"), say("script-browser-try-again"));
  }

  /** @param {Progress} progress */
  #report(progress) {
    if (!this.#job.signal?.aborted) this.#job.onProgress?.(progress);
  }

  /**
   * @template T
   * @param {() => Promise<T>} work
   * @param {Remote} [remote] The worker to end if the job is stopped meanwhile.
   * @returns {Promise<T>}
   */
  #unlessStopped(work, remote) {
    const { signal } = this.#job;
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
