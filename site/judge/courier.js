// Takes the records of runs out of the sandbox. A message costs more than a case does, so they go
// in batches.

/** @typedef {import("./toolchains.js").Sources & {log: string, compiles: boolean}} Checked */

/**
 * @typedef {object} Notice
 * @property {string} [records] A list of them as JSON, if there are any.
 * @property {Checked} [build] A Python program that was checked after them.
 * @property {{done: number, total: number}} cases
 * @property {number} seconds The time limit of the cases that follow.
 */

const BATCH_MS = 50;

export class Courier {
  cases = { done: 0, total: 0 };

  #notify;
  /** Each as JSON. @type {string[]} */
  #records = [];
  #sentAt = 0;
  #seconds = 0;

  /** @param {(notice: Notice) => void} notify */
  constructor(notify) {
    this.#notify = notify;
  }

  /**
   * @param {string} key What the journal knows the run by.
   * @param {number} seconds The case's time limit.
   * @param {() => import("../toolchains/run.js").RunRecord} play
   * @returns {string} The record as JSON.
   */
  carry(key, seconds, play) {
    const isDue = performance.now() - this.#sentAt > BATCH_MS || seconds !== this.#seconds;
    this.#seconds = seconds;
    if (isDue) this.send();
    const record = JSON.stringify(Object.assign(play(), { key }));
    this.#records.push(record);
    return record;
  }

  /** @param {Notice["build"]} [build] */
  send(build) {
    const records = this.#records.length > 0 ? `[${this.#records.splice(0).join()}]` : undefined;
    this.#notify({ records, build, cases: this.cases, seconds: this.#seconds });
    this.#sentAt = performance.now();
  }
}
