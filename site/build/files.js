// Where the build reads and writes, and its cache.

import { execFileSync } from "node:child_process";
import { createHash } from "node:crypto";
import { existsSync, mkdirSync, readFileSync, readdirSync, renameSync, writeFileSync } from "node:fs";
import path from "node:path";
import { fileURLToPath } from "node:url";
import { promisify } from "node:util";
import { gzip } from "node:zlib";

export const ROOT = fileURLToPath(new URL("../..", import.meta.url));
export const TARGET = path.resolve(ROOT, process.env.CARGO_TARGET_DIR ?? "target");
/** What scripts/site.sh fetched, and the results of slow steps. */
export const CACHE = path.join(TARGET, "site-cache");

/** A file's bytes. @param {string} name From the checkout's top, or absolute. */
export function read(name) {
  return readFileSync(path.resolve(ROOT, name));
}

/**
 * Each file under a folder, by its path from there.
 * @param {string} folder
 * @returns {[string, Buffer][]}
 */
export function readAll(folder) {
  const top = path.resolve(ROOT, folder);
  const files = readdirSync(top, { recursive: true, withFileTypes: true }).filter((entry) => entry.isFile());
  const paths = files.map((entry) => path.join(entry.parentPath, entry.name)).sort();
  return paths.map((file) => [path.relative(top, file).replaceAll(path.sep, "/"), read(file)]);
}

/**
 * @param {string} file
 * @param {string | Uint8Array} content
 */
export function write(file, content) {
  mkdirSync(path.dirname(file), { recursive: true });
  writeFileSync(`${file}.part`, content);
  renameSync(`${file}.part`, file);
}

/** @param {(string | Uint8Array)[]} parts */
export function fingerprint(parts) {
  const hash = createHash("sha256");
  for (const part of parts) hash.update(`${part.length} `).update(part);
  return hash.digest("hex").slice(0, 12);
}

/**
 * What `make` returns, or returned in an earlier build from the same inputs.
 * @param {(string | Uint8Array)[]} inputs
 * @param {() => Promise<Uint8Array>} make
 * @returns {Promise<Uint8Array>}
 */
export async function cached(inputs, make) {
  const file = path.join(CACHE, "steps", fingerprint(inputs));
  if (!existsSync(file)) write(file, await make());
  return read(file);
}

/** These settings suit bytes that have no alignment. */
const XZ = `import lzma, sys
settings = [{"id": lzma.FILTER_LZMA2, "preset": 6, "pb": 0, "lc": 4}]
sys.stdout.buffer.write(lzma.compress(sys.stdin.buffer.read(), check=lzma.CHECK_CRC32, filters=settings))`;

/** By the endings of their files. @type {Record<"gz" | "xz", (bytes: Uint8Array) => Promise<Uint8Array>>} */
const PACKERS = {
  gz: (bytes) => promisify(gzip)(bytes),
  xz: async (input) => execFileSync("python3", ["-c", XZ], { input, maxBuffer: Infinity }),
};

/**
 * @param {Uint8Array} bytes
 * @param {keyof PACKERS} format
 */
export function compress(bytes, format) {
  return cached([format, XZ, bytes], () => PACKERS[format](bytes));
}
