// Starts Pyodide from bytes, in a worker that can fetch nothing.

import { loadPyodide } from "pyodide";
// @ts-expect-error The package declares no types for it.
import createPyodideModule from "pyodide/pyodide.asm.mjs";
import { info } from "pyodide/pyodide-lock.json";

/** @typedef {Record<string, Record<string, any>>} Imports */

/**
 * @param {{wasm: Uint8Array<ArrayBuffer>, library: Uint8Array<ArrayBuffer>}} files
 * @param {(imports: Imports) => void} changeImports
 * @param {(instance: WebAssembly.Instance) => void} onInstance
 */
export async function startPyodide({ wasm, library }, changeImports, onInstance) {
  /** @param {unknown} address */
  globalThis.fetch = async (address) => {
    const isWasm = String(address).endsWith(".wasm");
    return new Response(isWasm ? wasm : library, { headers: isWasm ? { "content-type": "application/wasm" } : {} });
  };
  // Pyodide adds imports of its own until the last moment.
  const instantiate = WebAssembly.instantiateStreaming;
  WebAssembly.instantiateStreaming = async (response, imports) => {
    changeImports(/** @type {Imports} */ (imports));
    const result = await instantiate(response, imports);
    onInstance(result.instance);
    return result;
  };
  return loadPyodide({
    indexURL: "https://python.invalid/",
    lockFileContents: /** @type {any} */ ({ info, packages: {} }),
    createPyodideModule,
    jsglobals: Object.create(null),
    env: { PYTHONHASHSEED: "0", PYTHONDONTWRITEBYTECODE: "1" },
  });
}
