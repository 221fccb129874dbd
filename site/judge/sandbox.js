// The page's side of the worker in which programs run.

import { say } from "../../crates/view/assets/say.js";
import { Restartable } from "./calls.js";
import { download } from "./download.js";
import { LabError } from "./errors.js";
import { startConfined } from "./frame.js";
import { Watchdog } from "./watchdog.js";

/** @typedef {import("./calls.js").Remote} Remote */
/** @typedef {import("./courier.js").Notice} Notice */

export const SANDBOX_FILES = ["sandbox-worker", "core"];
export const PYTHON_FILES = ["python", "python-library"];

/** A case always stops itself, unless the computer is this many times too slow. */
const SLOWEST = 30;
/** The least that a silent worker is waited for. */
const PATIENCE_SECONDS = 120;
/** A worker that holds more than this after a run is replaced. */
const MOST_HELD_BYTES = 150 << 20;

const OVERRAN = Symbol("overran");

/** A confined worker, which is started when first needed and again after it has been closed. */
export class Sandbox {
  #worker;
  #pythonFiles;
  /** @type {WeakMap<Remote, Promise<void>>} */
  #pythons = new WeakMap();

  /**
   * @param {object} [options]
   * @param {() => Promise<Blob[]>} [options.files] Gives the SANDBOX_FILES.
   * @param {() => Promise<Blob[]>} [options.pythonFiles] Gives the PYTHON_FILES.
   * @param {boolean} [options.isForGrade] Whether work is counted, and Python is kept from JavaScript.
   */
  constructor({ files = () => download(SANDBOX_FILES), pythonFiles = () => download(PYTHON_FILES), isForGrade = false } = {}) {
    this.isForGrade = isForGrade;
    this.#pythonFiles = pythonFiles;
    this.#worker = new Restartable(async () => {
      const [script, wasm] = await files();
      const remote = await startConfined(script, isForGrade);
      await remote.call("start", [wasm]);
      return remote;
    });
  }

  /** The worker, with Python in it if there is a `pythonKit`. @param {Record<string, string>} [pythonKit] */
  async start(pythonKit) {
    const remote = await this.#worker.get();
    if (pythonKit === undefined) return remote;
    const files = await this.#pythonFiles();
    if (!this.#pythons.has(remote)) {
      const started = remote.call("startPython", [...files, pythonKit, this.isForGrade]);
      started.catch((error) => remote.close(error));
      this.#pythons.set(remote, started);
    }
    await this.#pythons.get(remote);
    return remote;
  }

  close() {
    this.#worker.end();
  }
}

/**
 * @typedef {object} Attempt
 * @property {object} request
 * @property {Uint8Array} bytes
 * @property {object[]} runnables One for each of the journal's builds.
 * @property {boolean} isForGrade Whether a case's time is its counted work, and never the clock's.
 */

/**
 * Lets the judge run cases, from where its journal ends.
 * @param {Remote} remote
 * @param {Attempt} attempt
 * @param {object} listeners
 * @param {(records: string) => void} listeners.onRecords
 * @param {(build: NonNullable<Notice["build"]>) => void} listeners.onBuild
 * @param {(done: number, total: number) => void} listeners.onCases
 * @returns {Promise<any>} The judge's answer.
 */
export async function runCases(remote, attempt, { onRecords, onBuild, onCases }) {
  const watchdog = new Watchdog(() => remote.close(OVERRAN));
  /** @param {Notice} notice */
  const listen = (notice) => {
    watchdog.allow(Math.max(SLOWEST * notice.seconds, PATIENCE_SECONDS));
    if (notice.records) onRecords(String(notice.records));
    if (notice.build) onBuild(notice.build);
    onCases(Number(notice.cases.done), Number(notice.cases.total));
  };
  try {
    watchdog.allow(PATIENCE_SECONDS);
    const { heldBytes, answer } = await remote.call("attempt", [attempt], listen);
    if (heldBytes > MOST_HELD_BYTES) remote.close(null);
    return answer;
  } catch (error) {
    remote.close(error);
    if (error !== OVERRAN) throw error;
    if (attempt.isForGrade) throw new LabError(say("script-teach-too-slow"));
    throw new LabError(say("script-browser-stalled"), say("script-browser-stalled-help"));
  } finally {
    watchdog.stop();
  }
}
