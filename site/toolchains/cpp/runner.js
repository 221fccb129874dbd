// Runs a linked C++ program. runtime.cpp is the other half.

import { isStackOverflow } from "../run.js";
import { WORK } from "../ticks.js";
import { Errno, systemCalls } from "../wasi.js";
import { addTrail, clearTrail, readTrail } from "./trail.js";

/** @typedef {import("../run.js").Run} Run */
/** @typedef {import("../run.js").Runner} Runner */
/** @typedef {{signal: number | null, frames: number[]}} Stop With no signal, its time ran out. */

const Signal = { ILLEGAL: 4, ARITHMETIC: 8, MEMORY: 11 };

/** Above this, a new instance is quicker than putting the old one's globals back. */
const MOST_TO_RESTORE = 2 << 20;
/** The part of the stack that is cleared for each case, so that an unset variable is the same in all. */
const CLEARED_STACK = 32 << 10;
/** Of global arrays. A computer refuses to load a program with more. */
const MOST_UNUSED = 1 << 30;
const PAGE = 4096;
/** No program fills more memory than this in a millisecond. */
const BYTES_A_MS = 16 << 20;
/** How much of the work that ticks.js counts is a millisecond. docs/performance.md compares it with a computer. */
const WORK_A_MS = 24e6;
/** About what a computer takes to throw an exception. */
const THROW_MS = 0.002;
/** Memory grows by pages of this size. */
const GROWTH = 1 << 16;

/** The share of its time for which a run is repeated, to find where it stopped. */
const RETRACED_SHARE = 0.25;

/** Each program's copy that leaves a trail. @type {WeakMap<WebAssembly.Module, WebAssembly.Module>} */
const TRAILED = new WeakMap();

/**
 * @typedef {object} Exports
 * @property {WebAssembly.Memory} memory
 * @property {WebAssembly.Global} __stack_pointer
 * @property {WebAssembly.Global} __heap_end
 * @property {WebAssembly.Global} gridlab_work
 * @property {() => void} gridlab_prepare
 * @property {(hasInput: boolean, heapBytes: number) => Promise<void> | undefined} gridlab_start
 * @property {() => never} gridlab_trap
 */

/**
 * Where a browser has this, it runs a function at once on a stack twice the size of a worker's.
 * @type {(<T>(exported: T) => T) | undefined}
 */
const promising = /** @type {any} */ (WebAssembly).promising;

/** The offsets of the program's calls in an error's stack, innermost first. WebKit gives none. @param {Error} error */
function framesOf(error) {
  // Further out, past the next frame of JavaScript, are the judge's own.
  const own = error.stack?.match(/(?:.*wasm-function\[\d+\]:0x\w+.*\n?)+/)?.[0] ?? "";
  return Array.from(own.matchAll(/\]:0x(\w+)/g), (frame) => parseInt(frame[1], 16));
}

/** The signal that a computer sends for what made WebAssembly trap. @param {Error} error */
function signalOf(error) {
  if (/by zero|unrepresentable|integer overflow/i.test(error.message)) return Signal.ARITHMETIC;
  return /unreachable/i.test(error.message) ? Signal.ILLEGAL : Signal.MEMORY;
}

/** @implements {Runner} */
export class CppRunner {
  slowness = 1.5;

  #module;
  #imports;
  /** @type {{exports: Exports, restore: (() => void) | null} | null} */
  #instance = null;
  #run = /** @type {Run} */ (/** @type {unknown} */ (null));
  #began = 0;
  /** Where the last exception was thrown. It has left the stack by the time that nobody catches it. */
  #thrownAt = () => /** @type {number[]} */ ([]);
  /** Why the runner stopped the last run, if it did. @type {Stop | null} */
  #stop = null;
  #program;
  /** @type {CppRunner | undefined} */
  #trailed;

