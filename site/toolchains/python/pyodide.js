// Starts Pyodide from bytes, in a worker that can fetch nothing.

import { loadPyodide } from "pyodide";
// @ts-expect-error The package declares no types for it.
import createPyodideModule from "pyodide/pyodide.asm.mjs";
import { info } from "pyodide/pyodide-lock.json";

/** @typedef {Record<string, Record<string, any>>} Imports */

/**
 * @param {{wasm: Uint8Array<ArrayBuffer>, library: Uint8Array<ArrayBuffer>}} files
 * @param {(imports: Imports) => void} changeImports
 */
export async function startPyodide({ wasm, library }, changeImports) {
  /** @param {unknown} address */
  globalThis.fetch = async (address) => {
    const isWasm = String(address).endsWith(".wasm");
    return new Response(isWasm ? wasm : library, { headers: isWasm ? { "content-type": "application/wasm" } : {} });
  };
  /** @param {any} settings */
  const create = (settings) => {
    const instantiate = settings.instantiateWasm;
    /** @type {(imports: Imports, done: unknown) => unknown} */
    settings.instantiateWasm = (imports, done) => {
      changeImports(imports);
      return instantiate(imports, done);
    };
    return createPyodideModule(settings);
  };
  return loadPyodide({
    indexURL: "https://python.invalid/",
    lockFileContents: /** @type {any} */ ({ info, packages: {} }),
    createPyodideModule: create,
    jsglobals: Object.create(null),
    env: { PYTHONHASHSEED: "0", PYTHONDONTWRITEBYTECODE: "1" },
  });
}
