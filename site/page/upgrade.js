// Brings over format 1, which earlier releases kept in `localStorage`. It stays there, since a tab
// or another copy of such a release may still use it. What that writes comes over at the next visit.

import { DRAFTS } from "./draft.js";
import { History } from "./history.js";
import * as local from "./local.js";
import { noteResult } from "./results.js";
import * as store from "./store.js";

const FORMAT_1 = "gridlab/1/";
/** Under this and its key, the text that was last brought over. So a removed version stays removed. */
const BROUGHT = "format-1/";
/** Format 1 has a run's result only in these words. */
const RUN = "Run: ";
const ACCEPTED = "Run: Accepted";

/** @param {string} text */
const asFiles = (text) => [{ name: "", text }];

export function upgrade() {
  for (const [key, text] of local.entriesFrom(FORMAT_1)) {
    const earlier = store.read(BROUGHT + key);
    const value = local.parse(text);
    if (text === earlier || value === undefined) continue;
    if (key.startsWith(DRAFTS)) bringDraft(key, value, local.parse(earlier ?? ""));
    else if (key.startsWith("version/")) bringVersion(key, value);
    else if (key.startsWith("result/")) bringResult(key.slice("result/".length), value);
    else if (store.read(key) === undefined) store.write(key, value);
    store.write(BROUGHT + key, text);
  }
}

/**
 * @param {string} key
 * @param {unknown} text
 * @param {unknown} earlier The text that was brought over before.
 */
function bringDraft(key, text, earlier) {
  if (typeof text !== "string") return;
  const files = store.read(key)?.files;
  const hasNewerWork = files && (files.length > 1 || files[0].text !== earlier);
  if (hasNewerWork) new History(key.slice(DRAFTS.length)).keep(asFiles(text), { kind: "other-tab" });
  else store.write(key, { files: asFiles(text) });
}

/**
 * @param {string} key
 * @param {{text: unknown, time: unknown, reason: unknown}} stored
 */
function bringVersion(key, { text, time, reason }) {
  if (typeof text !== "string") return;
  const words = String(reason ?? "");
  const result = words.startsWith(RUN) ? { accepted: words.startsWith(ACCEPTED), summary: words.slice(RUN.length) } : undefined;
  /** @type {import("./history.js").Version} */
  const version = { files: asFiles(text), time: Number(time) || 0, reason: { kind: "worded", words }, result };
  store.write(key, version);
}

/**
 * @param {string} exercise
 * @param {import("./results.js").Result} result
 */
function bringResult(exercise, result) {
  if (typeof result.score === "number") noteResult(exercise, result);
}
