// LLVM's tools, which are one WebAssembly program, on files in memory. Also runs in Node.

import { ConsoleStdout, Directory, File, OpenFile, PreopenDirectory, WASI } from "@bjorn3/browser_wasi_shim";

import { Instance } from "./instance.js";
import { LACKS_CODE } from "./split.js";

/** Of a tool's messages. Only the first few errors are ever shown. */
const MAX_LOG = 1 << 20;

// The shim copies a whole file at each write, which takes minutes for a program with a large array.
const writeInPlace = OpenFile.prototype.fd_write;
/** @param {Uint8Array} bytes */
OpenFile.prototype.fd_write = function (bytes) {
  makeRoom(this.file, Number(this.file_pos) + bytes.length);
  return writeInPlace.call(this, bytes);
};

// It also copies all that is read, and a precompiled header is read for every build.
/** @type {OpenFile["fd_pread"]} */
OpenFile.prototype.fd_pread = /** @this {OpenFile} */ function (size, offset) {
  return { ret: 0, data: this.file.data.subarray(Number(offset), Number(offset) + size) };
};

/** The buffers that `makeRoom` made, whose ends no other file uses. @type {WeakSet<ArrayBufferLike>} */
const roomy = new WeakSet();

/**
 * Lengthens a file, within a buffer that doubles when it is full.
 * @param {File} file
 * @param {number} length
 */
function makeRoom(file, length) {
  const old = file.data;
  if (length <= old.length) return;
  if (roomy.has(old.buffer) && length <= old.buffer.byteLength) {
    file.data = new Uint8Array(old.buffer, 0, length);
    return;
  }
  file.data = new Uint8Array(new ArrayBuffer(2 * length), 0, length);
  file.data.set(old);
  roomy.add(file.data.buffer);
}

/** A tool needs the part of LLVM that split.js has set aside. */
export class LacksCode extends Error {}

export class Llvm {
  /** Gets a tool's memory as it ends. @type {((memory: WebAssembly.Memory) => void) | undefined} */
  onEnd;
  #module;
  /** @type {Instance | undefined} */
  #spare;
  #root = new PreopenDirectory("/", new Map());

  /** @param {WebAssembly.Module} module */
  constructor(module) {
    this.#module = module;
  }

  /** @param {WebAssembly.Module} module Takes the place of the one so far. */
  use(module) {
    this.#module = module;
    this.#spare = undefined;
  }

  /**
   * @param {string} path
   * @param {string | Uint8Array} content
   */
  write(path, content) {
    const file = new File([]);
    // The constructor would copy it.
    file.data = typeof content === "string" ? new TextEncoder().encode(content) : content;
    const { folder, name } = this.#place(path);
    folder.contents.set(name, file);
  }

  /** Removes a file, and returns what it held. @param {string} path */
  take(path) {
    const { folder, name } = this.#place(path);
    const file = folder.contents.get(name);
    folder.contents.delete(name);
    if (!(file instanceof File)) return undefined;
    return roomy.has(file.data.buffer) ? file.data.slice() : file.data;
  }

  /**
   * Runs a tool, such as `clang++` or `wasm-ld`.
   * @param {string[]} command
   * @returns {Promise<{ok: boolean, log: string, wasTooLarge?: boolean}>}
   */
  async run(command) {
    const decoder = new TextDecoder();
    let log = "";
    const output = new ConsoleStdout((bytes) => {
      if (log.length < MAX_LOG) log += decoder.decode(bytes, { stream: true });
    });
    const streams = [new OpenFile(new File([])), output, output, this.#root];
    const wasi = new WASI(["llvm", ...command], [], streams, { debug: false });
    const instance = this.#spare ?? (await Instance.of(this.#module, wasi));
    this.#spare = undefined;
    let status;
    try {
      status = instance.run(wasi);
    } catch {
      return { ok: false, log, wasTooLarge: true };
    }
    if (status === LACKS_CODE) throw new LacksCode();
    this.onEnd?.(instance.memory);
    if (instance.isWorthKeeping) this.#spare = instance;
    return { ok: status === 0, log };
  }

  /** The folder that holds `path`, made if need be. @param {string} path */
  #place(path) {
    const parts = path.split("/");
    const name = parts.pop() ?? "";
    let folder = this.#root.dir;
    for (const part of parts) {
      if (!folder.contents.has(part)) folder.contents.set(part, new Directory([]));
      folder = /** @type {Directory} */ (folder.contents.get(part));
    }
    return { folder, name };
  }
}
