// A class's files, as Rust reaches them. crates/wasm/src/class/shelf.rs is the other half.
// They are blobs, which the browser holds outside the tab's memory and a worker can read at once.

/** @typedef {{verb: "length" | "list" | "read" | "write" | "append" | "remove", path: string, at: number, most: number}} Request */

const encoder = new TextEncoder();

/** @param {string} path */
function split(path) {
  const slash = path.lastIndexOf("/");
  return { folder: path.slice(0, Math.max(slash, 0)), name: path.slice(slash + 1) };
}

/** Only a worker can do this. @param {Blob} file */
export function bytesOf(file) {
  return new Uint8Array(new /** @type {any} */ (globalThis).FileReaderSync().readAsArrayBuffer(file));
}

export class Shelf {
  /** @type {Map<string, Blob>} */
  #files = new Map();
  /** The names in each folder that has any. @type {Map<string, Set<string>>} */
  #folders = new Map();
  /** What each changed path held when the shelf was last settled. @type {Map<string, Blob | undefined>} */
  #before = new Map();

  /** @param {Iterable<[string, Blob]>} files */
  constructor(files = []) {
    for (const [path, file] of files) this.set(path, file);
    this.settle();
  }

  /** @param {string} path */
  get(path) {
    return this.#files.get(path);
  }

  /**
   * The paths of the file at `path`, or of all the files in that folder.
   * @param {string} path
   * @returns {string[]}
   */
  pathsAt(path) {
    const inner = [...(this.#folders.get(path) ?? [])].flatMap((name) => this.pathsAt(path ? `${path}/${name}` : name));
    return this.#files.has(path) ? [path, ...inner] : inner;
  }

  /**
   * @param {string} path
   * @param {Blob | undefined} file None removes it.
   */
  set(path, file) {
    if (!this.#before.has(path)) this.#before.set(path, this.#files.get(path));
    if (file) this.#files.set(path, file);
    else this.#files.delete(path);
    for (let inner = path; inner !== ""; inner = split(inner).folder) {
      const { folder, name } = split(inner);
      const names = this.#folders.get(folder) ?? new Set();
      if (this.#files.has(inner) || this.#folders.has(inner)) names.add(name);
      else names.delete(name);
      if (names.size > 0) this.#folders.set(folder, names);
      else this.#folders.delete(folder);
    }
  }

  /** Removes a file, or a folder with all that it holds. @param {string} path */
  remove(path) {
    for (const inner of this.pathsAt(path)) this.set(inner, undefined);
  }

  /** @returns {[string, Blob | undefined][]} */
  changes() {
    const changed = [...this.#before].filter(([path, old]) => this.get(path) !== old);
    return changed.map(([path]) => [path, this.get(path)]);
  }

  /** Takes the changes for good. */
  settle() {
    this.#before.clear();
  }

  undo() {
    for (const [path, old] of [...this.#before]) this.set(path, old);
    this.settle();
  }

  /**
   * @param {Request} request
   * @param {Uint8Array<ArrayBuffer>} bytes What to write.
   */
  answer({ verb, path, at, most }, bytes) {
    const file = this.get(path) ?? new Blob();
    const names = this.#folders.get(path);
    if (verb === "length") return encoder.encode(JSON.stringify(this.get(path)?.size ?? null));
    if (verb === "list") return encoder.encode(JSON.stringify(names ? [...names].sort() : null));
    if (verb === "read") return bytesOf(file.slice(at, at + most));
    if (verb === "remove") this.remove(path);
    else this.set(path, new Blob(verb === "append" ? [file, bytes] : [bytes]));
    return new Uint8Array();
  }
}
