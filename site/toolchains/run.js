// One run of a program on one case: its streams, its clock and its line to the judge.

/**
 * What the judge gives a run.
 * @typedef {object} Order
 * @property {number} start The byte that starts the case, as the protocol has it.
 * @property {Uint8Array | null} input Standard input. A robot's case has none.
 * @property {number} seconds
 * @property {number} memoryBytes
 * @property {number} outputBytes
 * @property {boolean} [countsWork] Whether its time is its counted work, and never the clock's.
 * @property {(bytes: Uint8Array) => number} tell Gives the judge protocol lines. Returns its reply, NO_REPLY or OVER.
 */

/**
 * Runs one program on case after case, each from fresh state.
 * @typedef {object} Runner
 * @property {number} slowness How many times its time limit a program gets here.
 * @property {(run: Run) => void} play
 */

/**
 * All that a program did in a run. crates/wasm/src/journal.rs reads it.
 * @typedef {object} RunRecord
 * @property {string} told
 * @property {string} stdout
 * @property {string} stderr
 * @property {number} written
 * @property {Run["excess"]} excess
 * @property {string | null} refused
 * @property {number} cpuMs
 * @property {number} asleepMs
 * @property {boolean} wasTooDeep
 */

export const NO_REPLY = -1;
export const OVER = -2;

/** A browser has no clock for processor time. A longer wait between ticks was spent on other work. */
const LONGEST_TICK_MS = 2;
/** A program may sleep for this many times its time limit. */
const SLEEP_SHARE = 2;
/** Of output that is not an answer, the judge reads no more than this. */
const KEPT_OUTPUT = 1 << 16;
/** A program that passes a limit may have answered first. */
const KEPT_FLOOD = 1 << 18;

const encoder = new TextEncoder();
const decoder = new TextDecoder("utf-8", { ignoreBOM: true });

const NOTHING = new Uint8Array(0);
const FIRST_ROOM = 512;

class Output {
  #buffer = NOTHING;
  #length = 0;

  get length() {
    return this.#length;
  }

  /** @param {Uint8Array} bytes */
  add(bytes) {
    const length = this.#length + bytes.length;
    if (length > this.#buffer.length) {
      const larger = new Uint8Array(2 * length + FIRST_ROOM);
      larger.set(this.#buffer);
      this.#buffer = larger;
    }
    this.#buffer.set(bytes, this.#length);
    this.#length = length;
  }

  text(mostBytes = Infinity) {
    if (this.#length === 0) return "";
    return decoder.decode(this.#buffer.subarray(0, Math.min(this.#length, mostBytes)));
  }
}

export class Run {
  /** The limit that ended it, of those that the protocol has no line for. @type {"cpu" | "sleep" | "output" | null} */
  excess = null;
  isOver = false;
  /** Whether it nested its calls more deeply than the browser allows. */
  wasTooDeep = false;
  /** As it would be on a computer. */
  cpuMs = 0;
  asleepMs = 0;
  inputRead = 0;

  #told = new Output();
  #stdout = new Output();
  #stderr = new Output();
  /** @type {number[]} */
  #replies = [];
  #written = 0;
  /** @type {string | null} */
  #refused = null;
  #lastTick = performance.now();
  #reply;
  #slowness;

  /**
   * @param {Order} order
   * @param {number} slowness
   */
  constructor(order, slowness) {
    this.order = order;
    this.#reply = order.start;
    this.#slowness = slowness;
  }

  get stdoutBytes() {
    return this.#stdout.length;
  }

  /** @param {Uint8Array | string} lines */
  tell(lines) {
    if (this.isOver) return;
    const bytes = typeof lines === "string" ? encoder.encode(lines) : lines;
    const reply = this.order.tell(bytes);
    this.#told.add(bytes);
    this.#replies.push(reply);
    if (reply === OVER) this.isOver = true;
    else if (reply !== NO_REPLY) this.#reply = reply;
  }

  /** The judge's last byte, once. */
  takeReply() {
    const reply = this.#reply;
    this.#reply = NO_REPLY;
    return reply;
  }

  /** Ends it as a process ends. @param {number} status An exit status, or minus a signal. */
  exit(status) {
    this.tell(`\nend ${status} 0\n`);
  }

  /**
   * @param {1 | 2} stream
   * @param {Uint8Array} bytes
   */
  print(stream, bytes) {
    if (this.isOver) return;
    const room = this.order.outputBytes + 1 - this.#written;
    (stream === 1 ? this.#stdout : this.#stderr).add(bytes.subarray(0, room));
    this.#written += bytes.length;
    if (this.#written > this.order.outputBytes) this.#exceed("output");
  }

  /** Counts a pause, without waiting for it. @param {number} ms */
  sleep(ms) {
    if (ms > 0) this.asleepMs += ms;
    if (this.asleepMs > this.order.seconds * 1000 * SLEEP_SHARE) this.#exceed("sleep");
  }

  /** Counts work that takes a computer so long. @param {number} ms */
  work(ms) {
    if (this.order.countsWork) this.cpuMs += ms;
  }

  /** What the program's clock shows, in milliseconds. It keeps pace with the time that is counted. */
  now() {
    return this.order.countsWork ? this.#lastTick + this.cpuMs : performance.now();
  }

  /** Counts the time since the last tick. Returns whether the run has now had all of its time. */
  tick() {
    if (!this.order.countsWork) {
      const now = performance.now();
      this.cpuMs += Math.min(now - this.#lastTick, LONGEST_TICK_MS) / this.#slowness;
      this.#lastTick = now;
    }
    return this.cpuMs > this.order.seconds * 1000;
  }

  /** Ends it for a call that the sandbox does not allow. @param {string} call */
  refuse(call) {
    if (!this.isOver) this.#refused = call;
    this.isOver = true;
  }

  runOutOfTime() {
    this.#exceed("cpu");
  }

  /** The same case again, in which the judge's replies so far are repeated and nothing is told. */
  rehearsal(seconds = this.order.seconds) {
    const replies = this.#replies.values();
    return new Run({ ...this.order, seconds, tell: () => replies.next().value ?? OVER }, this.#slowness);
  }

  /** @returns {RunRecord} */
  record() {
    const kept = this.order.input === null ? KEPT_OUTPUT : this.excess ? KEPT_FLOOD : Infinity;
    return {
      told: this.#told.text(),
      stdout: this.#stdout.text(kept),
      stderr: this.#stderr.text(KEPT_OUTPUT),
      written: this.#written,
      excess: this.excess,
      refused: this.#refused,
      cpuMs: Math.round(this.cpuMs),
      asleepMs: Math.round(Math.min(this.asleepMs, 2 ** 31)),
      wasTooDeep: this.wasTooDeep,
    };
  }

  /** @param {"cpu" | "sleep" | "output"} excess */
  #exceed(excess) {
    if (!this.isOver) this.excess = excess;
    this.isOver = true;
  }
}

/** Whether `error` is the browser's refusal to nest calls more deeply. @param {unknown} error */
export function isStackOverflow(error) {
  return error instanceof Error && /call stack|too much recursion/i.test(error.message);
}
