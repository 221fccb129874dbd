// g++ accepts some things that are not C++, and beginners write them. Clang is given the same
// program in other words, and its messages are given in g++'s.

const ZEROED_ARRAY = /(\w+)((?:\s*\[[^\]]+\])+)\s*=?\s*\{[\s{]*(?:0|false)?[\s}]*\}/g;
/** As one more declarator, so that others may follow. */
const ZEROED_BY_HAND = "$1$2, *gridlab_$1 [[maybe_unused]] = (decltype(gridlab_$1))__builtin_memset($1, 0, sizeof $1)";

/** Clang's error, and how to write the line that it is about. @type {[RegExp, (line: string) => string][]} */
const REWRITES = [
  [/^variable-sized object may not be initialized/, (line) => line.replace(ZEROED_ARRAY, ZEROED_BY_HAND)],
  [/^a type specifier is required/, (line) => line.replace(/^(\s*)(main\s*\()/, "$1int $2")],
];

/**
 * The program as clang would take it, given what clang said of it.
 * @param {string} text
 * @param {string} log
 */
export function rewriteRefused(text, log) {
  const lines = text.split("\n");
  for (const [, number, message] of log.matchAll(/^program\.cpp:(\d+):\d+: error: (.*)/gm)) {
    const rewrite = REWRITES.find(([error]) => error.test(message))?.[1];
    const at = Number(number) - 1;
    if (rewrite && at in lines) lines[at] = rewrite(lines[at]);
  }
  return lines.join("\n");
}

/**
 * Messages as g++ and its linker give them, which is how the judge finds their causes and lines.
 * @param {string} log
 */
export function inWordsOfGcc(log) {
  // Clang tells only after an error in a template which line of the program used it.
  const inTemplate = /^(?:In file included from .*\n)+(.*: error: .*\n(?:(?!.*: error: ).*\n)*?(program\.cpp:\d+:\d+): note: in instantiation)/gm;
  return log
    .replace(inTemplate, "$2:   required from here\n$1")
    .replaceAll("__main_argc_argv", "main")
    .replace(/^wasm-ld: error: .*undefined symbol: (.*)/gm, "undefined reference to `$1'");
}
