// Lets one instance of LLVM serve every build. A new one costs a fault for each page of its memory,
// and the old one waits long for the collector.

import { Reader, Section, append, apply, globalExport, padded, sectionOf } from "../toolchains/binary.js";
import { functions, withCode, withSize } from "../toolchains/functions.js";
import { skipOperands } from "../toolchains/instructions.js";

const Op = {
  IF: 0x04, END: 0x0b, GLOBAL_GET: 0x23, GLOBAL_SET: 0x24, SIZE: 0x3f, GROW: 0x40, CONST: 0x41,
  EQUAL: 0x46, ABOVE: 0x4b, ADD: 0x6a, SUBTRACT: 0x6b,
};
const [I32, MUTABLE, NO_RESULT, MINUS_ONE] = [0x7f, 1, 0x40, 0x7f];

/** 512 MB, in pages of 64 KB. A program that makes the compiler grow for ever must not take the tab with it. */
const MOST_PAGES = 8192;

/**
 * The allocator takes all past the memory's end for its own. So it gets an end of its own, in a global.
 * @param {number} end That global's index. The next is for the result of growing.
 * @returns {Record<number, number[]>} What replaces each instruction.
 */
function withOwnEnd(end) {
  const [getEnd, setEnd] = [[Op.GLOBAL_GET, end], [Op.GLOBAL_SET, end]];
  const [getResult, setResult] = [[Op.GLOBAL_GET, end + 1], [Op.GLOBAL_SET, end + 1]];
  const moveEnd = [...getEnd, ...setResult, ...getEnd, Op.ADD, ...setEnd];
  const ifShort = [...getEnd, Op.SIZE, 0, Op.ABOVE, Op.IF, NO_RESULT];
  const ifRefused = [...getEnd, Op.SIZE, 0, Op.SUBTRACT, Op.GROW, 0, Op.CONST, MINUS_ONE, Op.EQUAL, Op.IF, NO_RESULT];
  const fail = [...getResult, ...setEnd, Op.CONST, MINUS_ONE, ...setResult];
  return { [Op.SIZE]: getEnd, [Op.GROW]: [...moveEnd, ...ifShort, ...ifRefused, ...fail, Op.END, Op.END, ...getResult] };
}

/**
 * @param {import("../toolchains/functions.js").Body} body
 * @param {Record<number, number[]>} replacements
 */
function replaceIn({ reader, header, end }, replacements) {
  const edits = [];
  while (reader.at < end) {
    const from = reader.at;
    const opcode = reader.bytes[reader.at++];
    if (!skipOperands(reader, opcode)) throw new Error(`LLVM has the unknown instruction ${opcode}`);
    if (opcode in replacements) edits.push({ from, to: reader.at, bytes: replacements[opcode] });
  }
  return edits.length > 0 ? withSize(reader.bytes, header, edits) : [];
}

/** @param {Uint8Array} llvm */
export function reusable(llvm) {
  const end = new Reader(llvm, sectionOf(llvm, Section.GLOBAL).start).number();
  const replacements = withOwnEnd(end);
  const edited = withCode(llvm, functions(llvm).flatMap((body) => replaceIn(body, replacements)));
  const memory = sectionOf(edited, Section.MEMORY);
  // Past the count of memories, and the flag that says whether there is a limit.
  const firstPages = padded(new Reader(edited, memory.start + 2).number());
  const memories = [1, 1, ...firstPages, ...padded(MOST_PAGES)];
  const global = [I32, MUTABLE, Op.CONST, ...firstPages, Op.END];
  return apply(edited, [
    { from: memory.header + 1, to: memory.end, bytes: [memories.length, ...memories] },
    ...append(edited, sectionOf(edited, Section.GLOBAL), [global, global]),
    ...append(edited, sectionOf(edited, Section.EXPORT), [globalExport("stack_pointer", 0), globalExport("heap_end", end)]),
  ]);
}
