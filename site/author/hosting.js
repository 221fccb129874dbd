// This very site with a teacher's course in it, as zips that each fit a host's limit.

import { say } from "../../crates/view/assets/say.js";
import { fetchPiece, piecesOf } from "../judge/download.js";
import { LabError } from "../judge/errors.js";
import { TOOLCHAINS, allFilesOf } from "../judge/toolchains.js";
import { fromBase64 } from "../page/base64.js";
import { ask, slowLab } from "./ask.js";

/** site/build/site.js writes it. */
const LIST = "files.json";
const COURSE = "course.zip";

/** The files of the toolchains of `languages`, by their paths in the site. @param {string[]} languages */
function toolsOf(languages) {
  const pieces = languages.flatMap(allFilesOf).flatMap(piecesOf);
  return new Map(pieces.map((piece) => [`assets/${piece.file}`, piece]));
}

/** @param {string} path */
async function fetchFile(path) {
  const response = await fetch(path, { cache: "no-cache" });
  // A host may answer with its login page, or drop `.html` from an address.
  const isOther = response.redirected && !new URL(response.url).pathname.startsWith(new URL(".", location.href).pathname);
  if (!response.ok || isOther) throw new Error(say("script-browser-download-status", { status: response.status }));
  return response.blob();
}

/**
 * @param {string[]} languages
 * @param {(done: number, total: number) => void} onFiles
 */
async function fetchSite(languages, onFiles) {
  const all = toolsOf(Object.keys(TOOLCHAINS));
  const needed = toolsOf(languages);
  /** @param {string} path */
  const get = (path) => {
    const piece = all.get(path);
    return (piece ? fetchPiece(piece, () => {}) : fetchFile(path)).catch((error) => {
      throw new LabError(say("script-browser-not-downloaded", { file: path, cause: error.message }), say("script-browser-not-downloaded-help"));
    });
  };
  /** @type {string[]} */
  const listed = JSON.parse(await (await get(LIST)).text());
  const paths = listed.filter((path) => needed.has(path) || !all.has(path));
  let done = 0;
  const files = paths.map(async (path) => {
    const blob = await get(path);
    onFiles(++done, paths.length);
    return /** @type {[string, Blob]} */ ([path, blob]);
  });
  return new Map(await Promise.all(files));
}

/**
 * @param {{zip: Uint8Array<ArrayBuffer>, languages: string[]}} course
 * @param {number} megabytes
 * @param {(words: string) => void} tell
 */
export async function siteInParts({ zip, languages }, megabytes, tell) {
  const site = await fetchSite(languages, (done, total) => tell(say("script-author-site-fetching", { done, total })));
  site.set(COURSE, new Blob([zip]));
  const sizes = [...site].map(([path, { size }]) => ({ path, bytes: size }));
  /** @type {{parts: {path: string}[][]}} */
  const { parts } = await ask({ ask: "parts", files: sizes, megabytes });
  const zips = [];
  for (const files of parts) {
    tell(say("script-author-site-packing", { number: zips.length + 1, count: parts.length }));
    const bytes = new Uint8Array(await new Blob(files.map(({ path }) => site.get(path) ?? "")).arrayBuffer());
    zips.push(new Blob([fromBase64((await ask({ ask: "part", files }, { bytes, of: slowLab })).zip)]));
  }
  return zips;
}
