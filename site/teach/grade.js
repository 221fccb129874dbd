// `grade` of gridlab.js: a class in, its output folder out, and nothing kept.

import { Cabinet, now } from "./cabinet.js";
import { begin, finish, judgeAll, publish } from "./grading.js";
import { newLanes } from "./lane.js";

/** @typedef {Uint8Array<ArrayBuffer> | ArrayBuffer | Blob} Bytes */

/**
 * Grades a class, as `gridlab grade` does. docs/browser.md describes the fields.
 * @param {object} job
 * @param {Bytes} job.submissions
 * @param {(string | Bytes)[]} [job.exercises]
 * @param {Bytes} [job.course]
 * @param {string} [job.part]
 * @param {Bytes} [job.worksheet]
 * @param {number | bigint} [job.seed]
 * @param {number} [job.latePenalty]
 * @param {boolean} [job.partial]
 * @param {number} [job.maxGrade]
 * @param {Record<string, string>} [job.columns]
 * @param {boolean} [job.quick]
 * @param {AbortSignal} [job.signal]
 * @param {(progress: import("./grading.js").Progress) => void} [job.onProgress]
 * @returns {Promise<{grades: any, files: Record<string, Uint8Array>}>}
 */
export async function gradeClass(job) {
  const { submissions, exercises = [], course, part, worksheet, seed, latePenalty, partial, maxGrade, columns, quick, signal, onProgress } = job;
  /** @type {[string, Blob][]} */
  const put = [];
  /** @type {(bytes: Bytes, name: string) => string} */
  const give = (bytes, name) => {
    const path = `given/${put.length}/${bytes instanceof File ? bytes.name : name}`;
    put.push([path, new Blob([bytes])]);
    return path;
  };
  const order = {
    run: "only",
    submissions: give(submissions, "submissions.zip"),
    exercises: [exercises].flat().map((exercise) => (typeof exercise === "string" ? exercise : give(exercise, "exercise.zip"))),
    course: course ? give(course, "course.zip") : undefined,
    worksheet: worksheet ? give(worksheet, "worksheet.csv") : undefined,
    worksheetSaved: now(),
    seed: seed?.toString(),
    columns: Object.entries(columns ?? {}),
    part,
    latePenalty,
    partial,
    maxGrade,
  };
  const cabinet = new Cabinet(false);
  const lanes = newLanes(cabinet);
  try {
    await judgeAll(cabinet, lanes, await begin(cabinet, order, { put }), { signal, onProgress });
    if ((await finish(cabinet)) && !quick) {
      await judgeAll(cabinet, lanes, await begin(cabinet, { ...order, diagnoses: true }), { signal });
      await finish(cabinet);
    }
    await publish(cabinet);
    /** @type {Record<string, Uint8Array>} */
    const files = {};
    for (const [path, file] of await cabinet.output("")) files[path] = new Uint8Array(await file.arrayBuffer());
    return { grades: JSON.parse(new TextDecoder().decode(files["grades.json"])), files };
  } finally {
    for (const lane of lanes) lane.close();
    cabinet.close();
  }
}
