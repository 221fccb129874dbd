import * as store from "./store.js";

/** @typedef {{key: string, text: string, time: number, reason: string}} Version */

const MAX_VERSIONS = 40;
/** While the student types, a version is kept this often. */
const VERSION_MILLISECONDS = 5 * 60_000;
/** An edit that takes away more characters than this at once may be a slip. */
const LARGE_CUT = 80;

/** The program for one exercise in one language, and its earlier versions. */
export class Draft {
  #starter;
  /** Each version has a key of its own, so that two tabs never write over each other's. */
  #versionKeys;

  /**
   * @param {string} exercise The exercise's key.
   * @param {import("./exercise.js").Starter} starter
   */
  constructor(exercise, starter) {
    this.#starter = starter.text;
    this.#versionKeys = `version/${exercise}/${starter.language}/`;
    this.key = `draft/${exercise}/${starter.language}`;
    /** The text that this tab last saw. */
    this.text = this.stored();
  }

  /** @param {string} exercise The exercise's key. */
  static anyOf(exercise) {
    return store.keysFrom(`draft/${exercise}/`).length > 0;
  }

  /** @returns {string} */
  stored() {
    const text = store.read(this.key);
    return typeof text === "string" ? text : this.#starter;
  }

  /** @param {string} text What the editor now holds. */
  save(text) {
    const before = this.text;
    const stored = this.stored();
    this.text = text;
    store.write(this.key, text);
    if (stored !== before) this.keep("From another tab", stored);
    const lastKept = this.versions()[0]?.time ?? 0;
    if (charactersCut(before, text) > LARGE_CUT) this.keep("Before a large change", before);
    else if (Date.now() - lastKept > VERSION_MILLISECONDS) this.keep("While typing", before);
  }

  /**
   * Keeps a version to go back to.
   * @param {string} reason
   * @param {string} [text]
   */
  keep(reason, text = this.text) {
    if (text === this.#starter || text.trim() === "") return;
    const versions = this.versions();
    const twin = versions.find((version) => version.text === text);
    // A run's result says more about a version than any other reason does.
    const label = twin?.reason.startsWith("Run") && !reason.startsWith("Run") ? twin.reason : reason;
    const key = twin?.key ?? `${this.#versionKeys}${crypto.getRandomValues(new Uint32Array(2)).join("-")}`;
    store.write(key, { text, time: Date.now(), reason: label });
    if (!twin) versions.slice(MAX_VERSIONS - 1).forEach((oldest) => store.remove(oldest.key));
  }

  /** @returns {Version[]} The newest first. */
  versions() {
    const versions = store.keysFrom(this.#versionKeys).map((key) => ({ ...store.read(key), key }));
    return versions.filter(({ text }) => typeof text === "string").sort((one, other) => other.time - one.time);
  }
}

/**
 * The length of the stretch of `before` that an edit replaced.
 * @param {string} before
 * @param {string} after
 */
function charactersCut(before, after) {
  const shorter = Math.min(before.length, after.length);
  let start = 0;
  while (start < shorter && before[start] === after[start]) start++;
  let end = 0;
  while (start + end < shorter && before.at(-1 - end) === after.at(-1 - end)) end++;
  return before.length - start - end;
}
