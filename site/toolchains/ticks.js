// Makes a WebAssembly program count its work, and call a `tick` import now and then. That ends an
// endless loop on its line without a second thread, and gives a time that is the same on any computer.
//
// Each call, and each pass of a loop, counts about as many instructions as it has. The count is in
// a global, which no write to memory reaches. A function adds up its loops in a local first.

import { Reader, Section, apply, growth, offsetBefore, padded, sections } from "./binary.js";
import { scan } from "./instructions.js";

/** @typedef {import("./binary.js").Edit} Edit */

/** The name of the exported global. It holds the work since the last tick. */
export const WORK = "gridlab_work";

/** The work between ticks. */
const PERIOD = 1 << 17;
/** What a jump or a call costs, beside the instructions that it leads to. */
const OVERHEAD = 8;
/** A long stretch has branches, of which a pass takes few. This also fits in one byte. */
const HEAVIEST = 63;

const Op = {
  UNREACHABLE: 0x00, IF: 0x04, END: 0x0b, CALL: 0x10, LOCAL_GET: 0x20, LOCAL_SET: 0x21, LOCAL_TEE: 0x22,
  GLOBAL_GET: 0x23, GLOBAL_SET: 0x24, CONST: 0x41, ABOVE: 0x4b, ADD: 0x6a, SHIFT_RIGHT: 0x76,
};
const I32 = 0x7f;
const NO_RESULT = 0x40;
const MUTABLE = 1;
const GLOBAL_EXPORT = 3;

/**
 * The code to insert in a function.
 * @param {{tick: number, work: number}} indexes Those of the import and of the global.
 * @param {number} firstLocal The index of the first of two spare locals.
 */
function counting({ tick, work }, firstLocal) {
  const [global, sum, spare] = [work, firstLocal, firstLocal + 1].map((index) => (index < 128 ? [index] : padded(index)));
  /** @param {import("./instructions.js").Stretch} stretch */
  const add = ({ size }) => [Op.CONST, Math.min(OVERHEAD + size, HEAVIEST), Op.ADD];
  const ifDue = [Op.CONST, ...padded(PERIOD), Op.ABOVE, Op.IF, NO_RESULT];
  const callTick = [Op.CALL, ...padded(tick), Op.CONST, 0, Op.GLOBAL_SET, ...global];
  const handOver = [Op.GLOBAL_GET, ...global, Op.LOCAL_GET, ...sum, Op.ADD, Op.GLOBAL_SET, ...global];
  return {
    /** @param {import("./instructions.js").Stretch} body */
    atStart: (body) => [Op.GLOBAL_GET, ...global, ...add(body), Op.GLOBAL_SET, ...global, Op.GLOBAL_GET, ...global, ...ifDue, ...callTick, Op.END],
    /** @param {import("./instructions.js").Stretch} loop */
    inLoop: (loop) => [Op.LOCAL_GET, ...sum, ...add(loop), Op.LOCAL_TEE, ...sum, ...ifDue, ...handOver, ...callTick, Op.CONST, 0, Op.LOCAL_SET, ...sum, Op.END],
    // Two bytes count as one instruction.
    beforeBulk: [Op.LOCAL_TEE, ...spare, Op.LOCAL_GET, ...spare, Op.CONST, 1, Op.SHIFT_RIGHT, Op.LOCAL_GET, ...sum, Op.ADD, Op.LOCAL_SET, ...sum],
    // The runner sees new memory before the program can fill it.
    afterGrowth: callTick,
    atExit: handOver,
  };
}

/**
 * @param {Reader} reader At a function's size.
 * @param {number} parameters
 * @param {{tick: number, work: number}} indexes
 * @returns {Edit[]}
 */
function editFunction(reader, parameters, indexes) {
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

  /** @type {(at: number, bytes: number[]) => Edit} */
  const insert = (at, bytes) => ({ from: at, to: at, bytes });
  const insertions = [insert(start, [2, I32])];
  if (found === null) {
    // What cannot be counted does not run.
    insertions.push(insert(start, [Op.UNREACHABLE]));
  } else {
    const hasSum = found.loops.length + found.bulks.length > 0;
    if (!hasSum && !found.hasCall && found.growths.length === 0) return [];
    const code = counting(indexes, locals);
    insertions.push(insert(start, code.atStart(found.body)));
    for (const loop of found.loops) insertions.push(insert(loop.at, code.inLoop(loop)));
    for (const at of found.growths) insertions.push(insert(at, code.afterGrowth));
    for (const at of found.bulks) insertions.push(insert(at, code.beforeBulk));
    for (const at of hasSum ? found.exits : []) insertions.push(insert(at, code.atExit));
    insertions.sort((one, other) => one.from - other.from);
  }
  const newGroups = padded(groups + 1);
  const newSize = newGroups.length + end - groupsStart + growth(insertions);
  return [{ from: header, to: groupsStart, bytes: [...padded(newSize), ...newGroups] }, ...insertions];
}

/**
 * Adds an item to a section that is a list.
 * @param {Uint8Array} wasm
 * @param {ReturnType<typeof sections>[number]} section
 * @param {number[]} item
 * @returns {Edit[]}
 */
function append(wasm, { header, start, end }, item) {
  const reader = new Reader(wasm, start);
  const count = padded(reader.number() + 1);
  const size = padded(count.length + end - reader.at + item.length);
  return [{ from: header + 1, to: reader.at, bytes: [...size, ...count] }, { from: end, to: end, bytes: item }];
}

/**
 * @param {Uint8Array<ArrayBuffer>} wasm
 * @param {string} tickName The imported function to call, which takes and gives nothing.
 * @returns {{ticking: Uint8Array<ArrayBuffer>, addressOf: (offset: number) => number}} The new program, and the way
 *   from an offset in it to an address in the old one's line table.
 */
export function addTicks(wasm, tickName) {
  const all = sections(wasm);
  const [types, functions, globals, exported, code] = [Section.TYPE, Section.FUNCTION, Section.GLOBAL, Section.EXPORT, Section.CODE].map(
    (id) => all.filter((section) => section.id === id)[0],
  );
  const imports = WebAssembly.Module.imports(new WebAssembly.Module(wasm));
  const tick = imports.filter(({ kind }) => kind === "function").findIndex(({ name }) => name === tickName);
  const work = imports.filter(({ kind }) => kind === "global").length + new Reader(wasm, globals.start).number();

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
  const inCode = typeIndexes.flatMap((type) => editFunction(reader, parameterCounts[type], { tick, work }));

  const debugging = all.filter((section) => section.id === Section.CUSTOM && section.start > code.start);
  const edits = [
    ...append(wasm, globals, [I32, MUTABLE, Op.CONST, 0, Op.END]),
    ...append(wasm, exported, [WORK.length, ...new TextEncoder().encode(WORK), GLOBAL_EXPORT, ...padded(work)]),
    { from: code.header + 1, to: code.start, bytes: padded(code.end - code.start + growth(inCode)) },
    ...inCode,
    ...debugging.map((section) => ({ from: section.header, to: section.end, bytes: [] })),
  ];
  return { ticking: apply(wasm, edits), addressOf: (offset) => offsetBefore(offset, edits) - code.start };
}
