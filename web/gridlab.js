// gridlab for course pages and scripts. docs/browser.md describes it.

import { LabError } from "./judge/errors.js";
import { Lab } from "./judge/lab.js";
import { run } from "./judge/run.js";

const lab = new Lab();

/** A built-in exercise's name as it is; a packed one's bytes. @param {string | URL | Uint8Array | undefined} exercise */
async function fetchExercise(exercise) {
  const isAddress = exercise instanceof URL || (typeof exercise === "string" && /[./]/.test(exercise));
  if (!isAddress) return exercise ?? undefined;
  const response = await fetch(exercise).catch(() => null);
  if (!response?.ok) throw new LabError(`cannot download the exercise ${exercise}`, "check its address");
  return new Uint8Array(await response.arrayBuffer());
}

/**
 * Judges a program, and gives the document of `gridlab run --json`.
 * @param {Omit<import("./judge/run.js").Job, "exercise"> & {exercise?: string | URL | Uint8Array}} job
 */
export async function judge(job) {
  return run(lab, { ...job, exercise: await fetchExercise(job.exercise) });
}
