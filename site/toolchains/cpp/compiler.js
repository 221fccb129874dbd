// From files of C or C++ to a program that runner.js can run, and from its frames back to a line.

import { parseTar } from "nanotar";

import { keepRecent } from "../recent.js";
import { addTicks } from "../ticks.js";
import { Llvm } from "./llvm.js";
import { inWordsOfGcc } from "./log.js";

/** For the program and for all that is linked with it. */
export const TARGET_FLAGS = [
  "-std=gnu++17",
  "-fwasm-exceptions",
  "-fno-temp-file",
  "-D_WASI_EMULATED_SIGNAL",
  "-D_WASI_EMULATED_PROCESS_CLOCKS",
  "-D_WASI_EMULATED_GETPID",
];

/** These make clang take and do what g++ does on Linux. */
const LIKE_GCC = [
  "-fsanitize=null,integer-divide-by-zero",
  "-fsanitize-minimal-runtime",
  "-fsanitize-ignorelist=unchecked.txt",
  "-fno-sanitize-recover=all",
  "-fno-strict-return",
  "-fno-finite-loops",
  "-Wno-c++11-narrowing",
  "-Wno-register",
  "-Wno-vla-cxx-extension",
  "-Wno-error=parentheses",
  "-Wno-error=reserved-user-defined-literal",
  "-D_LIBCPP_REMOVE_TRANSITIVE_INCLUDES",
  "-D_LIBCPP_ENABLE_CXX17_REMOVED_RANDOM_SHUFFLE",
  "-D_LIBCPP_ENABLE_CXX17_REMOVED_UNARY_BINARY_FUNCTION",
];

/**
 * A robot's program is not optimised on a computer. Here that would make its calls take twice the
 * stack, and the library crawl. So it is, but without the liberties that an optimiser takes.
 */
const AS_IF_UNOPTIMISED = [
  "-O1",
  "-fwrapv",
  "-fno-strict-aliasing",
  "-fno-optimize-sibling-calls",
  // The judge has filled the variables that it knows. On a computer, others are mostly zero.
  "-ftrivial-auto-var-init=zero",
  "-ftrivial-auto-var-init-max-size=4096",
];

const COMPILE = ["clang++", ...TARGET_FLAGS, ...LIKE_GCC, "-gline-tables-only", "-fno-verify-intermediate-code", "-Ikit", "-Ikit/qt"];

/** The parts of optimised.cpp. Each is linked only if it is used. */
export const OPTIMISED = ["strings.o", "streams.o", "sorts.o"];

const LINK = [
  // Before the runtime, so that ticks.js counts their work in full.
  ...["--start-lib", ...OPTIMISED.map((name) => `usr/lib/${name}`), "--end-lib"],
  "usr/lib/runtime.o",
  "-Lusr/lib/wasm32-wasip1",
  "-Lusr/lib/wasm32-unknown-wasip1",
  ...["c++", "c++abi", "c-printscan-long-double", "c", "clang_rt.builtins"].map((name) => `-l${name}`),
  ...["signal", "process-clocks", "getpid"].map((name) => `-lwasi-emulated-${name}`),
  ...["_Unwind_RaiseException", "pthread_create", "pthread_join", "pthread_detach"].map((name) => `--wrap=${name}`),
  ...["gridlab_prepare", "gridlab_start", "gridlab_trap", "gridlab_tick", "__stack_pointer", "__heap_end"].map((name) => `--export=${name}`),
  "--no-entry",
  "--stack-first",
  `-zstack-size=${16 << 20}`,
  "-oprogram",
];

/** Once `long` is widened, a format that no longer fits its argument would print nonsense. */
const STRICT_FORMATS = ["-Werror=format", "-Wno-format-security"];

/** Each is up to 20 MB. */
const KEPT_HEADERS = 3;
/** The flags on which a precompiled header does not depend. */
const ONLY_MESSAGES = /^-(W|w$|ferror-limit|fno-caret)/;

/** @typedef {{path: string, text: string, isUnit: boolean}} BuildFile */

/**
 * One way to build a program.
 * @typedef {object} Attempt
 * @property {BuildFile[]} files
 * @property {string[]} flags
 * @property {string[]} checks More flags, on which no precompiled header depends.
 * @property {boolean} isWidened Whether `long` has become `long long` in these files.
 * @property {boolean} isReported Whether its refusal is the one to show, if no later one works.
 * @property {boolean} hasNarrowLong Whether they say `long`, and that still has 32 bits.
 */

/**
 * How the judge wants a program built. crates/wasm/src/clang makes it.
 * @typedef {object} Plan
 * @property {Record<string, string>} kit The robot's headers.
 * @property {Attempt[]} attempts Each is tried if the one before fails.
 * @property {string[]} includes The `#include` lines of the main file.
 * @property {string[]} leadingIncludes Those that come before all else.
 * @property {string[]} [originalIncludes] The same of the program that this may be a changed copy of.
 */

