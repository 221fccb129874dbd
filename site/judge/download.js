// Fetches the site's large files, each once, and counts their bytes.

import { say } from "../../crates/view/assets/say.js";
import { LabError } from "./errors.js";
import { isGzip } from "./unpack.js";

/** @typedef {{file: string, bytes: number, unpackedBytes: number}} Asset */
/** @typedef {{asset: Asset, fraction: number, blob: Promise<Blob>}} Download */

/** site/build/site.js fills this in. Each file lies beside this script. @type {Record<string, Asset>} */
// @ts-expect-error The build defines it.
const assets = ASSETS; // eslint-disable-line no-undef

/** @type {Map<string, Download>} */
const downloads = new Map();
/** @type {Set<() => void>} */
const watchers = new Set();

/**
 * @param {Asset} asset
 * @param {(fraction: number) => void} report
 */
async function fetchAsset(asset, report) {
  const response = await fetch(new URL(asset.file, import.meta.url)).catch(() => {
    throw new LabError(say("script-browser-offline"), say("script-browser-offline-help"));
  });
  if (!response.ok || response.body === null) throw new Error(say("script-browser-download-status", { status: response.status }));
  if (response.redirected && response.headers.get("content-type")?.includes("html")) throw new Error(say("script-site-login-needed"));
  const reader = response.body.getReader();
  const parts = [];
  let received = 0;
  let expected = asset.bytes;
  for (let part = await reader.read(); !part.done; part = await reader.read()) {
    if (received === 0 && asset.file.endsWith(".gz") && !isGzip(part.value)) expected = asset.unpackedBytes;
    parts.push(part.value);
    received += part.value.length;
    report(Math.min(1, received / expected));
  }
  if (received !== asset.bytes && received !== asset.unpackedBytes) throw new Error(say("script-browser-download-part"));
  return new Blob(parts);
}

/** @param {string} name */
export function isDownload(name) {
  return Object.hasOwn(assets, name);
}

/** @param {string} name */
export function addressOf(name) {
  return new URL(assets[name].file, import.meta.url);
}

/** @param {string} name */
function start(name) {
  const asset = assets[name];
  /** @param {number} fraction */
  const report = (fraction) => {
    download.fraction = fraction;
    for (const watcher of watchers) watcher();
  };
  const blob = fetchAsset(asset, report).catch((error) => {
    downloads.delete(name);
    if (error instanceof LabError) throw error;
    const help = say("script-browser-not-downloaded-help");
    throw new LabError(say("script-browser-not-downloaded", { file: asset.file, cause: error.message }), help);
  });
  const download = { asset, fraction: 0, blob };
  downloads.set(name, download);
  return download;
}

/**
 * @param {string[]} names
 * @param {(done: number, total: number) => void} [onBytes] Not called for files that are here already.
 */
export async function download(names, onBytes) {
  const wanted = names.map((name) => downloads.get(name) ?? start(name));
  const total = wanted.reduce((sum, { asset }) => sum + asset.bytes, 0);
  const watcher = () => {
    const done = wanted.reduce((sum, { asset, fraction }) => sum + asset.bytes * fraction, 0);
    onBytes?.(Math.round(done), total);
  };
  watchers.add(watcher);
  try {
    return await Promise.all(wanted.map(({ blob }) => blob));
  } finally {
    watchers.delete(watcher);
  }
}
