// The site as it is put together, in memory.

import { rmSync } from "node:fs";
import path from "node:path";

import esbuild from "esbuild";

import { ROOT, compress, fingerprint, write } from "./files.js";

/** A course site may take no upload over 5 MB. */
const LARGEST_FILE = 4_900_000;

/** @type {import("esbuild").Plugin} */
const WITH_MESSAGES = {
  name: "with-messages",
  setup: (build) => build.onResolve({ filter: /^\.\.?\/messages\.js$/ }, () => ({ path: path.join(ROOT, "site/judge/messages.js") })),
};

export class Site {
  /** By their paths in the site. @type {Map<string, string | Uint8Array>} */
  files = new Map();
  /** What site/judge/download.js can fetch. @type {Record<string, import("../judge/download.js").Piece[]>} */
  assets = {};
  /** The folders of the npm packages in the bundles. @type {string[]} */
  packages = [];

  /** @param {unknown} messages The scripts' messages, in English. */
  constructor(messages) {
    this.messages = messages;
  }

  /**
   * Adds a file to `assets/`, under a name that changes with its content. Returns its path.
   * @param {string} name Such as `page.css`.
   * @param {Uint8Array} content
   */
  addHashed(name, content) {
    const file = `assets/${name.replace(".", `-${fingerprint([content])}.`)}`;
    this.files.set(file, content);
    return file;
  }

  /**
   * Adds a packed file, in pieces if it is large, which `download` knows by its name up to the dot.
   * @param {string} name
   * @param {Uint8Array} content
   * @param {"gz" | "xz"} [format]
   */
  async addDownload(name, content, format = "gz") {
    const packed = await compress(content, format);
    /** @type {(name: string, content: Uint8Array, unpackedBytes: number) => import("../judge/download.js").Piece} */
    const add = (name, content, unpackedBytes) => ({ file: path.basename(this.addHashed(name, content)), bytes: content.length, unpackedBytes });
    const count = Math.ceil(packed.length / LARGEST_FILE);
    const size = Math.ceil(packed.length / count);
    const stem = name.split(".")[0];
    /** @param {number} index A piece alone is no gzip, so its name must not tell a host that it is. */
    const piece = (index) => {
      const bytes = packed.subarray(index * size, (index + 1) * size);
      return add(`${stem}-${index + 1}.bin`, bytes, bytes.length);
    };
    this.assets[stem] = count === 1 ? [add(`${name}.${format}`, packed, content.length)] : [...Array(count).keys()].map(piece);
  }

  /**
   * A script or style sheet with all that it imports. A script that downloads must lie in
   * `assets/`, and be bundled after the last `addDownload`.
   * @param {string} entry
   * @param {import("esbuild").BuildOptions} [options]
   */
  async bundle(entry, options = {}) {
    const { outputFiles = [], metafile } = await esbuild.build({
      absWorkingDir: ROOT,
      entryPoints: options.stdin ? [] : [entry],
      bundle: true,
      minify: true,
      format: "esm",
      target: "es2022",
      write: false,
      metafile: true,
      ...options,
      plugins: [WITH_MESSAGES, ...(options.plugins ?? [])],
      define: { ASSETS: JSON.stringify(this.assets), ENGLISH_MESSAGES: JSON.stringify(this.messages), ...options.define },
    });
    const inputs = Object.keys(metafile?.inputs ?? {});
    this.packages.push(...inputs.flatMap((input) => input.match(/.*node_modules\/(?:@[^/]+\/)?[^/]+/) ?? []));
    return outputFiles[0].contents;
  }

  /** @param {string} folder Is emptied first. */
  writeTo(folder) {
    for (const [name, content] of this.files) {
      if (content.length > LARGEST_FILE) throw new Error(`${name} has ${content.length} bytes, too many for some hosts`);
    }
    rmSync(folder, { recursive: true, force: true });
    for (const [name, content] of this.files) write(path.join(folder, name), content);
  }
}
