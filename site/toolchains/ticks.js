// Makes a WebAssembly program count its work, and call a `tick` import now and then. That ends an
// endless loop on its line without a second thread, and gives a time that is the same on any computer.
//
// Each call, and each pass of a loop, counts about as many instructions as it has. The count is in
// a global, which no write to memory reaches. A function adds up its loops in a local first.

import { Reader, Section, append, apply, globalExport, growth, offsetBefore, padded, sectionOf, sections } from "./binary.js";
import { functions, resized } from "./functions.js";
import { scan } from "./instructions.js";

/** @typedef {import("./binary.js").Edit} Edit */

/** The name of the exported global. It holds the work since the last tick. */
export const WORK = "gridlab_work";

/** The work between ticks. */
const PERIOD = 1 << 17;
/** What a jump or a call costs, beside the instructions that it leads to. */
const OVERHEAD = 8;
/** No pass is quicker than the processor's clock. */
const LIGHTEST = 20;
/** A long stretch has branches, of which a pass takes few. This also fits in one byte. */
const HEAVIEST = 63;
/** The C and C++ libraries here are not optimised, and take many times the instructions that a computer's do. */
const LIBRARY_SHARE = 1 / 4;

const Op = {
  UNREACHABLE: 0x00, IF: 0x04, END: 0x0b, CALL: 0x10, LOCAL_GET: 0x20, LOCAL_SET: 0x21, LOCAL_TEE: 0x22,
  GLOBAL_GET: 0x23, GLOBAL_SET: 0x24, CONST: 0x41, ABOVE: 0x4b, ADD: 0x6a, SHIFT_RIGHT: 0x76,
};
const I32 = 0x7f;
const NEW_LOCALS = [2, I32];
const NO_RESULT = 0x40;
const MUTABLE = 1;

/** @param {number} index */
const short = (index) => (index < 128 ? [index] : padded(index));

/**
 * The code to insert. `sum` and `spare` are the indexes of a function's two new locals.
 * @param {number} tick The import's index.
 * @param {number} work The global's index.
 */
function counting(tick, work) {
  const [getWork, setWork] = [Op.GLOBAL_GET, Op.GLOBAL_SET].map((opcode) => [opcode, ...short(work)]);
  const ifDue = [Op.CONST, ...padded(PERIOD), Op.ABOVE, Op.IF, NO_RESULT];
  const callTick = [Op.CALL, ...short(tick), Op.CONST, 0, ...setWork];
  /** @param {number[]} sum */
  const handOver = (sum) => [...getWork, Op.LOCAL_GET, ...sum, Op.ADD, ...setWork];
  return {
    /** By its weight. Thousands of functions share these. */
    atStart: Array.from({ length: HEAVIEST + 1 }, (_, weight) => {
      return Uint8Array.of(...NEW_LOCALS, ...getWork, Op.CONST, weight, Op.ADD, ...setWork, ...getWork, ...ifDue, ...callTick, Op.END);
    }),
    /** @type {(sum: number[], weight: number) => number[]} */
    inLoop: (sum, weight) => {
      const tickAndClear = [...handOver(sum), ...callTick, Op.CONST, 0, Op.LOCAL_SET, ...sum];
      return [Op.LOCAL_GET, ...sum, Op.CONST, weight, Op.ADD, Op.LOCAL_TEE, ...sum, ...ifDue, ...tickAndClear, Op.END];
    },
    /** Two bytes count as one instruction. @type {(sum: number[], spare: number[]) => number[]} */
    beforeBulk: (sum, spare) => {
      const halfOfLength = [Op.LOCAL_TEE, ...spare, Op.LOCAL_GET, ...spare, Op.CONST, 1, Op.SHIFT_RIGHT];
      return [...halfOfLength, Op.LOCAL_GET, ...sum, Op.ADD, Op.LOCAL_SET, ...sum];
    },
    /** The runner sees new memory before the program can fill it. */
    afterGrowth: callTick,
    atExit: handOver,
  };
}

/**
 * @param {import("./functions.js").Body} body
 * @param {ReturnType<typeof counting>} code
 * @param {number} share How much of its work counts.
 * @param {boolean} isSparing
 * @returns {Edit[]}
 */
