import { say } from "../../crates/view/assets/say.js";
import { Core } from "./core.js";
import { LabError } from "./errors.js";
import { localeRequests } from "./messages.js";
import { unpackXz } from "./unpack-xz.js";

/** @param {Blob} wasm crates/wasm, as it was downloaded or unpacked. */
export async function startCore(wasm) {
  const failure = (/** @type {string} */ cause) => new LabError(say("script-browser-failed", { cause }), say("script-browser-try-again"));
  return new Core(await WebAssembly.compileStreaming(unpackXz(wasm)), failure, localeRequests());
}
