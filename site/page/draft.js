import { History } from "./history.js";
import { difference, isSameProgram } from "./program.js";
import * as store from "./store.js";

/** @typedef {import("./program.js").SourceFile} SourceFile */

export const DRAFTS = "draft/";
/** While the student types, a version is kept this often. */
const VERSION_MILLISECONDS = 5 * 60_000;
/** An edit that takes away more characters than this at once may be an accident. */
const LARGE_CUT = 80;

let hasAskedToPersist = false;

store.onOverwrite((key, value) => {
  if (key.startsWith(DRAFTS)) new History(key.slice(DRAFTS.length)).keep(value.files, { kind: "other-tab" });
});

/** The program for one exercise in one language. */
export class Draft {
  isGuest = false;

  /**
   * @param {string} exercise The exercise's key.
   * @param {import("./exercise.js").Starter} starter
   */
  constructor(exercise, starter) {
    this.key = `${DRAFTS}${exercise}/${starter.language}`;
    this.history = new History(`${exercise}/${starter.language}`);
    /** @type {SourceFile[]} */
    this.starter = [{ name: starter.file, text: starter.text }];
  }

  /** @param {string} exercise The exercise's key. */
  static anyOf(exercise) {
    return store.keysFrom(`${DRAFTS}${exercise}/`).length > 0;
  }

  /** @returns {SourceFile[]} */
  get kept() {
    return store.read(this.key)?.files ?? this.starter;
  }

  /** A lone file has the name under which it is handed in. @returns {SourceFile[]} */
  get files() {
    const files = this.kept;
    return files.length === 1 ? [{ name: this.starter[0].name, text: files[0].text }] : files;
  }

  get isStarted() {
    return !isSameProgram(this.files, this.starter);
  }

  /**
   * @param {string} name One of its files.
   * @param {string} text What the editor now holds.
   */
  edit(name, text) {
    const { from, to } = difference(this.files.find((file) => file.name === name)?.text ?? "", text);
    const lastKept = this.history.list()[0]?.version.time ?? 0;
    if (to - from > LARGE_CUT) this.keep({ kind: "large-change" });
    else if (Date.now() - lastKept > VERSION_MILLISECONDS) this.keep({ kind: "typing" });
    this.save(this.files.map((file) => (file.name === name ? { name, text } : file)));
  }

  /** @param {SourceFile[]} files */
  save(files) {
    store.write(this.key, { files });
    // Else the browser may delete the work when its disk fills. Firefox asks the student, so not before there is any.
    if (!hasAskedToPersist) navigator.storage?.persist?.().catch(() => {});
    hasAskedToPersist = true;
  }

  /**
   * Keeps the program as it is now, to go back to.
   * @param {import("./history.js").Reason} reason
   */
  keep(reason) {
    if (this.isStarted) this.history.keep(this.files, reason);
  }
}

/** A program that came in a link. It can be changed and run, and the store never hears of it. */
export class GuestDraft extends Draft {
  isGuest = true;
  #files;

  /**
   * @param {string} exercise The exercise's key.
   * @param {import("./exercise.js").Starter} starter
   * @param {SourceFile[]} files
   */
  constructor(exercise, starter, files) {
    super(exercise, starter);
    this.#files = files;
  }

  get kept() {
    return this.#files;
  }

  /** @param {SourceFile[]} files */
  save(files) {
    this.#files = files;
  }

  keep() {}
}
