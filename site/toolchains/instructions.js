// Walks through a WebAssembly function, and finds the places at which its work is counted.

/** @typedef {import("./binary.js").Reader} Reader */
/** @typedef {{at: number, size: number}} Stretch A function's or a loop's own instructions, without those of its inner loops. */

const LOOP = 0x03;
const TRY_TABLE = 0x1f;
/** block, loop, if, try, try_table */
const OPENERS = [0x02, LOOP, 0x04, 0x06, TRY_TABLE];
/** end, delegate */
const CLOSERS = [0x0b, 0x18];
const CALLS = [0x10, 0x11, 0x12, 0x13];
/** return, and the calls that return too */
const EXITS = [0x0f, 0x12, 0x13];
const MEMORY_GROW = 0x40;
const PREFIX = 0xfc;
/** memory.copy and memory.fill, after the prefix */
const BULK = [10, 11];

/** How many LEB128 numbers follow each opcode. Those that clang writes only on demand are left out. */
const OPERANDS = new Int8Array(256).fill(-1);
for (const [first, last, count] of [
  [0x00, 0x01, 0], // unreachable, nop
  [0x02, 0x04, 1], // block, loop, if
  [0x05, 0x05, 0], // else
  [0x06, 0x09, 1], // try, catch, throw, rethrow
  [0x0a, 0x0b, 0], // throw_ref, end
  [0x0c, 0x0d, 1], // br, br_if
  [0x0f, 0x0f, 0], // return
  [0x10, 0x12, 1], // call, return_call
  [0x11, 0x11, 2], // call_indirect
  [0x13, 0x13, 2], // return_call_indirect
  [0x18, 0x18, 1], // delegate
  [0x19, 0x1b, 0], // catch_all, drop, select
  [0x1c, 0x1c, 2], // select with one type
  [0x20, 0x26, 1], // locals, globals, tables
  [0x28, 0x3e, 2], // loads and stores
  [0x3f, 0x42, 1], // memory's size, whole constants
  [0x45, 0xc4, 0], // arithmetic
  [0xd0, 0xd2, 1], // ref.null, ref.func
  [0xd1, 0xd1, 0], // ref.is_null
]) {
  OPERANDS.fill(count, first, last + 1);
}
/** The same after the prefix: conversions, then bulk memory, then tables. */
const PREFIXED_OPERANDS = [0, 0, 0, 0, 0, 0, 0, 0, 2, 1, 2, 1, 2, 1, 2, 1, 1, 1];

/**
 * Reads past an instruction's operands. False if the instruction is unknown.
 * @param {Reader} reader
 * @param {number} opcode
 */
export function skipOperands(reader, opcode) {
  let operands = OPERANDS[opcode];
  if (opcode === 0x0e) operands = reader.number() + 1;
  else if (opcode === PREFIX) operands = PREFIXED_OPERANDS[reader.number()] ?? -1;
  else if (opcode === 0x43 || opcode === 0x44) {
    reader.at += opcode === 0x43 ? 4 : 8;
    operands = 0;
  } else if (opcode === TRY_TABLE) {
    reader.number();
    reader.list(() => reader.skipNumbers(reader.number() < 2 ? 2 : 1));
    operands = 0;
  }
  reader.skipNumbers(operands);
  return operands >= 0;
}

/**
 * Null if the function has an unknown instruction.
 * @param {Reader} reader At the function's first instruction.
 * @param {number} end
 */
export function scan(reader, end) {
  /** @type {Stretch} */
  const body = { at: reader.at, size: 0 };
  /** @type {{body: Stretch, loops: Stretch[], bulks: number[], growths: number[], exits: number[], hasCall: boolean}} */
  const found = { body, loops: [], bulks: [], growths: [], exits: [], hasCall: false };
  /** For each open block, the stretch that it is part of. */
  const open = [body];
  while (reader.at < end) {
    const at = reader.at;
    const opcode = reader.bytes[reader.at++];
    if (!skipOperands(reader, opcode)) return null;
    const stretch = open[open.length - 1];
    stretch.size++;
    if (opcode > MEMORY_GROW && opcode !== PREFIX) continue;
    if (opcode === LOOP) found.loops.push({ at: reader.at, size: 0 });
    if (OPENERS.includes(opcode)) open.push(opcode === LOOP ? found.loops[found.loops.length - 1] : stretch);
    if (CLOSERS.includes(opcode)) open.pop();
    if (EXITS.includes(opcode) || open.length === 0) found.exits.push(at);
    if (opcode === PREFIX && BULK.includes(reader.bytes[at + 1])) found.bulks.push(at);
    if (opcode === MEMORY_GROW) found.growths.push(reader.at);
    found.hasCall ||= CALLS.includes(opcode);
  }
  return found;
}
