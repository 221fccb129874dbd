// Python's two files: the interpreter, and its standard library.

import { loadPyodide } from "pyodide";

import { cached, read } from "./files.js";

export async function pythonFiles() {
  const script = read("site/build/compile_library.py").toString();
  const library = await cached([read("node_modules/pyodide/package.json"), script], async () => {
    const pyodide = await loadPyodide({ env: { PYTHONHASHSEED: "0" } });
    pyodide.runPython(script);
    return pyodide.FS.readFile("/library.zip");
  });
  return { interpreter: read("node_modules/pyodide/pyodide.asm.wasm"), library };
}
