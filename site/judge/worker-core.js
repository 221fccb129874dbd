import xz from "xz-decompress";

import { say } from "../../crates/view/assets/say.js";
import { Core } from "./core.js";
import { LabError } from "./errors.js";
import { localeRequests } from "./messages.js";

/** @param {Blob} wasm crates/wasm, as it was downloaded or unpacked. */
export async function startCore(wasm) {
  const failure = (/** @type {string} */ cause) => new LabError(say("script-browser-failed", { cause }), say("script-browser-try-again"));
  return new Core(await WebAssembly.compileStreaming(unpackCore(wasm)), failure, localeRequests());
}

/**
 * The judge is most of the first page, and xz packs its parsers' tables far better than gzip does.
 * @param {Blob} file
 */
export async function unpackCore(file) {
  const isUnpacked = (await file.slice(0, 4).text()) === "\0asm";
  const bytes = isUnpacked ? file : new xz.XzReadableStream(file.stream());
  return new Response(bytes, { headers: { "content-type": "application/wasm" } });
}
