// gridlab for course pages and scripts. docs/browser.md describes it.

import { say } from "../crates/view/assets/say.js";
import { LabError } from "./judge/errors.js";
import { Lab } from "./judge/lab.js";
import { run } from "./judge/run.js";

const lab = new Lab();

/** The fields of a job that name `exercise`. @param {string | URL | Uint8Array | undefined} exercise */
async function fetchExercise(exercise) {
  const isAddress = exercise instanceof URL || (typeof exercise === "string" && /[./]/.test(exercise));
  if (!isAddress) return { exercise };
  const response = await fetch(exercise).catch(() => null);
  if (!response?.ok) throw new LabError(say("script-browser-no-exercise", { address: String(exercise) }), say("script-browser-no-exercise-help"));
  const zipName = decodeURIComponent(new URL(response.url).pathname.replace(/.*\//, ""));
  return { exercise: new Uint8Array(await response.arrayBuffer()), zipName };
}

/**
 * Judges a program, and gives the document of `gridlab run --json`.
 * @param {Omit<import("./judge/run.js").Job, "exercise"> & {exercise?: string | URL | Uint8Array}} job
 */
export async function judge(job) {
  return run(lab, { ...job, ...(await fetchExercise(job.exercise)) });
}
