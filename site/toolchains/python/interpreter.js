// Runs Python programs in one Pyodide, whose memory is put back between them. browser.py is the
// other half.

import { say } from "../../../crates/view/assets/say.js";
import { NO_REPLY, Run, isStackOverflow } from "../run.js";
import { WORK, addTicks } from "../ticks.js";
import { Errno, systemCalls } from "../wasi.js";
// @ts-expect-error The build gives this as text.
import browserSource from "./browser.py";
import { startPyodide } from "./pyodide.js";
import { TICK, walled } from "./wall.js";

/** @typedef {import("../run.js").Runner} Runner */
/** @typedef {{path: string, text: string}[]} Files */
/** @typedef {"check" | "load" | "playRobot" | "playInput"} Entry */

const SLOWNESS = 2.5;
/** How much of the work that ticks.js counts is a millisecond. docs/performance.md compares it with a computer. */
const WORK_A_MS = 30e6;
const SLEEP = 101;
/** A seek on this is a move of the robot, and the new offset is the judge's reply. */
const MOVE = 102;
const SIGPROF = 27;
/** How often the runner expects that signal. */
const SAMPLE_MS = 25;
const SIGSEGV = 11;
/** A program that goes on for so many ticks after its case is over is stopped by force. */
const LAST_TICKS = 50;
/** Reading the clock takes longer than the instructions between two checks for a signal. */
const CHECKS_A_TICK = 16;
/** For checking and loading a program. */
const SETUP = { seconds: 20, memoryBytes: 256 << 20, outputBytes: 1 << 20 };

/** The system calls that change nothing. As on a computer, a program may not write files. */
const HARMLESS = /stat|getcwd|getdents|fcntl|ioctl|readlink|access|mmap|munmap/;
const OPEN_FOR_WRITING = 0o3 | 0o100 | 0o1000;

/** An import that may wait for a promise, where the browser has those. */
const { Suspending } = /** @type {any} */ (WebAssembly);

/** About what a move takes a program on a computer. */
const MOVE_MS = 0.001;
const MOST_KEPT_MOVES = 1000;
const encoder = new TextEncoder();

/** Thrown through the interpreter, whose memory is then of no use. */
const STOP = Symbol("stop");

export class Interpreter {
  /** Emscripten's module. @type {any} */
  #module;
  /** The addresses of browser.py's entries, and of `True`. @type {Record<string, number>} */
  #addresses = {};
  /** @type {Run | null} */
  #run = null;
  #ticksLeft = 0;
  #checks = 0;
  #isStopping = false;
  #samples = 0;
  #stackTop = 0;
  /** The memory before any program. */
  #clean = new Uint8Array(0);
  /** The image that the memory is now as good as. @type {Uint8Array | null} */
  #current = null;
  /** The program whose files are there. @type {Files} */
  #files = [];
  /** The lines that tell of moves, by their offsets. @type {Map<number, Uint8Array>} */
  #moves = new Map();
  #isForGrade;
  /** Whether a program may have run. From then on, nothing calls the interpreter but a run. */
  #isStarted = false;
  /** @type {WebAssembly.Global | undefined} */
  #work;

  /** @param {boolean} isForGrade If so, it counts its work and stays behind wall.js. Its WebAssembly must have ticks. */
  constructor(isForGrade) {
    this.#isForGrade = isForGrade;
  }

