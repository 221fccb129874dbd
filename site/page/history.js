// A program's earlier versions.

import { isSameProgram } from "./program.js";
import * as store from "./store.js";

/** @typedef {import("./program.js").SourceFile} SourceFile */

/**
 * Why a version was kept. `name` is a file's, and `words` are as an earlier release stored them.
 * @typedef {{kind: "run" | "typing" | "large-change" | "other-tab" | "going-back" | "shared" | "bringing" | "brought"}
 *   | {kind: "opening" | "removing", name: string}
 *   | {kind: "worded", words: string}} Reason
 */

/**
 * @typedef {object} Version
 * @property {SourceFile[]} files
 * @property {number} time
 * @property {Reason} reason
 * @property {{accepted: boolean, summary: string}} [result] Of its last run, or of the one that accepted it.
 */

/** Accepted versions do not count, and are never pushed out. */
const MAX_VERSIONS = 40;

export class History {
  /** Each version has a key of its own, so that two tabs never write over each other's. */
  #prefix;

  /** @param {string} program The exercise's key, a slash and the language. */
  constructor(program) {
    this.#prefix = `version/${program}/`;
  }

  /** @returns {{key: string, version: Version}[]} The newest first. */
  list() {
    const kept = store.keysFrom(this.#prefix).map((key) => ({ key, version: store.read(key) }));
    return kept.sort((one, other) => other.version.time - one.version.time);
  }

  /**
   * @param {SourceFile[]} files
   * @param {Reason} reason
   * @param {Version["result"]} [result]
   */
  keep(files, reason, result) {
    if (files.every(({ text }) => text.trim() === "")) return;
    const kept = this.list();
    const twin = kept.find(({ version }) => isSameProgram(version.files, files));
    const known = twin?.version.result;
    // Later versions stay later, whatever the clock says.
    const time = Math.max(Date.now(), (kept[0]?.version.time ?? 0) + 1);
    const version = { files, time, reason, result: known?.accepted && !result?.accepted ? known : (result ?? known) };
    store.write(twin?.key ?? this.#prefix + store.newId(), version);
    const unaccepted = this.list().filter(({ version }) => !version.result?.accepted);
    for (const { key } of unaccepted.slice(MAX_VERSIONS)) store.remove(key);
  }
}
