// Takes the records of runs out of the sandbox. A message costs more than a case does, so they go
// in batches. But if a case hangs, the page must know which: so a case can also be sent alone.

/** @typedef {import("../toolchains/run.js").RunRecord & {key: string}} RunRecord */
/** @typedef {import("./toolchains.js").Sources & {log: string, compiles: boolean}} Checked */

/**
 * @typedef {object} Notice
 * @property {RunRecord[]} records
 * @property {Checked} [build] A Python program that was checked after them.
 * @property {{done: number, total: number}} cases
 * @property {{key: string, seconds: number, isAlone: boolean} | null} next The case that starts now, and whether a notice follows it.
 */

const BATCH_MS = 50;
/** A program that hangs mostly does so at once. */
const FIRST_CASES = 16;

export class Courier {
  cases = { done: 0, total: 0 };

  #notify;
  #aloneLeft;
  /** @type {RunRecord[]} */
  #records = [];
  #sentAt = 0;
  /** @type {Notice["next"]} */
  #announced = null;

  /**
   * @param {(notice: Notice) => void} notify
   * @param {boolean} isCareful Whether every case goes alone.
   */
  constructor(notify, isCareful) {
    this.#notify = notify;
    this.#aloneLeft = isCareful ? Infinity : FIRST_CASES;
  }

  /**
   * @param {string} key What the journal knows the run by.
   * @param {number} seconds The case's time limit.
   * @param {() => Omit<RunRecord, "key">} play
   */
  carry(key, seconds, play) {
    const isAlone = this.#aloneLeft-- > 0;
    const isDue = performance.now() - this.#sentAt > BATCH_MS;
    if (isDue || this.#announced?.seconds !== seconds) this.send({ key, seconds, isAlone });
    const record = { ...play(), key };
    this.#records.push(record);
    if (isAlone) this.send(null);
    return record;
  }

  /**
   * @param {Notice["next"]} next
   * @param {Notice["build"]} [build]
   */
  send(next, build) {
    this.#notify({ records: this.#records.splice(0), build, cases: this.cases, next });
    this.#announced = next;
    this.#sentAt = performance.now();
  }
}
