// The C++ toolchain's two files: LLVM, and the headers and libraries with gridlab's runtime.

import path from "node:path";
import v8 from "node:v8";

import { createTar, parseTar } from "nanotar";

import { OPTIMISED, TARGET_FLAGS } from "../toolchains/cpp/compiler.js";
import { Llvm } from "../toolchains/cpp/llvm.js";
import { split } from "../toolchains/cpp/split.js";
import { CACHE, cached, read, readAll } from "./files.js";
import { HEADER_CHANGES } from "./headers.js";
import { reusable } from "./memory.js";

const PACKAGE = "node_modules/@yowasp/clang/gen";
const CLIENT = "crates/judge/src/language/cpp/client";
/** The runs of functions that survey.js never saw called. */
export const RARE_FUNCTIONS = "site/build/rare-functions.json";
/** scripts/site.sh unpacks LLVM's sources here. */
export const SOURCES = path.join(CACHE, "ziglang/lib");

/** Of the package's files, those that a program for WebAssembly can use. */
const USED = [
  /^include\/wasm32-wasip1\//,
  /^include\/c\+\+\/v1\/(?!__cxx03)/,
  /^include\/(__std|__float|std|float|limits|inttypes|iso646|unwind)\w*\.h$/,
  /^lib\/.*\.a$/,
];

/** The package's C++ library cannot throw. These parts of LLVM let a program do so. */
const EXCEPTION_SOURCES = [
  "libunwind/src/Unwind-wasm.c",
  ...["exception", "personality", "exception_storage", "handlers", "default_handlers", "aux_runtime"].map(
    (name) => `libcxxabi/src/cxa_${name}.cpp`,
  ),
  "libcxxabi/src/fallback_malloc.cpp",
];
const EXCEPTION_FLAGS = [
  ...["libunwind/include", "libcxxabi/include", "libcxx/src"].map((folder) => `-I${folder}`),
  "-D_LIBCXXABI_HAS_NO_THREADS",
  "-D_LIBCXXABI_BUILDING_LIBRARY",
  "-D_LIBCPP_BUILDING_LIBRARY",
  "-DLIBCXXABI_SILENT_TERMINATE",
  "-D_LIBUNWIND_HIDE_SYMBOLS",
  "-DNDEBUG",
];
const EXCEPTION_TAG = ".globl __cpp_exception\n.tagtype __cpp_exception i32\n__cpp_exception:\n";

/** @typedef {[string, string | Uint8Array][]} Files */
/** @typedef {{llvm: Uint8Array<ArrayBuffer>, library: Files}} Toolchain */

/**
 * Runs `commands` on `files`, and returns the file `out.o` that they make.
 * @param {Toolchain} toolchain
 * @param {Files} files
 * @param {string[][]} commands
 */
function makeObject({ llvm, library }, files, commands) {
  const inputs = [read(`${PACKAGE}/../package.json`), ...files.flat(), ...commands.flat()];
  return cached(inputs, async () => {
    // Optimising the compiler would take longer than these few compiles do.
    v8.setFlagsFromString("--liftoff-only");
    const tools = new Llvm(await WebAssembly.compile(llvm));
    for (const [name, content] of library) tools.write(`usr/${name}`, content);
    for (const [name, content] of files) tools.write(name, content);
    for (const command of commands) {
      const { ok, log } = await tools.run(command);
      if (!ok) throw new Error(`${command.join(" ")}\n${log}`);
    }
    return tools.take("out.o") ?? new Uint8Array();
  });
}

/** @param {Toolchain} toolchain */
function exceptionsObject(toolchain) {
  /** @param {string} source */
  const compile = (source) => {
    const language = source.endsWith(".c") ? ["-xc", "-std=c23"] : ["-std=c++23"];
    return ["clang++", ...TARGET_FLAGS, ...EXCEPTION_FLAGS, ...language, "-O1", "-c", source, `-o${source}.o`];
  };
  const objects = [...EXCEPTION_SOURCES.map((source) => `${source}.o`), "tag.o"];
  return makeObject(
    toolchain,
    [...readAll(SOURCES), ["tag.s", EXCEPTION_TAG]],
    [
      ...EXCEPTION_SOURCES.map(compile),
      ["clang", "-fno-temp-file", "-mexception-handling", "-c", "tag.s"],
      ["wasm-ld", "--relocatable", ...objects, "-oout.o"],
    ],
  );
}

/** @returns {string} */
export function llvmVersion() {
  return JSON.parse(read(`${PACKAGE}/../package.json`).toString()).version;
}

/** What most programs need of `llvm`, and the rest. @param {Uint8Array<ArrayBuffer>} llvm */
export function llvmParts(llvm) {
  const { version, runs } = JSON.parse(read(RARE_FUNCTIONS).toString());
  if (version !== llvmVersion()) throw new Error(`${RARE_FUNCTIONS} is of another compiler: run site/build/survey.js`);
  const { common, rest } = split(llvm, runs);
  return { common, rest: Buffer.concat(rest) };
}

export async function cppFiles() {
  const llvm = reusable(read(`${PACKAGE}/llvm.core.wasm`));
  const packaged = parseTar(new Uint8Array(read(`${PACKAGE}/llvm-resources.tar`)));
  const used = packaged.filter(({ name, type }) => type === "file" && USED.some((pattern) => pattern.test(name)));
  /** @type {Files} */
  const library = used.map(({ name, data }) => [name, HEADER_CHANGES[name]?.(new TextDecoder().decode(data)) ?? data ?? ""]);
  const toolchain = { llvm, library };

  const runtime = await makeObject(
    toolchain,
    [
      ...readAll(CLIENT),
      ["runtime.cpp", read("site/toolchains/cpp/runtime.cpp")],
      ["exceptions.o", await exceptionsObject(toolchain)],
    ],
    [
      ["clang++", ...TARGET_FLAGS, "-O2", "-c", "runtime.cpp"],
      ["wasm-ld", "--relocatable", "runtime.o", "exceptions.o", "-oout.o"],
    ],
  );
  library.push(["lib/runtime.o", runtime]);
  for (const [index, name] of OPTIMISED.entries()) {
    const compile = ["clang++", ...TARGET_FLAGS, "-std=gnu++20", "-O2", `-DPART=${index + 1}`, "-c", "optimised.cpp", "-oout.o"];
    library.push([`lib/${name}`, await makeObject(toolchain, [["optimised.cpp", read("site/toolchains/cpp/optimised.cpp")]], [compile])]);
  }
  const headers = readAll("crates/judge/src/language/cpp/include");
  for (const [name, content] of headers) library.push([`include/${name}`, content]);
  const entries = library.map(([name, data]) => ({ name, data }));
  return { llvm, library: createTar(entries, { attrs: { mtime: 0 } }) };
}
