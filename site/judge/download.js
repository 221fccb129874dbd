// Fetches the site's large files, each once, and counts their bytes.

import { say } from "../../crates/view/assets/say.js";
import { LabError } from "./errors.js";
import { isGzip } from "./unpack.js";

/** A file, or part of one that is too large for some hosts. @typedef {{file: string, bytes: number, unpackedBytes: number}} Piece */
/** @typedef {{piece: Piece, fraction: number, blob: Promise<Blob>}} Download */

/** site/build/site.js fills this in. Each file lies beside this script. @type {Record<string, Piece[]>} */
// @ts-expect-error The build defines it.
const assets = ASSETS; // eslint-disable-line no-undef

/** @type {Map<string, Download>} */
const downloads = new Map();
/** @type {Set<() => void>} */
const watchers = new Set();

/**
 * @param {Piece} piece
 * @param {(fraction: number) => void} report
 */
export async function fetchPiece(piece, report) {
  const response = await fetch(addressOf(piece)).catch(() => {
    throw new LabError(say("script-browser-offline"), say("script-browser-offline-help"));
  });
  if (!response.ok || response.body === null) throw new Error(say("script-browser-download-status", { status: response.status }));
  if (response.redirected && response.headers.get("content-type")?.includes("html")) throw new Error(say("script-site-login-needed"));
  const reader = response.body.getReader();
  const parts = [];
  let received = 0;
  let expected = piece.bytes;
  for (let part = await reader.read(); !part.done; part = await reader.read()) {
    if (received === 0 && piece.file.endsWith(".gz") && !isGzip(part.value)) expected = piece.unpackedBytes;
    parts.push(part.value);
    received += part.value.length;
    report(Math.min(1, received / expected));
  }
  if (received !== piece.bytes && received !== piece.unpackedBytes) throw new Error(say("script-browser-download-part"));
  return new Blob(parts);
}

export function downloadNames() {
  return Object.keys(assets);
}

/** @param {string} name */
export function piecesOf(name) {
  return assets[name];
}

/** @param {Piece} piece */
export function addressOf(piece) {
  return new URL(piece.file, import.meta.url);
}

/** @param {Piece} piece */
function start(piece) {
  /** @param {number} fraction */
  const report = (fraction) => {
    download.fraction = fraction;
    for (const watcher of watchers) watcher();
  };
  const blob = fetchPiece(piece, report).catch((error) => {
    downloads.delete(piece.file);
    if (error instanceof LabError) throw error;
    const help = say("script-browser-not-downloaded-help");
    throw new LabError(say("script-browser-not-downloaded", { file: piece.file, cause: error.message }), help);
  });
  const download = { piece, fraction: 0, blob };
  downloads.set(piece.file, download);
  return download;
}

/**
 * @param {string[]} names
 * @param {(done: number, total: number) => void} [onBytes] Not called for files that are here already.
 */
export async function download(names, onBytes) {
  const files = names.map((name) => assets[name].map((piece) => downloads.get(piece.file) ?? start(piece)));
  const wanted = files.flat();
  const total = wanted.reduce((sum, { piece }) => sum + piece.bytes, 0);
  const watcher = () => {
    const done = wanted.reduce((sum, { piece, fraction }) => sum + piece.bytes * fraction, 0);
    onBytes?.(Math.round(done), total);
  };
  watchers.add(watcher);
  try {
    return await Promise.all(files.map(async (pieces) => new Blob(await Promise.all(pieces.map(({ blob }) => blob)))));
  } finally {
    watchers.delete(watcher);
  }
}
