// gridlab's Rust, as WebAssembly. crates/wasm/src/abi.rs is the other half.

import { OVER } from "../toolchains/run.js";
import { LabError } from "./errors.js";

/**
 * What the judge may ask of a worker.
 * @typedef {object} Services
 * @property {(done: number, total: number) => void} [progress]
 * @property {(sources: import("./toolchains.js").Sources) => unknown} [build]
 * @property {(order: any, tell: (bytes: Uint8Array) => number) => string | null} [play] Runs a case, and gives its record as JSON.
 * @property {(request: any, bytes: Uint8Array<ArrayBuffer>) => Uint8Array} [file] Reads or writes one of a class's files.
 */

const encoder = new TextEncoder();
const decoder = new TextDecoder();

export class Core {
  #module;
  #failure;
  #setup;
  /** @type {any} */
  #exports = null;
  /** What Rust will take next. @type {Uint8Array[]} */
  #outbox = [];
  /** @type {any} */
  #answer = null;
  /** @type {Services} */
  #services = {};

  /**
   * @param {WebAssembly.Module} module
   * @param {(cause: string) => Error} [failure] Words a crash. The site's build has no catalogue until a core gives it one.
   * @param {object[]} [setup] Requests that each new instance gets first.
   */
  constructor(module, failure = Error, setup = []) {
    this.#setup = setup;
    this.#module = module;
    this.#failure = failure;
  }

  /**
   * @param {object} request
   * @param {Uint8Array} bytes A file that goes with it.
   * @param {Services} services
   */
  call(request, bytes, services) {
    if (this.#exports === null) {
      this.#exports = new WebAssembly.Instance(this.#module, { ...this.#unused(), host: this.#imports() }).exports;
      for (const first of this.#setup) this.call(first, new Uint8Array(), {});
    }
    const json = encoder.encode(JSON.stringify(request));
    this.#outbox = [json, bytes];
    this.#services = services;
    this.#answer = null;
    try {
      this.#exports.dispatch(json.length, bytes.length);
    } catch (error) {
      // It stopped half way, so the next call gets a new instance.
      this.#exports = null;
      throw this.#failure(this.#answer?.error?.message ?? String(error));
    }
    const { value, error } = this.#answer;
    this.#answer = null;
    if (error) throw new LabError(error.message, error.help);
    return value;
  }

  /** WebAssembly's memory never shrinks. */
  get heldBytes() {
    return this.#exports?.memory.buffer.byteLength ?? 0;
  }

  /** The zip crate brings imports for random numbers, which reading a zip never calls. */
  #unused() {
    /** @type {Record<string, Record<string, () => never>>} */
    const imports = {};
    for (const { module, name } of WebAssembly.Module.imports(this.#module)) {
      (imports[module] ??= {})[name] = () => {
        throw new Error(`${name} is not available`);
      };
    }
    return imports;
  }

  #imports() {
    /** @type {(at: number, length: number) => Uint8Array<ArrayBuffer>} */
    const view = (at, length) => new Uint8Array(this.#exports.memory.buffer, at >>> 0, length);
    let heap = new Uint8Array(0);
    /** @type {(at: number, length: number) => any} */
    const read = (at, length) => JSON.parse(decoder.decode(view(at, length)));
    /** @param {Uint8Array} bytes */
    const offer = (bytes) => {
      this.#outbox.push(bytes);
      return bytes.length;
    };
    /** @param {unknown} value */
    const offerJson = (value) => offer(encoder.encode(JSON.stringify(value ?? null)));
    return {
      /** @param {number} at */
      take: (at) => {
        // Growing empties the old view. A robot's every move comes through here.
        if (heap.length === 0) heap = new Uint8Array(this.#exports.memory.buffer);
        heap.set(this.#outbox.shift() ?? [], at >>> 0);
      },
      /** @type {(at: number, length: number) => void} */
      answer: (at, length) => {
        this.#answer = read(at, length);
      },
      milliseconds: () => performance.now(),
      /** @type {(done: number, total: number) => void} */
      progress: (done, total) => this.#services.progress?.(done, total),
      /** @type {(at: number, length: number) => number} */
      build: (at, length) => offerJson(this.#services.build?.(read(at, length))),
      /** @type {(at: number, length: number, listener: number) => number} */
      play: (at, length, listener) => {
        // A stack that overflows in the judge leaves it half way, and a program may catch that.
        let isHearing = false;
        const record = this.#services.play?.(read(at, length), (bytes) => {
          if (isHearing) return OVER;
          isHearing = true;
          const reply = this.#exports.hear(listener, offer(bytes));
          isHearing = false;
          return reply;
        });
        if (isHearing) throw new Error("the judge was interrupted");
        return offer(encoder.encode(record ?? "null"));
      },
      /** @type {(at: number, length: number, bytesAt: number, bytesLength: number) => number} */
      file: (at, length, bytesAt, bytesLength) => {
        return offer(this.#services.file?.(read(at, length), view(bytesAt, bytesLength)) ?? new Uint8Array());
      },
    };
  }
}
