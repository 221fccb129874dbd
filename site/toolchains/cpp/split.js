// LLVM in two downloads. Much of it serves other languages, processors and tools, so the first has a
// stub in the place of those functions. The second comes only if a stub is ever called.

import { Reader, padded } from "../binary.js";
import { functions, withCode } from "../functions.js";

/** @typedef {import("../binary.js").Edit} Edit */

/** The exit status of a tool that has called a stub. */
export const LACKS_CODE = 57;

const Op = { UNREACHABLE: 0x00, END: 0x0b, CALL: 0x10, CONST: 0x41 };

/**
 * @param {Uint8Array<ArrayBuffer>} llvm
 * @param {number[][]} rare Runs of functions, each as its first and its length, counted without the imports.
 */
export function split(llvm, rare) {
  const exit = WebAssembly.Module.imports(new WebAssembly.Module(llvm)).findIndex(({ name }) => name === "proc_exit");
  const stub = [0, Op.CONST, LACKS_CODE, Op.CALL, exit, Op.UNREACHABLE, Op.END];
  const bodies = functions(llvm);
  /** @type {Edit[]} */
  const stubs = [];
  const rest = [];
  for (const [first, length] of rare) {
    const [from, to] = [bodies[first].header, bodies[first + length - 1].end];
    stubs.push({ from, to, bytes: Array.from({ length }, () => [stub.length, ...stub]).flat() });
    rest.push(Uint8Array.from([first, length, to - from].flatMap(padded)), llvm.subarray(from, to));
  }
  return { common: withCode(llvm, stubs), rest };
}

/**
 * Undoes `split`.
 * @param {Uint8Array} common
 * @param {Uint8Array} rest Its parts, end to end.
 */
export function rejoin(common, rest) {
  const bodies = functions(common);
  /** @type {Edit[]} */
  const edits = [];
  for (const reader = new Reader(rest, 0); reader.at < rest.length; ) {
    const [first, length, size] = [reader.number(), reader.number(), reader.number()];
    edits.push({ from: bodies[first].header, to: bodies[first + length - 1].end, bytes: rest.subarray(reader.at, (reader.at += size)) });
  }
  return withCode(common, edits);
}
