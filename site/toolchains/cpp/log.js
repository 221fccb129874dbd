// Clang's messages, in the form of g++'s.

/**
 * Messages as g++ and its linker give them, which is how the judge finds their causes and lines.
 * @param {string} log
 */
export function inWordsOfGcc(log) {
  // Clang tells only after an error in a template which line of the program used it.
  const inTemplate = /^(?:In file included from .*\n)+(.*: error: .*\n(?:(?!.*: error: ).*\n)*?(program(?:-\d+)?\.c(?:pp)?:\d+:\d+): note: in instantiation)/gm;
  return log
    .replace(inTemplate, "$2:   required from here\n$1")
    .replaceAll("__main_argc_argv", "main")
    .replace(/^wasm-ld: error: .*undefined symbol: (.*)/gm, "undefined reference to `$1'");
}
