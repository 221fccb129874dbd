// gridlab for course pages and scripts. docs/browser.md describes it.

import { say } from "../crates/view/assets/say.js";
import { LabError } from "./judge/errors.js";
import { Lab } from "./judge/lab.js";
import { browserLocale, closestLocale, fetchLocale } from "./judge/locale.js";
import { LOCALE, useTranslation } from "./judge/messages.js";
import { documentOfRunAlone, run } from "./judge/run.js";
import { gradeClass } from "./teach/grade.js";

const lab = new Lab();

/** @param {string} [name] */
async function speak(name = browserLocale()) {
  if ((closestLocale(name) ?? "en") === LOCALE.toLowerCase()) return;
  useTranslation(await fetchLocale(name));
  // Its worker got the locale when it started.
  lab.stop();
}

/** Each call may change the locale, so it waits for the one before. @type {Promise<unknown>} */
let lastCall = Promise.resolve();

/**
 * @template T
 * @param {string | undefined} locale
 * @param {() => Promise<T>} work
 */
function inLocale(locale, work) {
  const result = lastCall.then(() => speak(locale)).then(work);
  lastCall = result.catch(() => {});
  return result;
}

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
 * @param {Omit<import("./judge/run.js").Job, "exercise"> & {exercise?: string | URL | Uint8Array, locale?: string}} job
 */
export function judge(job) {
  const ask = job.trace || job.input !== undefined ? documentOfRunAlone : run;
  return inLocale(job.locale, async () => ask(lab, { ...job, ...(await fetchExercise(job.exercise)) }));
}

/**
 * Grades a class, and gives the document of `gridlab grade --json` and the files of its output folder.
 * @param {Parameters<typeof gradeClass>[0] & {locale?: string}} job
 */
export function grade(job) {
  return inLocale(job.locale, () => gradeClass(job));
}