/**
 * @typedef {object} Built
 * @property {string} log
 * @property {Uint8Array<ArrayBuffer>} [program] None if it does not compile.
 * @property {Uint8Array<ArrayBuffer>} [linked] What `locate` needs.
 * @property {boolean} [hasNarrowLong]
 * @property {boolean} [wasTooLarge] Whether the compiler ran out of memory.
 */

/** @param {Uint8Array<ArrayBuffer>} linked */
function withTicks(linked) {
  return addTicks(linked, "host_tick", { lastOwn: "gridlab_tick" });
}

export class Compiler {
  /** Precompiled headers by their flags and text, the last used last. @type {Map<string, Uint8Array | undefined>} */
  #headers = new Map();

  /**
   * @param {WebAssembly.Module} llvm
   * @param {Uint8Array} library A tar file of the headers and libraries.
   */
  constructor(llvm, library) {
    this.llvm = new Llvm(llvm);
    for (const { name, data } of parseTar(library)) this.llvm.write(`usr/${name}`, data ?? "");
    // Checks inside the library would only slow its loops.
    this.llvm.write("unchecked.txt", "src:*usr/include/*\n");
  }

  /**
   * @param {Plan} plan
   * @returns {Promise<Built>}
   */
  async build({ kit, attempts, includes, leadingIncludes, originalIncludes = [] }) {
    for (const [name, content] of Object.entries(kit)) this.llvm.write(`kit/${name}`, content);
    const canShare = originalIncludes.length > 0 && originalIncludes.every((line) => includes.includes(line));
    const precompiled = (canShare ? originalIncludes : leadingIncludes).map((line) => `${line}\n`).join("");
    /** @type {Built} */
    let built = { log: "" };
    for (const attempt of attempts) {
      const result = await this.#attempt(attempt, precompiled);
      if (result.program || attempt.isReported) built = { ...result, hasNarrowLong: attempt.hasNarrowLong };
      if (built.program) break;
    }
    return built;
  }

  /**
   * The source lines of `frames`, as addr2line gives them.
   * @param {Uint8Array<ArrayBuffer>} linked
   * @param {number[]} frames
   */
  async locate(linked, frames) {
    const { addressOf } = withTicks(linked);
    this.llvm.write("program", linked);
    const addresses = frames.map((frame) => addressOf(frame).toString(16));
    const { log } = await this.llvm.run(["addr2line", "-i", "-e", "program", ...addresses]);
    this.llvm.take("program");
    return log;
  }

  /**
   * @param {Attempt} attempt
   * @param {string} includes The lines to precompile.
   * @returns {Promise<Built>}
   */
  async #attempt({ files, flags, checks, isWidened }, includes) {
    const llvm = this.llvm;
    const isOptimised = flags.some((flag) => flag.startsWith("-O"));
    const command = [...COMPILE, ...(isOptimised ? [] : AS_IF_UNOPTIMISED), ...flags];
    const units = files.filter(({ isUnit }) => isUnit).map(({ path }) => path);
    const objects = units.map((unit) => `${unit}.o`);
    const header = units.length === 1 ? await this.#precompile(command, includes) : [];
    const compile = [...command, ...(isWidened ? STRICT_FORMATS : []), ...header, ...checks, "-c"];
    const steps = [...units.map((unit, index) => [...compile, unit, `-o${objects[index]}`]), ["wasm-ld", ...objects, ...LINK]];

    for (const { path, text } of files) llvm.write(path, text);
    const results = [];
    for (const step of steps) {
      results.push(await llvm.run(step));
      if (!results.at(-1)?.ok) break;
    }
    for (const name of [...files.map(({ path }) => path), ...objects, "includes.h", "includes.pch"]) llvm.take(name);
    const linked = /** @type {Uint8Array<ArrayBuffer> | undefined} */ (llvm.take("program"));
    const log = inWordsOfGcc(results.map((result) => result.log).join(""));
    if (linked && results.every(({ ok }) => ok)) return { log, linked, program: withTicks(linked).ticking };
    return { log, wasTooLarge: results.some(({ wasTooLarge }) => wasTooLarge) };
  }

  /**
   * Most of a build is the reading of headers, and an edit seldom changes which. So the program's
   * own first includes are precompiled: no more, or it would compile here and fail elsewhere.
   * @param {string[]} command
   * @param {string} includes
   * @returns {Promise<string[]>} The flags that use them.
   */
  async #precompile(command, includes) {
    if (includes === "") return [];
    const key = command.filter((flag) => !ONLY_MESSAGES.test(flag)).join(" ") + includes;
    this.llvm.write("includes.h", includes);
    let header = this.#headers.get(key);
    if (!this.#headers.has(key)) {
      const precompile = ["-xc++-header", "-Xclang", "-fno-pch-timestamp", "-fpch-instantiate-templates"];
      const { ok } = await this.llvm.run([...command, ...precompile, "includes.h", "-oincludes.pch"]);
      const written = this.llvm.take("includes.pch");
      header = ok ? written : undefined;
    }
    keepRecent(this.#headers, key, header, KEPT_HEADERS);
    if (header === undefined) return [];
    this.llvm.write("includes.pch", header);
    return ["-include-pch", "includes.pch"];
  }
}
