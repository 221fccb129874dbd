// The one class that this browser keeps, which all its tabs share.

import { Cabinet, OUTPUT, now } from "./cabinet.js";
import { newName } from "./database.js";
import { begin, finish, judgeAll, publish } from "./grading.js";
import { newLanes } from "./lane.js";

/**
 * A file or a folder that the teacher has given, with what crates/wasm/src/class/given.rs says of it.
 * @typedef {object} Given
 * @property {string} path In the cabinet.
 * @property {string} file What it is called.
 * @property {number} saved When it was last changed, in seconds since 1970.
 * @property {"submissions" | "worksheet" | "exercise" | "course" | "students" | "class" | "adjustments"} kind
 * @property {string} [name] An exercise's.
 * @property {string} [title] An exercise's or a course's.
 * @property {string[]} [parts] A course's.
 * @property {number} [count] The number of submissions.
 * @property {[string, Blob][]} [entries] Its files by their paths in the cabinet, until they are there.
 */

/**
 * The last run.
 * @typedef {object} Run
 * @property {import("./grading.js").Order} order
 * @property {Given[]} given All that the order names.
 * @property {"running" | "stopped" | "diagnosing" | "finished"} state A reload or a crash leaves it as it was.
 */

const RUN = "run.json";
/** Where the files that come from Moodle wait, as crates/wasm/src/class/moodle.rs has it. */
export const INBOX = "moodle";

export const cabinet = new Cabinet(true);
/** Tells the other tabs that the class has changed. */
export const changes = new BroadcastChannel("gridlab-class");

/** @type {(run: Run) => [string, Blob]} */
const fileOf = (run) => [RUN, new Blob([JSON.stringify(run)])];
/** @type {(run: Run) => [string, string]} */
const markOf = (run) => [RUN, `"run":"${run.order.run}"`];
/** @param {Given} given */
const folderOf = ({ path }) => path.split("/", 2).join("/");

/** @returns {Promise<Run | undefined>} */
export async function lastRun() {
  const { files } = await cabinet.perform({ get: RUN });
  return files.length > 0 ? JSON.parse(await files[0][1].text()) : undefined;
}

/**
 * Finds out what a file or a folder is. Nothing is kept yet.
 * @param {import("./dropped.js").Dropped} dropped
 * @returns {Promise<Given>}
 */
export async function inspect({ name, files }) {
  const folder = `given/${newName()}`;
  const path = `${folder}/${name}`;
  const entries = files.map(([inner, file]) => /** @type {[string, Blob]} */ ([`${folder}/${inner}`, file]));
  const { value } = await cabinet.perform({ put: entries, request: { step: "inspect", path }, isTrial: true });
  const saved = Math.floor(Math.min(files[0]?.[1].lastModified ?? Infinity, Date.now()) / 1000);
  return { ...value, path, file: name, saved, entries };
}

/**
 * Keeps a new run, unless its order is refused.
 * @param {Omit<import("./grading.js").Order, "run">} asked
 * @param {Given[]} given
 * @param {boolean} isNewClass Whether the kept class goes, with the teacher's changes to it.
 */
export async function order(asked, given, isNewClass) {
  /** @type {Run} */
  const run = { order: { ...asked, run: newName() }, given: given.map((item) => ({ ...item, entries: undefined })), state: "running" };
  const unused = ((await lastRun())?.given ?? []).filter((old) => !given.some(({ path }) => path === old.path));
  const remove = [...unused.map(folderOf), ...(isNewClass ? [OUTPUT] : []), ...(asked.moodle ? [] : [INBOX])];
  await begin(cabinet, run.order, { remove, put: [...given.flatMap(({ entries }) => entries ?? []), fileOf(run)] });
  navigator.storage?.persist?.();
  changes.postMessage(null);
}

/** What a first pass leaves to the second. @type {import("./lane.js").Lane[] | undefined} */
let warmLanes;

/**
 * Takes `run` through its next pass: the grades, or the search for the mistakes. A first pass that
 * is stopped or fails waits to be continued, and a second is over.
 * @param {Run} run
 * @param {AbortSignal} signal
 * @param {(progress: import("./grading.js").Progress) => void} onProgress
 */
export async function carryOut(run, signal, onProgress) {
  const expect = markOf(run);
  const diagnoses = run.state === "diagnosing";
  /** @type {Run["state"]} */
  let state = diagnoses ? "finished" : "stopped";
  const lanes = warmLanes ?? newLanes(cabinet);
  try {
    const total = await begin(cabinet, { ...run.order, diagnoses }, { expect, put: diagnoses ? [] : [fileOf({ ...run, state: "running" })] });
    onProgress({ done: 0, total });
    await judgeAll(cabinet, lanes, total, { signal, onProgress, expect }).catch((error) => {
      // The mistakes that were found before Stop are worth having.
      if (!diagnoses || !signal.aborted) throw error;
    });
    const awaitsDiagnosis = await finish(cabinet, expect);
    state = "finished";
    await publish(cabinet);
    if (awaitsDiagnosis && !diagnoses) state = "diagnosing";
  } finally {
    warmLanes = state === "diagnosing" ? lanes : undefined;
    if (!warmLanes) for (const lane of lanes) lane.close();
    // If another tab has taken over, the state is that tab's to keep.
    await cabinet.perform({ expect, put: [fileOf({ ...run, state })] }).catch(() => {});
    changes.postMessage(null);
  }
}

/** Puts an output folder, or its zip, in the place of the kept class. @param {Given} given */
export async function open(given) {
  await cabinet.perform({ remove: [""], put: given.entries, request: { step: "open", path: given.path }, discard: folderOf(given) });
  navigator.storage?.persist?.();
  changes.postMessage(null);
  // Its adjustments may have been edited since its files were written.
  await publish(cabinet);
}

/** Puts the teacher's own adjustments.csv in the place of the kept one, unless it has a mistake. @param {Given} given */
export async function replaceAdjustments({ entries = [] }) {
  await cabinet.perform({ put: [[`${OUTPUT}/adjustments.csv`, entries[0][1]]], request: { step: "publish", now: now() } });
  changes.postMessage(null);
}

export async function remove() {
  await cabinet.perform({ remove: [""] });
  changes.postMessage(null);
}
