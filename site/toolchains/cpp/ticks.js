// Makes a linked program call its `tick` import now and then, from every loop and every function
// that calls another. That ends an endless loop on its line, without a second thread.

import { Reader, Section, apply, growth, offsetBefore, padded, sections } from "./binary.js";

/** @typedef {import("./binary.js").Edit} Edit */

const LOOP = 0x03;
const BRANCH_TABLE = 0x0e;
const CALLS = [0x10, 0x11];
const I32 = 0x7f;

/** The count of calls is kept here, at the far end of the stack. */
const COUNTER_ADDRESS = 32;
/** One pass in this many ticks. */
const PERIOD = 1024;

/** How many LEB128 numbers follow each opcode. Those that clang does not write are left out. */
const OPERANDS = new Int8Array(256).fill(-1);
for (const [first, last, count] of [
  [0x00, 0x01, 0], // unreachable, nop
  [0x02, 0x04, 1], // block, loop, if
  [0x05, 0x05, 0], // else
  [0x06, 0x09, 1], // try, catch, throw, rethrow
  [0x0b, 0x0b, 0], // end
  [0x0c, 0x0d, 1], // br, br_if
  [0x0f, 0x0f, 0], // return
  [0x10, 0x10, 1], // call
  [0x11, 0x11, 2], // call_indirect
  [0x18, 0x18, 1], // delegate
  [0x19, 0x1b, 0], // catch_all, drop, select
  [0x20, 0x26, 1], // locals, globals, tables
  [0x28, 0x3e, 2], // loads and stores
  [0x3f, 0x42, 1], // memory's size, whole constants
  [0x45, 0xc4, 0], // arithmetic
]) {
  OPERANDS.fill(count, first, last + 1);
}
/** The same for the instructions that begin with 0xfc: conversions, then bulk memory. */
const PREFIXED_OPERANDS = [0, 0, 0, 0, 0, 0, 0, 0, 2, 1, 2, 1];

/**
 * Where each loop's body begins, and whether there is a call. Null for an unknown instruction.
 * @param {Reader} reader
 * @param {number} end
 */
function scan(reader, end) {
  const loops = [];
  let hasCall = false;
  while (reader.at < end) {
    const opcode = reader.bytes[reader.at++];
    let operands = OPERANDS[opcode];
    if (opcode === BRANCH_TABLE) operands = reader.number() + 1;
    else if (opcode === 0xfc) operands = PREFIXED_OPERANDS[reader.number()] ?? -1;
    else if (opcode === 0x43 || opcode === 0x44) {
      reader.at += opcode === 0x43 ? 4 : 8;
      continue;
    }
    if (operands < 0) return null;
    reader.skipNumbers(operands);
    if (opcode === LOOP) loops.push(reader.at);
    hasCall ||= CALLS.includes(opcode);
  }
  return { loops, hasCall };
}

/**
 * The code to put at a function's start and in its loops.
 * @param {number} tick The import's index.
 * @param {number} local The index of a spare local.
 */
function counting(tick, local) {
  const addOne = [0x41, 1, 0x6a];
  const getLocal = [0x20, ...padded(local)];
  const teeLocal = [0x22, ...padded(local)];
  const address = [0x41, COUNTER_ADDRESS];
  const load = [0x28, 2, 0];
  const store = [0x36, 2, 0];
  const tickIfDue = [0x41, ...padded(PERIOD - 1), 0x71, 0x45, 0x04, 0x40, 0x10, ...padded(tick), 0x0b];
  return {
    atStart: [...address, ...address, ...load, ...addOne, ...teeLocal, ...store, ...getLocal, ...tickIfDue],
    inLoop: [...getLocal, ...addOne, ...teeLocal, ...tickIfDue],
  };
}

/**
 * @param {Reader} reader At a function's size.
 * @param {number} parameters
 * @param {number} tick
 * @returns {Edit[]}
 */
function editFunction(reader, parameters, tick) {
  const header = reader.at;
  const size = reader.number();
  const end = reader.at + size;
  const groups = reader.number();
  const groupsStart = reader.at;
  let locals = parameters;
  for (let group = 0; group < groups; group++) {
    locals += reader.number();
    reader.at++;
  }
  const start = reader.at;
  const found = scan(reader, end);
  reader.at = end;
  if (found === null) return [];

  const { atStart, inLoop } = counting(tick, locals);
  const insertions = [
    { from: start, to: start, bytes: [1, I32, ...(found.hasCall ? atStart : [])] },
    ...found.loops.map((at) => ({ from: at, to: at, bytes: inLoop })),
  ];
  const newGroups = padded(groups + 1);
  const newSize = newGroups.length + end - groupsStart + growth(insertions);
  return [{ from: header, to: groupsStart, bytes: [...padded(newSize), ...newGroups] }, ...insertions];
}

/**
 * @param {Uint8Array} wasm
 * @param {number} tick The index of the function to call.
 * @returns {{ticking: Uint8Array<ArrayBuffer>, addressOf: (offset: number) => number}} The new program, and the way
 *   from an offset in it to an address in the old one's line table.
 */
export function addTicks(wasm, tick) {
  const all = sections(wasm);
  const [types, functions, code] = [Section.TYPE, Section.FUNCTION, Section.CODE].map(
    (id) => all.filter((section) => section.id === id)[0],
  );
  const reader = new Reader(wasm, types.start);
  const numbers = () => reader.list(() => reader.number());
  const parameterCounts = reader.list(() => {
    reader.at++;
    const parameters = numbers();
    numbers();
    return parameters.length;
  });
  reader.at = functions.start;
  const typeIndexes = numbers();
  reader.at = code.start;
  reader.number();
  const inCode = typeIndexes.flatMap((type) => editFunction(reader, parameterCounts[type], tick));

  const codeSize = padded(code.end - code.start + growth(inCode));
  const debugging = all.filter((section) => section.id === Section.CUSTOM && section.start > code.start);
  const edits = [
    { from: code.header + 1, to: code.start, bytes: codeSize },
    ...inCode,
    ...debugging.map((section) => ({ from: section.header, to: section.end, bytes: [] })),
  ];
  return { ticking: apply(wasm, edits), addressOf: (offset) => offsetBefore(offset, edits) - code.start };
}
