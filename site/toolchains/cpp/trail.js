// Makes a copy of a program that notes in its memory where it is. WebKit's stack traces have no
// offsets, so there a run that broke is repeated by this copy.
//
// Each call that is under way has a slot in a ring, with the offset of its last instruction that
// can trap or call. Nothing is undone on return, so exceptions need no care.

import { Section, apply, growth, padded, sections } from "../binary.js";
import { functions, resized } from "../functions.js";
import { skipOperands } from "../instructions.js";

/** Both lie at the far end of the stack. This holds the address of the innermost call's slot. */
const TOP = 32;
const RING = 1024;
const RING_BYTES = 256;
const SLOT_BYTES = 4;
/** Enough to get from inside the C++ library to the program's own line. */
const FRAMES = 32;

const Op = { LOCAL_GET: 0x20, LOCAL_SET: 0x21, CONST: 0x41, ADD: 0x6a, AND: 0x71, OR: 0x72 };
/** One, of 32 bits. */
const NEW_LOCAL = [1, 0x7f];
const LOAD = [0x28, 2, 0];
const STORE = [0x36, 2, 0];

/** unreachable, throw, calls, loads and stores, divisions, and those with a prefix, such as memory.copy */
const NOTED = [[0x00, 0x00], [0x08, 0x08], [0x10, 0x13], [0x28, 0x3e], [0x6d, 0x70], [0x7f, 0x82], [0xfc, 0xfc]];

/**
 * @param {import("../functions.js").Body} body
 * @returns {import("../binary.js").Edit[]}
 */
function editFunction(body) {
  const { reader, start, end, locals } = body;
  const slot = locals < 128 ? [locals] : padded(locals);
  const nextSlot = [Op.CONST, SLOT_BYTES, Op.ADD, Op.CONST, ...padded(RING_BYTES - 1), Op.AND, Op.CONST, ...padded(RING), Op.OR];
  const insertions = [{ from: start, to: start, bytes: [...NEW_LOCAL, Op.CONST, TOP, ...LOAD, ...nextSlot, Op.LOCAL_SET, ...slot] }];
  while (reader.at < end) {
    const at = reader.at;
    const opcode = reader.bytes[reader.at++];
    if (!skipOperands(reader, opcode)) return [];
    if (!NOTED.some(([first, last]) => first <= opcode && opcode <= last)) continue;
    const bytes = [Op.LOCAL_GET, ...slot, Op.CONST, ...padded(at), ...STORE, Op.CONST, TOP, Op.LOCAL_GET, ...slot, ...STORE];
    insertions.push({ from: at, to: at, bytes });
  }
  return resized(body, insertions);
}

/** @param {Uint8Array} wasm */
export function addTrail(wasm) {
  const [code] = sections(wasm).filter(({ id }) => id === Section.CODE);
  const inCode = functions(wasm).flatMap(editFunction);
  const size = padded(code.end - code.start + growth(inCode));
  return apply(wasm, [{ from: code.header + 1, to: code.start, bytes: size }, ...inCode]);
}

/** The offsets of the calls in the program without its trail, innermost first. @param {WebAssembly.Memory} memory */
export function readTrail(memory) {
  const view = new DataView(memory.buffer);
  const top = view.getUint32(TOP, true);
  const offsetAt = (/** @type {number} */ outward) => view.getUint32(RING | ((top - outward * SLOT_BYTES) & (RING_BYTES - 1)), true);
  return Array.from({ length: FRAMES }, (_, outward) => offsetAt(outward)).filter((offset) => offset > 0);
}

/** @param {WebAssembly.Memory} memory */
export function clearTrail(memory) {
  new Uint8Array(memory.buffer).fill(0, TOP, RING + RING_BYTES);
}
