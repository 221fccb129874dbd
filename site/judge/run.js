// Judges a program, with the page's own compiler and sandbox.

import { Journal } from "./journal.js";
import { TOOLCHAINS, WORKBENCH, buildInTime } from "./toolchains.js";

/** @typedef {import("./lab.js").Lab} Lab */
/** @typedef {import("./journal.js").Progress} Progress */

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
 * @property {string} [input] The only standard input to run on.
 * @property {boolean} [typing] Whether the program waits, where it asks for more than `input`.
 * @property {boolean} [trace] Whether to record the run line by line.
 * @property {object} [repaired] A report's `repair`, with whose run to compare a trace.
 * @property {boolean} [quick] Whether to do without the further runs that look for a repair.
 * @property {"verdict" | "case" | "cause" | "repair"} [help] The most to tell, if that is less than the exercise allows.
 * @property {(report: any) => unknown} [onVerdict] Gets a failing program's report before the mistake is looked for, and is waited for.
 * @property {AbortSignal} [signal]
 * @property {(progress: Progress) => void} [onProgress]
 */

/** Jobs share the workers, so they wait for each other. @type {Promise<unknown>} */
let lastJob = Promise.resolve();

/**
 * Begins `work`, which may fill a `Journal`, when all earlier jobs have ended.
 * @template T
 * @param {() => Promise<T>} work
 */
export function inTurn(work) {
  const job = lastJob.then(work, work);
  lastJob = job;
  return job;
}

/**
 * Judges a program, and leaves the judgement in `lab`. Fails with a LabError, or with the signal's reason.
 * @param {Lab} lab
 * @param {Job} job
 * @returns {Promise<any>} The document of `gridlab run --json`.
 */
export function run(lab, job) {
  const bytes = job.exercise instanceof Uint8Array ? job.exercise : new Uint8Array();
  const journal = new Journal({ bytes, signal: job.signal, onProgress: job.onProgress });
  /** @param {boolean} verdictOnly Whether the judge stops before the tutor's work. */
  const judge = (verdictOnly) => {
    const asked = { job: { ...fieldsOf(job), verdictOnly } };
    return journal.complete((request) => lab.call(request, { bytes }), { op: "judge", ...asked }, { op: "play", ...asked });
  };
  return inTurn(async () => {
    const first = await judge(Boolean(job.onVerdict));
    if (!first.awaitsHelp) return first.done;
    await job.onVerdict?.(first.done);
    return (await judge(false)).done;
  });
}

/**
 * Runs a program on one case, input or world, and may trace it. The judgement in `lab` stays.
 * @param {Lab} lab
 * @param {Job} job
 * @returns {Promise<import("../../crates/view/assets/trace.js").Stepping>}
 */
export function runAlone(lab, job) {
  return askAlone(lab, { quick: true, ...job }, false);
}

/**
 * The same, as the document of `gridlab run --json` with `--input` or `--trace`.
 * @param {Lab} lab
 * @param {Job} job
 */
export function documentOfRunAlone(lab, job) {
  return askAlone(lab, job, true);
}

/** @type {(lab: Lab, job: Job, document: boolean) => Promise<any>} */
function askAlone(lab, job, document) {
  const bytes = job.exercise instanceof Uint8Array ? job.exercise : new Uint8Array();
  const journal = new Journal({ bytes, signal: job.signal, onProgress: job.onProgress });
  const asked = { job: fieldsOf(job), document };
  return inTurn(() => journal.complete((request) => lab.call(request, { bytes }), { op: "alone", ...asked }, { op: "play-alone", ...asked }));
}

/** What crates/wasm/src/judging.rs reads. @param {Job} job */
function fieldsOf(job) {
  const { name, source, files, exercise, zipName, seed, world, input, typing, trace, repaired, quick, help } = job;
  const named = typeof exercise === "string" ? exercise : zipName;
  return { name, source, files, exercise: named, seed, world, input, typing, trace, repaired, quick, help, case: job.case };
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
  const remote = await WORKBENCH.start(recipe, onProgress);
  if (recipe.leadingIncludes.length > 0) await buildInTime(WORKBENCH, remote, recipe);
}
