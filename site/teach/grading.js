// One run of grading: the students who are not yet judged go through a few lanes side by side.

import { fromBase64 } from "../page/base64.js";
import { OUTPUT, now } from "./cabinet.js";

/** @typedef {import("./cabinet.js").Cabinet} Cabinet */
/** @typedef {import("./lane.js").Lane} Lane */

/**
 * What to grade, and how. A path names a file or folder in the cabinet. crates/wasm/src/class/order.rs reads it.
 * @typedef {object} Order
 * @property {string} run Differs for each run. Students whom the browser failed are tried again by the next.
 * @property {boolean} [diagnoses] Whether this is the second pass, which looks for the mistakes of graded programs.
 * @property {string} [submissions] A path.
 * @property {string} [moodle] The address of an assignment that has been fetched. It takes the place of the submissions.
 * @property {string[]} exercises Built-in names, and paths.
 * @property {string} [course] A path. It takes the place of the exercises.
 * @property {string} [part] The title of the course's only part to grade.
 * @property {string} [students] A path. The table takes the place of the course's students.csv.
 * @property {string} [worksheet] A path.
 * @property {number} [worksheetSaved] When it was downloaded, in seconds since 1970.
 * @property {string} [seed] In digits, since it may not fit a number.
 * @property {number} [latePenalty]
 * @property {boolean} [partial]
 * @property {number} [maxGrade]
 * @property {[string, string][]} [columns] Each as `--column` takes it: what it is for, and its title.
 */

/**
 * @typedef {object} Progress
 * @property {number} done How many submissions are finished.
 * @property {number} total
 * @property {{name: string, score: number | null}} [student] Who has just been judged.
 * @property {{done: number, total: number}} [downloading] In bytes, while a language's tools come.
 */

/**
 * Checks an order, and begins or resumes its run. Gives the number of submissions.
 * @param {Cabinet} cabinet
 * @param {Order} order
 * @param {import("./cabinet.js").Work} [changes] They are made first, and undone if the order is refused.
 * @returns {Promise<number>}
 */
export async function begin(cabinet, order, changes) {
  const [random] = crypto.getRandomValues(new Uint32Array(1));
  return (await cabinet.perform({ ...changes, request: { step: "begin", order, random } })).value;
}

/**
 * Judges the students of the run that was begun. Each is kept as soon as they are judged.
 * @param {Cabinet} cabinet
 * @param {Lane[]} lanes Their workers are left running.
 * @param {number} total The number of submissions.
 * @param {object} options
 * @param {AbortSignal} [options.signal]
 * @param {(progress: Progress) => void} [options.onProgress]
 * @param {[string, string]} [options.expect] What shows that the run is still the cabinet's.
 */
export async function judgeAll(cabinet, lanes, total, { signal, onProgress, expect }) {
  const failure = new AbortController();
  const stopped = AbortSignal.any([failure.signal, ...(signal ? [signal] : [])]);
  let done = 0;

  /** @param {import("../judge/journal.js").Progress} progress */
  const tellDownload = (progress) => {
    if (progress.stage === "downloading") onProgress?.({ done, total, downloading: progress });
  };

  /** @param {Lane} lane */
  async function work(lane) {
    for (;;) {
      stopped.throwIfAborted();
      const { value: turn, files } = await cabinet.perform({ expect, request: { step: "next", into: "parcel" }, get: "parcel", discard: "parcel" });
      if (turn === null) return;
      let student;
      if (turn.name !== null) {
        const bytes = new Uint8Array(await files[0][1].arrayBuffer());
        const result = await lane.judge(bytes, stopped, tellDownload);
        /** @type {import("./lane.js").Judged} */
        const judged = "cause" in result ? (await cabinet.perform({ request: { step: "give-up", ...result }, bytes })).value.done : result;
        await cabinet.perform({ expect, put: Object.entries(judged.files).map(([path, text]) => [`${OUTPUT}/${path}`, new Blob([fromBase64(text)])]) });
        student = { name: turn.name, score: judged.score };
      }
      onProgress?.({ done: ++done, total, student });
    }
  }

  await Promise.all(lanes.map((lane) => work(lane).catch((error) => failure.abort(error))));
  stopped.throwIfAborted();
}

/**
 * Ends the run that was begun, and gathers the class. Says whether a second pass has mistakes to look for.
 * @param {Cabinet} cabinet
 * @param {[string, string]} [expect]
 * @returns {Promise<boolean>}
 */
export async function finish(cabinet, expect) {
  return (await cabinet.perform({ expect, request: { step: "finish" } })).value;
}

/** Brings every file of the output folder up to date. @param {Cabinet} cabinet */
export function publish(cabinet) {
  return cabinet.ask({ step: "publish", now: now() });
}
