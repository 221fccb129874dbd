// An instance of LLVM that runs one tool after another. site/build/memory.js has made that possible.

/** @typedef {import("@bjorn3/browser_wasi_shim").WASI} WASI */

/** Its memory cannot shrink, so one that has grown past this is not used again. */
const MOST_KEPT_BYTES = 56 << 20;

export class Instance {
  #exports;
  #current;
  #stackTop;
  #heapEnd;
  /** The memory above the stack, as it was before the first run. */
  #image;

  /**
   * @param {WebAssembly.Module} module
   * @param {WASI} wasi Any, for the names of its calls.
   */
  static async of(module, wasi) {
    const current = { wasi };
    /** @type {(name: string) => [string, (...values: unknown[]) => unknown]} */
    const forwarded = (name) => [name, (...values) => current.wasi.wasiImport[name](...values)];
    const calls = Object.fromEntries(Object.keys(wasi.wasiImport).map(forwarded));
    return new Instance((await WebAssembly.instantiate(module, { wasi_snapshot_preview1: calls })).exports, current);
  }

  /**
   * @param {any} exports
   * @param {{wasi: WASI}} current Where its calls go.
   */
  constructor(exports, current) {
    this.#exports = exports;
    this.#current = current;
    this.#stackTop = exports.stack_pointer.value;
    this.#heapEnd = exports.heap_end.value;
    this.#image = new Uint8Array(this.memory.buffer).slice(this.#stackTop);
  }

  /** @returns {WebAssembly.Memory} */
  get memory() {
    return this.#exports.memory;
  }

  get isWorthKeeping() {
    return this.memory.buffer.byteLength <= MOST_KEPT_BYTES;
  }

  /** Runs from the start, and gives the exit status. @param {WASI} wasi */
  run(wasi) {
    const bytes = new Uint8Array(this.memory.buffer);
    bytes.set(this.#image, this.#stackTop);
    bytes.fill(0, this.#stackTop + this.#image.length);
    this.#exports.stack_pointer.value = this.#stackTop;
    this.#exports.heap_end.value = this.#heapEnd;
    this.#current.wasi = wasi;
    return wasi.start({ exports: this.#exports });
  }
}
