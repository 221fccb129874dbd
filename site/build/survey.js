// Writes rare-functions.json anew, from what LLVM calls as it builds some programs. Run it after a
// change of compiler, once scripts/site.sh has built the Rust. Stale runs cost a download, never a result.
//
//   node site/build/survey.js FILE...

import { Core } from "../judge/core.js";
import { padded } from "../toolchains/binary.js";
import { Compiler } from "../toolchains/cpp/compiler.js";
import { functions, withCode, withSize } from "../toolchains/functions.js";
import { RARE_FUNCTIONS, cppFiles, llvmVersion } from "./cpp.js";
import { CACHE, read, write } from "./files.js";

/** The bytes of code to leave out. More makes the first download smaller, and the second likelier. */
const LEFT_OUT = 18e6;
/** A function's neighbours are mostly from its source file, and so are likely to be called too. */
const MARGIN = 4;
const Op = { CONST: 0x41, STORE_BYTE: 0x3a };
/** About what the judge adds to look for undefined behaviour. */
const CHECKS = ["-include", "gridlab_checks.h", "-w", "-fsanitize=undefined", "-fno-sanitize=vptr,function", "-fno-sanitize-recover=all"];

/**
 * A copy in which each function sets a byte of its own, at the far end of the stack.
 * @param {Uint8Array} llvm
 */
function marking(llvm) {
  const edits = functions(llvm).flatMap(({ header, start }, index) => {
    const mark = [Op.CONST, 0, Op.CONST, 1, Op.STORE_BYTE, 0, ...padded(index)];
    return withSize(llvm, header, [{ from: start, to: start, bytes: mark }]);
  });
  return withCode(llvm, edits);
}

/**
 * The longest runs of functions that were not called.
 * @param {Uint8Array} called
 * @param {ReturnType<typeof functions>} bodies
 */
function rareRuns(called, bodies) {
  const runs = [];
  for (let first = called.indexOf(0); first >= 0; ) {
    const next = called.indexOf(1, first);
    const end = next < 0 ? called.length : next;
    if (end - first > 2 * MARGIN) runs.push([first + MARGIN, end - first - 2 * MARGIN]);
    first = called.indexOf(0, end);
  }
  let bytes = 0;
  const longest = runs.sort((one, other) => other[1] - one[1]).filter(([first, length]) => {
    bytes += bodies[first + length - 1].end - bodies[first].header;
    return bytes <= LEFT_OUT;
  });
  return longest.sort((one, other) => one[0] - other[0]);
}

const { llvm, library } = await cppFiles();
const bodies = functions(llvm);
const called = new Uint8Array(bodies.length);
const compiler = new Compiler(await WebAssembly.compile(marking(llvm)), library);
compiler.llvm.onEnd = (/** @type {WebAssembly.Memory} */ memory) => {
  new Uint8Array(memory.buffer, 0, called.length).forEach((mark, index) => (called[index] |= mark));
};
const core = new Core(new WebAssembly.Module(new Uint8Array(read(`${CACHE}/students.wasm`))));

for (const [index, file] of process.argv.slice(2).entries()) {
  const request = { op: "recipe", language: file.endsWith(".c") ? "c" : "cpp", text: read(file).toString() };
  const plan = core.call(request, new Uint8Array(), {});
  if (index % 4 === 3) for (const attempt of plan.attempts) attempt.checks = CHECKS;
  const { linked } = await compiler.build(plan);
  if (linked && index % 4 === 0) await compiler.locate(linked, [1 << 12, 1 << 13, 1 << 14, 1 << 15]);
}
write(RARE_FUNCTIONS, `${JSON.stringify({ version: llvmVersion(), runs: rareRuns(called, bodies) })}\n`);
