// The system calls by which a program of either language reaches its run.

import { NO_REPLY } from "./run.js";

/** @typedef {import("./run.js").Run} Run */

/** The descriptor of the line to the judge, both ways. */
export const JUDGE = 100;

export const Errno = { OK: 0, BAD_FILE: 8, NOT_PERMITTED: 63 };

/** About what a system call takes on a computer. */
const CALL_MS = 0.0003;

const WALL_CLOCK = 0;
const MONOTONIC_CLOCK = 1;

/**
 * @param {object} process
 * @param {() => {buffer: ArrayBuffer}} process.memory
 * @param {() => Run} process.run
 * @param {() => void} process.afterCall Stops the program, if its run is over.
 */
export function systemCalls({ memory, run, afterCall }) {
  let view = new DataView(new ArrayBuffer(0));
  const data = () => (view.buffer === memory().buffer ? view : (view = new DataView(memory().buffer)));

  /**
   * Hands each buffer of a vector to `use`, which returns how many of its bytes it used.
   * @param {number} vector
   * @param {number} count
   * @param {number} totalAt
   * @param {(buffer: Uint8Array) => number} use
   */
  function transfer(vector, count, totalAt, use) {
    const words = data();
    let total = 0;
    for (let at = vector; at < vector + 8 * count; at += 8) {
      const length = words.getUint32(at + 4, true);
      if (length > 0) total += use(new Uint8Array(words.buffer, words.getUint32(at, true), length));
    }
    words.setUint32(totalAt, total, true);
    run().work(CALL_MS);
    afterCall();
    return Errno.OK;
  }

  /** @param {Uint8Array} buffer */
  function readInput(buffer) {
    const current = run();
    const { input } = current.order;
    if (input === null) {
      current.tell("input 0\n");
      current.exit(0);
      return 0;
    }
    const part = input.subarray(current.inputRead, current.inputRead + buffer.length);
    buffer.set(part);
    current.inputRead += part.length;
    return part.length;
  }

  /** @param {Uint8Array} buffer */
  function readReply(buffer) {
    const reply = run().takeReply();
    if (reply === NO_REPLY) return 0;
    buffer[0] = reply;
    return 1;
  }

  return {
    /** @type {(fd: number, vector: number, count: number, totalAt: number) => number} */
    fd_write(fd, vector, count, totalAt) {
      if (fd !== JUDGE && fd !== 1 && fd !== 2) return Errno.BAD_FILE;
      return transfer(vector, count, totalAt, (buffer) => {
        if (fd === JUDGE) run().tell(buffer);
        else run().print(fd, buffer);
        return buffer.length;
      });
    },

    /** @type {(fd: number, vector: number, count: number, totalAt: number) => number} */
    fd_read(fd, vector, count, totalAt) {
      if (fd !== JUDGE && fd !== 0) return Errno.BAD_FILE;
      return transfer(vector, count, totalAt, fd === JUDGE ? readReply : readInput);
    },

    /** @type {(fd: number, offset: bigint, whence: number, resultAt: number) => number} */
    fd_seek(fd, offset, whence, resultAt) {
      const current = run();
      const from = [0, current.inputRead, current.order.input?.length ?? 0][whence];
      if (fd === 0) current.inputRead = Math.max(0, from + Number(offset));
      data().setBigUint64(resultAt, BigInt([current.inputRead, current.stdoutBytes][fd] ?? 0), true);
      return Errno.OK;
    },

    /** @type {(clock: number, precision: bigint, resultAt: number) => number} */
    clock_time_get(clock, _precision, resultAt) {
      const since = clock === WALL_CLOCK ? performance.timeOrigin : 0;
      run().work(CALL_MS);
      const asleep = clock <= MONOTONIC_CLOCK ? run().asleepMs : 0;
      data().setBigUint64(resultAt, BigInt(Math.round((since + run().now() + asleep) * 1e6)), true);
      return Errno.OK;
    },
  };
}