  /**
   * @param {WebAssembly.Module} module
   * @param {Uint8Array | null} program Its bytes. None if it is the copy that leaves a trail.
   */
  constructor(module, program) {
    this.#program = program;
    this.#module = module;
    const wanted = WebAssembly.Module.imports(module);
    const refusals = Object.fromEntries(wanted.map(({ name }) => [name, () => Errno.BAD_FILE]));
    const imports = { ...refusals, ...this.#calls() };
    this.#imports = Object.fromEntries(wanted.map((item) => [item.module, imports]));
  }

  /** @param {Run} run */
  play(run) {
    let error = this.#start(run, promising);
    if (run.isOver) return;
    let stop = this.#stop;
    if (stop === null) {
      // It trapped. A promise would say why only later, so the program does the same again without one.
      error ??= this.#start(run.rehearsal()) ?? new Error();
      run.wasTooDeep = isStackOverflow(error);
      stop = { signal: signalOf(error), frames: framesOf(error) };
    }
    const frames = stop.frames.length > 0 ? stop.frames : this.#retrace(run, stop.signal);
    run.tell(`\nframes 0 ${frames.map((frame) => frame.toString(16)).join(" ")}\n`);
    if (stop.signal === null) run.runOutOfTime();
    else run.exit(-stop.signal);
  }

  /**
   * Where `run` stopped, by the copy that leaves a trail. None if that stops otherwise.
   * @param {Run} run
   * @param {Stop["signal"]} signal
   */
  #retrace(run, signal) {
    if (this.#program === null) return [];
    if (!TRAILED.has(this.#module)) TRAILED.set(this.#module, new WebAssembly.Module(addTrail(this.#program)));
    const copy = (this.#trailed ??= new CppRunner(/** @type {WebAssembly.Module} */ (TRAILED.get(this.#module)), null));
    const again = run.rehearsal(run.order.seconds * RETRACED_SHARE);
    copy.#start(again, promising);
    const isAlike = !again.isOver && (signal === null) === (copy.#stop?.signal === null);
    return isAlike ? (copy.#stop?.frames ?? copy.#frames()) : [];
  }

  /** Where the program is now. */
  #frames() {
    if (this.#program !== null) return framesOf(new Error());
    return this.#instance ? readTrail(this.#instance.exports.memory) : [];
  }

  /**
   * Runs the program until it stops. Returns what stopped it, unless that went to a promise.
   * @param {Run} run
   * @param {typeof promising} [onOwnStack]
   */
  #start(run, onOwnStack) {
    this.#run = run;
    this.#stop = null;
    this.#began = run.now();
    const exports = this.#fresh();
    if (exports === null) {
      run.tell("memory 0\n");
      return run.exit(0);
    }
    exports[WORK].value = 0;
    if (this.#program === null) clearTrail(exports.memory);
    const start = onOwnStack?.(exports.gridlab_start) ?? exports.gridlab_start;
    try {
      start(run.order.input !== null, Math.min(run.order.memoryBytes, 2 ** 31))?.catch(() => {});
    } catch (error) {
      return /** @type {Error} */ (error);
    }
  }

  /** Global arrays count only as far as they are used, as on a computer. @param {Exports} exports */
  #usedTooMuch({ __heap_end: globalsEnd, memory }) {
    const limit = this.#run.order.memoryBytes;
    const globalBytes = globalsEnd.value >>> 0;
    if (globalBytes > 2 * limit + MOST_UNUSED) return true;
    // Looking is slow, so it is left out when the case was too short to fill the limit.
    const couldFill = (this.#run.now() - this.#began) * BYTES_A_MS > limit;
    return globalBytes > limit && couldFill && usedBytes(memory) > limit;
  }

  /** An instance that has not yet run. Null if the browser has no room for its globals. */
  #fresh() {
    if (this.#instance?.restore) {
      this.#instance.restore();
      return this.#instance.exports;
    }
    this.#instance = null;
    try {
      const exports = /** @type {Exports} */ (new WebAssembly.Instance(this.#module, this.#imports).exports);
      this.#instance = { exports, restore: null };
      exports.gridlab_prepare();
      this.#instance.restore = restorer(exports);
      return exports;
    } catch (error) {
      if (error instanceof RangeError) return null;
      throw error;
    }
  }

  #calls() {
    const exports = () => /** @type {Exports} */ (this.#instance?.exports);
    // A trap, because the program's handlers and destructors would see an exception.
    const stopIfOver = () => this.#run.isOver && exports().gridlab_trap();
    /** @param {Stop} stop */
    const stopFor = (stop) => {
      this.#stop = stop;
      exports().gridlab_trap();
    };
    /** @param {number} status */
    const exit = (status) => {
      if (this.#usedTooMuch(exports())) this.#run.tell("memory 0\n");
      this.#run.exit(status & 255);
    };
    return {
      ...systemCalls({ memory: () => exports().memory, run: () => this.#run, afterCall: stopIfOver }),
      /** @type {(at: number, length: number) => number} */
      random_get: (at, length) => {
        crypto.getRandomValues(new Uint8Array(exports().memory.buffer, at, length));
        return Errno.OK;
      },
      /** @param {number} status */
      proc_exit: (status) => {
        exit(status);
        stopIfOver();
      },
      host_exit: exit,
      host_tick: () => {
        const { memory, __heap_end: globalsEnd, [WORK]: work } = exports();
        this.#run.work((work.value >>> 0) / WORK_A_MS);
        // Only a program that goes round the allocator gets more than its limit.
        if (memory.buffer.byteLength > (globalsEnd.value >>> 0) + this.#run.order.memoryBytes + GROWTH) {
          this.#instance = { exports: exports(), restore: null };
          this.#run.tell("\nmemory 0\n");
          this.#run.exit(0);
          stopIfOver();
        }
        if (this.#run.tick()) stopFor({ signal: null, frames: this.#frames() });
      },
      /** @param {number} ms */
      host_sleep: (ms) => {
        this.#run.sleep(ms);
        stopIfOver();
      },
      host_note_throw: () => {
        this.#run.work(THROW_MS);
        // Reading an error's stack is slow, and most exceptions are caught.
        const place = this.#program === null ? this.#frames() : new Error();
        this.#thrownAt = () => (place instanceof Error ? framesOf(place) : place);
      },
      /** @type {(signal: number, isUncaught: boolean) => void} */
      host_die: (signal, isUncaught) => stopFor({ signal, frames: isUncaught ? this.#thrownAt() : this.#frames() }),
    };
  }
}

/** What puts a new instance back as it is now, unless that would be slow. @param {Exports} exports */
function restorer({ memory, __stack_pointer: stackPointer, __heap_end: globalsEnd }) {
  const stackTop = stackPointer.value;
  const from = stackTop - CLEARED_STACK;
  const length = (globalsEnd.value >>> 0) - from;
  if (length > MOST_TO_RESTORE) return null;
  const image = new Uint8Array(memory.buffer, from, length).slice();
  return () => {
    stackPointer.value = stackTop;
    new Uint8Array(memory.buffer).set(image, from);
  };
}

/** The size of the pages that hold more than zeros. @param {WebAssembly.Memory} memory */
function usedBytes(memory) {
  const words = new Int32Array(memory.buffer);
  const wordsInPage = PAGE / words.BYTES_PER_ELEMENT;
  let used = 0;
  for (let at = 0; at < words.length; at += wordsInPage) {
    if (words[at] !== 0 || words[at + 1] !== 0) used += PAGE;
  }
  return used;
}
