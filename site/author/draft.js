// A course's files in the browser: a row for each, so that two tabs can change different ones.

import * as store from "../page/store.js";

/**
 * A text, or any other bytes with the text that they spell, if they do.
 * @typedef {string | {base64: string, text: string | null}} Content
 */
/** Files by their paths. Null is one that is gone. @typedef {Record<string, Content | null>} Written */
/** @typedef {{title: string, time: number, name?: string}} Label */

const PREFIX = "author/";

export class Draft {
  #files;
  #notes;

  /** @param {string} id */
  constructor(id) {
    this.id = id;
    this.#files = `${PREFIX}${id}/files/`;
    this.#notes = `${PREFIX}${id}/notes/`;
  }

  static blank() {
    return new Draft(crypto.getRandomValues(new Uint32Array(2)).reduce((id, part) => id + part.toString(36), ""));
  }

  /** The last changed first. */
  static all() {
    const ids = store.keysFrom(PREFIX).flatMap((key) => key.match(/^author\/(\w+)\/notes\/label$/)?.[1] ?? []);
    return ids.map((id) => new Draft(id)).sort((one, other) => other.label.time - one.label.time);
  }

  /** @returns {Label} */
  get label() {
    return this.note("label") ?? { title: "", time: 0 };
  }

  /** @param {Partial<Label>} changed */
  relabel(changed) {
    this.setNote("label", { ...this.label, time: Date.now(), ...changed });
  }

  paths() {
    return store.keysFrom(this.#files).map((key) => key.slice(this.#files.length));
  }

  /**
   * @param {string} path
   * @returns {Content | undefined}
   */
  content(path) {
    return store.read(this.#files + path);
  }

  /** Null for a file that is no text. @param {string} path */
  text(path) {
    const content = this.content(path) ?? "";
    return typeof content === "string" ? content : content.text;
  }

  /**
   * The files that gridlab needs for work on some exercises: all of theirs, and of the others enough to name them.
   * @param {...(string | undefined)} names
   */
  filesFor(...names) {
    const isNeeded = (/** @type {string} */ path) => names.includes(path.split("/")[0]) || /^(course|[^/]+\/exercise)\.toml$/i.test(path);
    return this.files(isNeeded);
  }

  /**
   * @param {(path: string) => boolean} [isWanted]
   * @returns {Record<string, Content>}
   */
  files(isWanted = () => true) {
    return Object.fromEntries(this.paths().filter(isWanted).sort().map((path) => [path, store.read(this.#files + path)]));
  }

  /** Saves all or none, and gives what would undo it. @param {Written} written */
  write(written) {
    /** @type {Written} */
    const before = {};
    for (const [path, content] of Object.entries(written)) {
      before[path] = this.content(path) ?? null;
      store.write(this.#files + path, content ?? undefined);
    }
    this.relabel({});
    return before;
  }

  /** What is kept beside the files, such as a field that is half typed. @param {string} name */
  note(name) {
    return store.read(this.#notes + name);
  }

  /**
   * @param {string} name
   * @param {unknown} value Undefined removes it.
   */
  setNote(name, value) {
    store.write(this.#notes + name, value);
  }

  /** @param {string} start */
  notesFrom(start) {
    return store.keysFrom(this.#notes + start).map((key) => key.slice(this.#notes.length));
  }

  remove() {
    for (const key of store.keysFrom(`${PREFIX}${this.id}/`)) store.remove(key);
  }

  /** @param {() => void} listener Told when another tab has changed it. */
  onChangeElsewhere(listener) {
    store.onChangeElsewhere((key) => key.startsWith(`${PREFIX}${this.id}/`) && listener());
  }

  /**
   * Where two tabs wrote one file at the same moment, keeps the other's text beside it.
   * @param {(path: string) => void} listener Given the copy's path.
   */
  keepOverwritten(listener) {
    store.onOverwrite((key, content) => {
      const path = key.slice(this.#files.length);
      if (!key.startsWith(this.#files) || content === undefined || JSON.stringify(content) === JSON.stringify(this.content(path))) return;
      this.write({ [`${path}.bak`]: content });
      listener(`${path}.bak`);
    });
  }
}
