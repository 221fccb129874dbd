// All that the site keeps. It is read from memory, and each change goes to the database at once.
// A tab may close before the database has answered, so until then the change is in `localStorage` too.

import { allRows, replaceRows, rowsOf } from "./database.js";
import * as local from "./local.js";

/** @typedef {import("./database.js").Row} Row */
/** @typedef {"saved" | "full" | "refused"} Health */

const UNSAVED = "gridlab/unsaved/";
const RETRY_MILLISECONDS = 5000;

export const newId = () => crypto.getRandomValues(new Uint32Array(2)).join("-");

const tab = newId();
const otherTabs = new BroadcastChannel("gridlab");
/** @type {Map<string, Row>} */
const rows = new Map();
/** What the database has not yet taken. @type {Map<string, Row>} */
const unsaved = new Map();
/** The last row of each key that this tab saw in the database. @type {Map<string, Row>} */
const seen = new Map();
/** @type {Promise<void> | undefined} */
let saving;
let retryTimer = 0;
/** @type {Health} */
let health = "saved";

const listeners = {
  /** @type {((key: string) => void)[]} */
  change: [],
  /** @type {((key: string, value: any) => void)[]} */
  overwrite: [],
  /** @type {((health: Health) => void)[]} */
  health: [],
};

/** Reads the database, and what closed tabs could not put there. Nothing else works before this. */
export async function open() {
  otherTabs.onmessage = ({ data: keys }) => rowsOf(keys).then((found) => follow(keys, found), () => {});
  // A tab that sleeps hears nothing.
  document.addEventListener("visibilitychange", () => document.hidden || refresh());
  window.addEventListener("pageshow", ({ persisted }) => persisted && refresh());
  await refresh();
  rescue();
}

/**
 * @param {string} key
 * @returns {any} Undefined if there is nothing.
 */
export function read(key) {
  return rows.get(key)?.value;
}

/** @param {string} key When it was last written, or else 0. */
export function timeOf(key) {
  return read(key) === undefined ? 0 : (rows.get(key)?.time ?? 0);
}

/** @param {string} start */
export function keysFrom(start) {
  return [...rows.keys()].filter((key) => key.startsWith(start) && read(key) !== undefined);
}

/**
 * Changes that are made with no `await` between them are saved all or none.
 * @param {string} key
 * @param {unknown} value
 * @param {number} [time] When it was first written, if that was in another browser.
 */
export function write(key, value, time = Date.now()) {
  // Two rows of one key never have the same time, even if the clock is put back.
  put({ key, value, tab, time: Math.max(time, (rows.get(key)?.time ?? 0) + 1) });
}

/** @param {string} key */
export function remove(key) {
  write(key, undefined);
}

/** Waits for the database, and says whether it has taken everything. */
export async function isAllSaved() {
  await saving;
  return unsaved.size === 0;
}

/** @param {string} start Whether the database has refused a key that begins with it. */
export function hasRefused(start) {
  return health !== "saved" && [...unsaved.keys()].some((key) => key.startsWith(start));
}

/** @param {(key: string) => void} listener Told of each key that another tab changes. */
export function onChangeElsewhere(listener) {
  listeners.change.push(listener);
}

/** @param {(key: string, value: any) => void} listener Given what this tab wrote over without having seen it. */
export function onOverwrite(listener) {
  listeners.overwrite.push(listener);
}

/** @param {(health: Health) => void} listener Told now, and after each try to save. */
export function watchHealth(listener) {
  listeners.health.push(listener);
  listener(health);
}

/** @param {Row} row */
function put(row) {
  rows.set(row.key, row);
  unsaved.set(row.key, row);
  noteSoon();
  saving ??= saveAll();
}

let isNoteDue = false;

/** Copies the unsaved rows to `localStorage`, before the browser can do anything else. */
function noteSoon() {
  if (isNoteDue) return;
  isNoteDue = true;
  queueMicrotask(() => {
    isNoteDue = false;
    local.set(UNSAVED + tab, unsaved.size > 0 ? [...unsaved.values()] : undefined);
  });
}

async function saveAll() {
  window.clearTimeout(retryTimer);
  // The caller may have more to write.
  await Promise.resolve();
  try {
    while (unsaved.size > 0) await save([...unsaved.values()]);
    health = "saved";
  } catch (error) {
    health = error instanceof DOMException && error.name === "QuotaExceededError" ? "full" : "refused";
    retryTimer = window.setTimeout(() => (saving ??= saveAll()), RETRY_MILLISECONDS);
  }
  saving = undefined;
  for (const listener of listeners.health) listener(health);
}

/** @param {Row[]} changed */
async function save(changed) {
  const replaced = await replaceRows(changed);
  changed.forEach((row, index) => {
    const before = replaced[index];
    const wasMissed = before && !isSame(before, seen.get(row.key)) && !isSame(before, row);
    seen.set(row.key, row);
    if (unsaved.get(row.key) === row) unsaved.delete(row.key);
    if (wasMissed) for (const listener of listeners.overwrite) listener(row.key, before.value);
  });
  noteSoon();
  otherTabs.postMessage(changed.map(({ key }) => key));
}

/**
 * @param {Row | undefined} one
 * @param {Row | undefined} other
 */
function isSame(one, other) {
  return one?.tab === other?.tab && one?.time === other?.time;
}

async function refresh() {
  const found = await allRows().catch(() => []);
  follow(found.map(({ key }) => key), found);
}

/**
 * Takes over what the database holds, but for what this tab is about to write there.
 * @param {string[]} keys
 * @param {(Row | undefined)[]} found
 */
function follow(keys, found) {
  keys.forEach((key, index) => {
    const row = found[index];
    if (unsaved.has(key) || isSame(row, rows.get(key))) return;
    for (const map of [rows, seen]) {
      if (row) map.set(key, row);
      else map.delete(key);
    }
    for (const listener of listeners.change) listener(key);
  });
}

/** Saves what other tabs left unsaved. */
async function rescue() {
  const notes = local.entriesFrom(UNSAVED);
  for (const [, text] of notes) {
    const noted = local.parse(text);
    for (const row of Array.isArray(noted) ? noted : []) {
      if (typeof row?.key === "string" && row.time > (rows.get(row.key)?.time ?? 0)) put(row);
    }
  }
  if (!(await isAllSaved())) return;
  // A tab that is still open may have written a newer note since.
  const now = new Map(local.entriesFrom(UNSAVED));
  for (const [owner, text] of notes) if (now.get(owner) === text) local.set(UNSAVED + owner, undefined);
}