function editFunction(body, code, share, isSparing) {
  const { reader, start, end, locals } = body;
  const found = scan(reader, end);
  /** @type {Edit[]} */
  const insertions = [];
  /** @type {(at: number, bytes: Edit["bytes"]) => unknown} */
  const insert = (at, bytes) => insertions.push({ from: at, to: at, bytes });
  /** @param {import("./instructions.js").Stretch} stretch */
  const weigh = (stretch) => Math.ceil(share * Math.min(Math.max(OVERHEAD + stretch.size, LIGHTEST), HEAVIEST));
  if (found === null) {
    // What cannot be counted does not run.
    insert(start, [...NEW_LOCALS, Op.UNREACHABLE]);
  } else {
    const hasSum = found.loops.length + found.bulks.length > 0;
    if (!hasSum && (isSparing || (!found.hasCall && found.growths.length === 0))) return [];
    const [sum, spare] = [short(locals), short(locals + 1)];
    insert(start, code.atStart[weigh(found.body)]);
    for (const loop of found.loops) insert(loop.at, code.inLoop(sum, weigh(loop)));
    for (const at of found.growths) insert(at, code.afterGrowth);
    for (const at of found.bulks) insert(at, code.beforeBulk(sum, spare));
    for (const at of hasSum ? found.exits : []) insert(at, code.atExit(sum));
    insertions.sort((one, other) => one.from - other.from);
  }
  return resized(body, insertions);
}

/**
 * The index of what is exported under `name`.
 * @param {Reader} reader At the section of exports.
 * @param {string} name
 */
function indexOfExport(reader, name) {
  const all = reader.list(() => {
    const length = reader.number();
    const own = new TextDecoder().decode(reader.bytes.subarray(reader.at, (reader.at += length)));
    reader.at++;
    return { own, index: reader.number() };
  });
  return all.find(({ own }) => own === name)?.index ?? Infinity;
}

/**
 * @param {Uint8Array<ArrayBuffer>} wasm
 * @param {string} tickName The imported function to call, which takes and gives nothing.
 * @param {object} [options]
 * @param {string} [options.lastOwn] The exported function after which the linker has put only the libraries.
 * @param {boolean} [options.isSparing] Whether only to tick, and not to count: just functions with a loop get code, and
 *   not the largest, which in an interpreter has checks of its own.
 * @returns {{ticking: Uint8Array<ArrayBuffer>, addressOf: (offset: number) => number}} The new program, and the way
 *   from an offset in it to an address in the old one's line table.
 */
export function addTicks(wasm, tickName, { lastOwn, isSparing = false } = {}) {
  const [globals, exported, code] = [Section.GLOBAL, Section.EXPORT, Section.CODE].map((id) => sectionOf(wasm, id));
  const imports = WebAssembly.Module.imports(new WebAssembly.Module(wasm));
  const calls = imports.filter(({ kind }) => kind === "function");
  const work = imports.filter(({ kind }) => kind === "global").length + new Reader(wasm, globals.start).number();
  const inserted = counting(calls.findIndex(({ name }) => name === tickName), work);
  const lastOwnIndex = lastOwn ? indexOfExport(new Reader(wasm, exported.start), lastOwn) - calls.length : Infinity;
  const bodies = functions(wasm);
  const largest = bodies.reduce((one, other) => (other.end - other.start > one.end - one.start ? other : one));
  const inCode = bodies.flatMap((body, index) => {
    if (isSparing && body === largest) return [];
    return editFunction(body, inserted, index > lastOwnIndex ? LIBRARY_SHARE : 1, isSparing);
  });

  const debugging = sections(wasm).filter((section) => section.id === Section.CUSTOM && section.start > code.start);
  const edits = [
    ...append(wasm, globals, [[I32, MUTABLE, Op.CONST, 0, Op.END]]),
    ...append(wasm, exported, [globalExport(WORK, work)]),
    { from: code.header + 1, to: code.start, bytes: padded(code.end - code.start + growth(inCode)) },
    ...inCode,
    ...debugging.map((section) => ({ from: section.header, to: section.end, bytes: [] })),
  ];
  return { ticking: apply(wasm, edits), addressOf: (offset) => offsetBefore(offset, edits) - code.start };
}