  /**
   * @param {{wasm: Uint8Array<ArrayBuffer>, library: Uint8Array<ArrayBuffer>}} files
   * @param {Record<string, string>} kit The judge's runner and robot.
   */
  async start(files, kit) {
    // The interpreter looks for signals only between instructions, and a builtin may take hours.
    const wasm = this.#isForGrade ? files.wasm : addTicks(files.wasm, TICK, { isSparing: true }).ticking;
    const pyodide = await startPyodide(
      { ...files, wasm },
      (imports) => this.#confine(imports),
      ({ exports }) => (this.#work = /** @type {WebAssembly.Global | undefined} */ (exports[WORK])),
    );
    this.#module = /** @type {any} */ (pyodide)._module;
    for (const [name, text] of Object.entries({ ...kit, "browser.py": browserSource })) {
      pyodide.FS.writeFile(name, text);
    }
    // This turns on the checks for signals, which `#tick` answers.
    pyodide.setInterruptBuffer(new Int32Array(1));
    const addresses = pyodide.runPython(`
      import browser, gc, json
      ${this.#isForGrade ? "browser.hide_javascript()" : ""}
      gc.freeze()
      json.dumps({name: id(entry) for name, entry in {**browser.ENTRIES, "true": True}.items()})`);
    this.#addresses = JSON.parse(addresses);
    this.#stackTop = this.#module.stackSave();
    this.#clean = this.#image();
    this.#isStarted = true;
  }

  /** WebAssembly's memory never shrinks, so only a new worker gives this back. */
  get heldBytes() {
    return this.#module.HEAPU8.length;
  }

  /** What the judge's check says of a program. @param {Files} files */
  check(files) {
    const { passed, run } = this.#setUp(files, "check");
    const { stdout, stderr } = run.record();
    return { passed, log: stdout + stderr };
  }

  /**
   * @param {Files} files
   * @returns {Runner}
   */
  runner(files) {
    if (!this.#setUp(files, "load").passed) throw new Error(say("script-browser-not-loaded"));
    const loaded = (this.#current = this.#image());
    /** @param {Run} run */
    const play = (run) => {
      if (this.#current !== loaded) this.#restore(loaded, files);
      const isClean = this.#call(run.order.input === null ? "playRobot" : "playInput", run);
      // What a case leaves for the collector must not count against the next one's memory.
      this.#current = isClean && this.#heapEnd() < 2 * loaded.length ? loaded : null;
    };
    return { slowness: SLOWNESS, play };
  }

  /**
   * @param {Files} files
   * @param {Entry} entry
   */
  #setUp(files, entry) {
    this.#restore(this.#clean, files);
    this.#current = null;
    const run = new Run({ ...SETUP, countsWork: this.#isForGrade, start: NO_REPLY, input: null, tell: () => NO_REPLY }, SLOWNESS);
    return { passed: this.#call(entry, run), run };
  }

  /**
   * Whether the entry returned `True`. Pyodide's own way to call would give up for good on STOP.
   * @param {Entry} entry
   * @param {Run} run
   */
  #call(entry, run) {
    this.#run = run;
    this.#ticksLeft = LAST_TICKS;
    this.#samples = 0;
    this.#isStopping = false;
    if (this.#work) this.#work.value = 0;
    try {
      return this.#module._PyObject_CallNoArgs(this.#addresses[entry]) === this.#addresses.true;
    } catch (error) {
      if (!run.isOver && isStackOverflow(error)) {
        run.wasTooDeep = true;
        run.tell("\ncrash 0 RecursionError: maximum recursion depth exceeded\n");
        run.exit(1);
      }
      return false;
    } finally {
      // Only an interpreter that has broken gets here with its case unfinished.
      run.exit(-SIGSEGV);
      this.#run = null;
    }
  }

  #heapEnd() {
    return this.#module.HEAPU32[this.#module._emscripten_get_sbrk_ptr() >>> 2];
  }

  #image() {
    return this.#module.HEAPU8.slice(0, this.#heapEnd());
  }

  /**
   * @param {Uint8Array} image
   * @param {Files} files
   */
  #restore(image, files) {
    const { FS, HEAPU8 } = this.#module;
    HEAPU8.set(image);
    this.#module.stackRestore(this.#stackTop);
    for (const stream of FS.streams.slice(3)) if (stream) FS.close(stream);
    if (files === this.#files) return;
    // The other program may be the teacher's solution, or a checker that has seen an answer.
    if (this.#isForGrade) HEAPU8.fill(0, image.length);
    for (const { path } of this.#files) FS.unlink(path);
    for (const { path, text } of files) FS.writeFile(path, text);
    this.#files = files;
  }

  /** Takes the count that ticks.js keeps. */
  #countWork() {
    const run = this.#run;
    if (run === null) return this.#isForGrade && this.#isStarted ? this.#refuse(TICK) : undefined;
    run.work((this.#work?.value >>> 0) / WORK_A_MS);
    if (this.#isStopping || !run.tick()) return;
    try {
      // This breaks into a builtin, which is safe enough where nothing goes on afterwards.
      this.#isStopping = true;
      if (!this.#isForGrade) this.#module._PyObject_CallNoArgs(this.#addresses.tellLine);
    } finally {
      run.runOutOfTime();
    }
    throw STOP;
  }

  /**
   * @param {string} call
   * @returns {never}
   */
  #refuse(call) {
    this.#run?.refuse(call);
    throw STOP;
  }

  /** The signal for Python to handle, or 0. @param {Run} run */
  #tick(run) {
    if (run.isOver && --this.#ticksLeft < 0) throw STOP;
    if (this.#isStopping || (!this.#isForGrade && ++this.#checks % CHECKS_A_TICK !== 0)) return 0;
    if (run.tick()) {
      run.runOutOfTime();
      throw STOP;
    }
    if (run.cpuMs < (this.#samples + 1) * SAMPLE_MS) return 0;
    this.#samples++;
    return SIGPROF;
  }

  /** Gives the interpreter's system calls to the run, while there is one. @param {import("./pyodide.js").Imports} imports */
  #confine({ env, wasi_snapshot_preview1: wasi }) {
    const run = () => /** @type {Run} */ (this.#run);
    const memory = () => this.#module.HEAPU8;
    const afterCall = () => {
      if (run().excess) throw STOP;
    };
    const calls = systemCalls({ memory, run, afterCall });
    const { __syscall_openat: open, emscripten_resize_heap: resize } = env;
    const { fd_read: read, fd_seek: seek, fd_close: close } = wasi;
    /** @param {number} fd */
    const isFile = (fd) => fd > 2 && this.#module.FS.streams[fd];
    /** @param {number} vector */
    const sleep = (vector) => {
      const [at, length] = this.#module.HEAPU32.subarray(vector >>> 2);
      run().sleep(1000 * Number(this.#module.UTF8ToString(at, length)));
      afterCall();
      return Errno.OK;
    };
    /** The offset has the line above the direction's letter. @type {typeof calls.fd_seek} */
    const move = (_fd, offset, _whence, resultAt) => {
      const both = Number(offset);
      const lines = this.#moves.get(both) ?? encoder.encode(`move ${both >>> 8} ${String.fromCharCode(both & 127)}\n`);
      if (this.#moves.size < MOST_KEPT_MOVES) this.#moves.set(both, lines);
      run().tell(lines);
      run().work(MOVE_MS);
      afterCall();
      this.#module.HEAPU32[resultAt >>> 2] = Math.max(run().takeReply(), 0);
      this.#module.HEAPU32[(resultAt >>> 2) + 1] = 0;
      return Errno.OK;
    };

    const changing = Object.keys(env).filter((name) => name.startsWith("__syscall_") && !HARMLESS.test(name));
    /** @type {Record<string, (...values: any[]) => unknown>} */
    const confined = {
      ...Object.fromEntries(changing.map((name) => [name, () => -Errno.NOT_PERMITTED])),
      __syscall_openat: (folder, path, flags, rest) =>
        flags & OPEN_FOR_WRITING ? -Errno.NOT_PERMITTED : open(folder, path, flags, rest),
      fd_write: (fd, vector, count, totalAt) => (fd === SLEEP ? sleep(vector) : calls.fd_write(fd, vector, count, totalAt)),
      fd_read: (fd, vector, count, totalAt) => (isFile(fd) ? read : calls.fd_read)(fd, vector, count, totalAt),
      fd_seek: (fd, offset, whence, resultAt) => (fd === MOVE ? move : isFile(fd) ? seek : calls.fd_seek)(fd, offset, whence, resultAt),
      fd_close: (fd) => (isFile(fd) ? close(fd) : Errno.OK),
      clock_time_get: calls.clock_time_get,
      emscripten_resize_heap: (bytes) => bytes >>> 0 <= this.#clean.length + run().order.memoryBytes && resize(bytes),
      _Py_CheckEmscriptenSignals_Helper: () => this.#tick(run()),
    };
    /** @returns {never} */
    const crash = () => {
      throw STOP;
    };
    for (const table of new Set([env, wasi])) {
      for (const [name, usual] of Object.entries(table)) {
        const isCall = typeof usual === "function" || (Suspending && usual instanceof Suspending);
        if (!isCall || !(this.#isForGrade || Object.hasOwn(confined, name))) continue;
        const inRun = Object.hasOwn(confined, name) ? confined[name] : walled(name, usual, { crash, refuse: () => this.#refuse(name) });
        /** @type {(...values: unknown[]) => unknown} */
        const either = (...values) => {
          if (this.#run) return inRun(...values);
          return this.#isForGrade && this.#isStarted ? this.#refuse(name) : usual(...values);
        };
        table[name] = Object.assign(either, usual);
      }
      table[TICK] = Object.assign(() => this.#countWork(), table[TICK]);
    }
  }
}
