// The worker that keeps a class. No program ever runs here.

import { answerCalls } from "../judge/calls.js";
import { unpackXz } from "../judge/unpack-xz.js";
import { unpackBytes } from "../judge/unpack.js";
import { startCore } from "../judge/worker-core.js";
import { TICK } from "../toolchains/python/wall.js";
import { addTicks } from "../toolchains/ticks.js";
import { Database, changedElsewhere } from "./database.js";
import { Shelf, bytesOf } from "./shelf.js";

/**
 * Some work on the class's files, which is done whole or not at all, in the order of these fields.
 * @typedef {object} Work
 * @property {[string, string]} [expect] A file, and text that it must hold: else another tab has taken over.
 * @property {string[]} [remove] Files or folders.
 * @property {[string, Blob][]} [put]
 * @property {{step: string} & Record<string, unknown>} [request] A step of crates/wasm/src/class/mod.rs.
 * @property {Uint8Array} [bytes] A file that goes with it.
 * @property {string} [get] A file or a folder, to give back.
 * @property {string} [discard] A file to remove at the end.
 * @property {boolean} [isTrial] Whether to keep none of its changes.
 */

/** @type {import("../judge/core.js").Core} */
let core;
/** None for a class that lasts only as long as this worker. @type {Database | undefined} */
let database;
const unkept = new Shelf();
/** @type {Promise<unknown>} */
let last = Promise.resolve();

/** @param {Work} work */
async function perform({ expect, remove = [], put = [], request, bytes = new Uint8Array(), get, discard, isTrial }) {
  const shelf = (await database?.load()) ?? unkept;
  try {
    if (expect && !new TextDecoder().decode(bytesOf(shelf.get(expect[0]) ?? new Blob())).includes(expect[1])) throw changedElsewhere();
    for (const path of remove) shelf.remove(path);
    for (const [path, file] of put) shelf.set(path, file);
    const value = request && core.call({ op: "class", ...request }, bytes, { file: (asked, written) => shelf.answer(asked, written) });
    const files = get === undefined ? [] : shelf.pathsAt(get).map((path) => [path, shelf.get(path)]);
    if (discard) shelf.remove(discard);
    if (!isTrial) {
      await database?.store();
      shelf.settle();
    }
    return { value, files };
  } finally {
    shelf.undo();
  }
}

answerCalls({
  /**
   * Gives the WebAssembly unpacked, which saves each sandbox from doing that.
   * @param {Blob} wasm
   * @param {boolean} isKept
   */
  async start(wasm, isKept) {
    const unpacked = await (await unpackXz(wasm)).blob();
    core = await startCore(unpacked);
    if (isKept) database = new Database();
    return unpacked;
  },

  /** @param {Work} work */
  perform(work) {
    // A site without HTTPS has no locks. There, the later of two tabs' changes fails instead.
    /** @returns {Promise<unknown>} */
    const alone = () => (database && navigator.locks ? navigator.locks.request("gridlab-class", () => perform(work)) : perform(work));
    last = last.then(alone, alone);
    return last;
  },

  /** Unpacking the compiler would hold up the page. @param {Blob} wasm */
  compile: (wasm) => WebAssembly.compileStreaming(unpackXz(wasm)),

  /** Python's interpreter, made to count its work. @param {Blob} wasm */
  countingPython: async (wasm) => new Blob([addTicks(await unpackBytes(wasm), TICK).ticking]),
});
