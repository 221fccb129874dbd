// The class in IndexedDB: a blob for each path. Later releases read it, so its format may not change.

import { say } from "../../crates/view/assets/say.js";
import { LabError } from "../judge/errors.js";
import { Shelf } from "./shelf.js";

const NAME = "gridlab-class";
const FILES = "files";
/** Holds one value, which differs after every change. */
const REVISION = "revision";

/**
 * @template T
 * @param {IDBRequest<T>} request
 * @returns {Promise<T>}
 */
function resultOf(request) {
  return new Promise((resolve, reject) => {
    request.onsuccess = () => resolve(request.result);
    request.onerror = () => reject(request.error);
  });
}

/**
 * Does all of `work`, or none.
 * @template T
 * @param {IDBTransactionMode} mode
 * @param {(files: IDBObjectStore, revisions: IDBObjectStore) => Promise<T>} work
 */
async function transact(mode, work) {
  let database;
  try {
    const opening = indexedDB.open(NAME, 1);
    opening.onupgradeneeded = () => [FILES, REVISION].forEach((name) => opening.result.createObjectStore(name));
    database = await resultOf(opening);
    const transaction = database.transaction([FILES, REVISION], mode);
    const ended = new Promise((resolve, reject) => {
      transaction.oncomplete = resolve;
      transaction.onabort = () => reject(transaction.error);
    });
    const [result] = await Promise.all([work(transaction.objectStore(FILES), transaction.objectStore(REVISION)), ended]);
    return result;
  } catch (error) {
    if (error instanceof LabError) throw error;
    throw new LabError(say("script-teach-not-kept", { cause: String(error) }), say("script-teach-not-kept-help"));
  } finally {
    database?.close();
  }
}

/** Keeps a shelf in line with the database, which other tabs may change too. */
export class Database {
  #shelf = new Shelf();
  /** @type {string | undefined} */
  #revision;

  /** The shelf, as the database has it now. */
  load() {
    return transact("readonly", async (files, revisions) => {
      const revision = await resultOf(revisions.get(REVISION));
      if (revision === this.#revision) return this.#shelf;
      const [paths, blobs] = await Promise.all([resultOf(files.getAllKeys()), resultOf(files.getAll())]);
      this.#shelf = new Shelf(paths.map((path, index) => [String(path), blobs[index]]));
      this.#revision = revision;
      return this.#shelf;
    });
  }

  /** Stores the shelf's changes, unless another tab has made any since it was loaded. */
  async store() {
    const changes = this.#shelf.changes();
    if (changes.length === 0) return;
    const revision = newName();
    await transact("readwrite", async (files, revisions) => {
      if ((await resultOf(revisions.get(REVISION))) !== this.#revision) throw changedElsewhere();
      for (const [path, file] of changes) {
        if (file) files.put(file, path);
        else files.delete(path);
      }
      revisions.put(revision, REVISION);
    });
    this.#revision = revision;
    this.#shelf.settle();
    // The database's own copies lie on the disk, and outlast a change to a file that was dropped.
    await transact("readonly", async (files, revisions) => {
      if ((await resultOf(revisions.get(REVISION))) !== revision) return;
      await Promise.all(changes.map(async ([path]) => this.#shelf.set(path, await resultOf(files.get(path)))));
      this.#shelf.settle();
    });
  }
}

export function changedElsewhere() {
  return new LabError(say("script-teach-changed-elsewhere"), say("script-browser-try-again"));
}

/** A name that nothing else has. */
export function newName() {
  return crypto.getRandomValues(new BigUint64Array(1))[0].toString(36);
}
