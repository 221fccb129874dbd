// All of a student's work as one file. Bringing it in loses nothing: of two programs or answers the
// newer counts, and the other is kept beside it.

import { say } from "../../crates/view/assets/say.js";
import { ANSWERS, OTHER_ANSWERS, isGiven, keepOther } from "./course/answer.js";
import { NAMES } from "./course/hand-in.js";
import { COURSES, PREVIEW, keyOf } from "./course/identity.js";
import { STEPS } from "./course/steps.js";
import { DRAFTS } from "./draft.js";
import { History } from "./history.js";
import { isSameProgram } from "./program.js";
import { noteResult } from "./results.js";
import * as store from "./store.js";

/** @typedef {{key: string, value: any, time: number}} Row */
/** @typedef {"taken" | "older" | void} Outcome Of a program or an answer. */

/** Later releases read this file, so its format may not change. */
const KIND = "gridlab-work";
const FORMAT = 1;
const MAX_BYTES = 200 << 20;

const isText = (/** @type {unknown} */ value) => typeof value === "string";
const isProgram = (/** @type {any} */ files) => Array.isArray(files) && files.length > 0 && files.every((file) => isText(file?.name) && isText(file.text));
const isAnswer = (/** @type {any} */ given) => ("text" in given ? isText(given.text) : [given.name, given.type, given.bytes].every(isText));

/**
 * What is work, by the start of its key, in the order in which it is brought in.
 * @type {Record<string, {isSound: (value: any) => boolean, bring: (row: Row) => Outcome}>}
 */
const WORK = {
  [COURSES]: { isSound: (known) => [known.name, known.title, known.place, ...Object.values(known.titles)].every(isText), bring: bringCourse },
  "version/": { isSound: ({ files, time, reason }) => isProgram(files) && Number.isFinite(time) && isText(reason.kind), bring: bringVersion },
  [DRAFTS]: { isSound: ({ files }) => isProgram(files), bring: bringDraft },
  [ANSWERS]: { isSound: isAnswer, bring: bringAnswer },
  [OTHER_ANSWERS]: { isSound: isAnswer, bring: bringOtherAnswer },
  "result/": { isSound: ({ score, max }) => [score, max].every(Number.isFinite), bring: ({ key, value }) => noteResult(key.slice("result/".length), value) },
  "visited/": { isSound: ({ key, address, name, title }) => [key, address, name, title].every(isText), bring: bringNewer },
  "language/": { isSound: isText, bring: bringNewer },
  [NAMES]: { isSound: (names) => names.every(isText), bring: bringNewer },
  [STEPS]: { isSound: Number.isFinite, bring: bringNewer },
};

/** The file's text. */
export function workAsText() {
  const keys = Object.keys(WORK).flatMap(store.keysFrom).filter((key) => courseIn(key) !== PREVIEW);
  const rows = keys.map((key) => ({ key, value: store.read(key), time: store.timeOf(key) }));
  return JSON.stringify({ kind: KIND, format: FORMAT, rows });
}

/**
 * A file that is not sound throughout changes nothing.
 * @param {File} file
 * @returns {Promise<{taken: number, older: number}>} How many programs and answers it had that were newer, and older.
 */
export async function bringWork(file) {
  const rows = await rowsIn(file);
  /** This browser's key for each course of the file. */
  const courses = new Map(rows.filter(({ key }) => key.startsWith(COURSES)).map(({ key, value }) => [courseIn(key), keyOf(value)]));
  const outcomes = Object.entries(WORK).flatMap(([start, { bring }]) => {
    return rows.filter(({ key }) => key.startsWith(start)).map((row) => {
      const own = courses.get(courseIn(row.key));
      return bring({ ...row, key: own ? row.key.replace(COURSE_IN_KEY, (_, before) => before + own) : row.key });
    });
  });
  const count = (/** @type {Outcome} */ wanted) => outcomes.filter((outcome) => outcome === wanted).length;
  return { taken: count("taken"), older: count("older") };
}

const COURSE_IN_KEY = /^((?:[^/]+\/)??course\/)([^/]+)/;
const courseIn = (/** @type {string} */ key) => COURSE_IN_KEY.exec(key)?.[2];

/**
 * @param {File} file
 * @returns {Promise<Row[]>}
 */
async function rowsIn(file) {
  const { name } = file;
  if (file.size > MAX_BYTES) throw new Error(say("script-work-too-large", { name, megabytes: MAX_BYTES >> 20 }));
  const saved = await file.text().then(JSON.parse).catch(() => undefined);
  if (saved?.kind === KIND && saved.format > FORMAT) throw new Error(say("script-work-later-format", { name }));
  if (saved?.kind !== KIND || !Array.isArray(saved.rows) || !saved.rows.every(isSoundRow)) throw new Error(say("script-work-not-work", { name }));
  return saved.rows;
}

/** @param {Row} row A kind of work that this release does not know is passed over. */
function isSoundRow(row) {
  try {
    const kind = Object.entries(WORK).find(([start]) => row.key.startsWith(start));
    return Number.isFinite(row.time) && (kind?.[1].isSound(row.value) ?? true);
  } catch {
    return false;
  }
}

/** @param {Row} row */
const isNewer = ({ key, time }) => time > store.timeOf(key);

/** @param {Row} row */
function bringNewer(row) {
  if (isNewer(row)) store.write(row.key, row.value, row.time);
}

/** @param {Row} row */
function bringCourse({ key, value }) {
  const known = store.read(key) ?? value;
  store.write(key, { ...known, titles: { ...value.titles, ...known.titles } });
}

/** @param {Row} row */
function bringVersion({ key, value }) {
  const history = key.slice(0, key.lastIndexOf("/") + 1);
  const twin = store.keysFrom(history).find((other) => isSameProgram(store.read(other).files, value.files));
  if (!twin) store.write(store.read(key) ? history + store.newId() : key, value);
  else if (value.result && !store.read(twin).result) store.write(twin, { ...store.read(twin), result: value.result });
}

/**
 * @param {Row} row
 * @returns {Outcome}
 */
function bringDraft(row) {
  const own = store.read(row.key)?.files;
  if (own && isSameProgram(own, row.value.files)) return undefined;
  const history = new History(row.key.slice(DRAFTS.length));
  if (!isNewer(row)) {
    history.keep(row.value.files, { kind: "brought" });
    return "older";
  }
  if (own) history.keep(own, { kind: "bringing" });
  bringNewer(row);
  return "taken";
}

/**
 * @param {Row} row
 * @returns {Outcome}
 */
function bringAnswer(row) {
  const own = store.read(row.key);
  if (JSON.stringify(own) === JSON.stringify(row.value)) return undefined;
  const isTaken = isNewer(row);
  keepOther(row.key, isTaken ? own : row.value);
  bringNewer(row);
  if (!isGiven(row.value)) return undefined;
  return isTaken ? "taken" : "older";
}

/** @param {Row} row */
function bringOtherAnswer({ key, value }) {
  const answer = ANSWERS + key.slice(OTHER_ANSWERS.length, key.lastIndexOf("#"));
  if (JSON.stringify(store.read(answer)) !== JSON.stringify(value)) keepOther(answer, value);
}
