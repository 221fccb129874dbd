// LLVM's tools, which are one WebAssembly program, on files in memory. Also runs in Node.

import { ConsoleStdout, Directory, File, OpenFile, PreopenDirectory, WASI } from "@bjorn3/browser_wasi_shim";

/** Of a tool's messages. Only the first few errors are ever shown. */
const MAX_LOG = 1 << 20;

// The shim copies a whole file at each write, which takes minutes for a program with a large array.
const writeInPlace = OpenFile.prototype.fd_write;
/** @param {Uint8Array} bytes */
OpenFile.prototype.fd_write = function (bytes) {
  makeRoom(this.file, Number(this.file_pos) + bytes.length);
  return writeInPlace.call(this, bytes);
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

export class Llvm {
  #module;
  #root = new PreopenDirectory("/", new Map());

  /** @param {WebAssembly.Module} module */
  constructor(module) {
    this.#module = module;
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
    const instance = await WebAssembly.instantiate(this.#module, { wasi_snapshot_preview1: wasi.wasiImport });
    try {
      return { ok: wasi.start(/** @type {any} */ (instance)) === 0, log };
    } catch {
      return { ok: false, log, wasTooLarge: true };
    }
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
