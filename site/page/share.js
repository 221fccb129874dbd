// A program, a case and a step in an address's fragment, which no server is sent.
// The fragment is `share=1.` and then JSON, gzipped, in base64url. gzip's checksum tells a link that was cut.

import { say } from "../../crates/view/assets/say.js";
import { pageAddress } from "./address.js";
import { fromBase64, toBase64 } from "./base64.js";
import { isFileName } from "./program.js";

/**
 * @typedef {object} Shared
 * @property {string} language
 * @property {import("./program.js").SourceFile[]} files
 * @property {import("../../crates/view/assets/pages/cases.js").Choice} choice
 * @property {number} [step] Counted from 0.
 */

const START = "#share=";
const FORMAT = "1";
/** Every browser opens an address this long. */
const MAX_LINK_LENGTH = 60_000;
const MAX_UNPACKED_BYTES = 1 << 20;
const MAX_FILES = 500;

export const hasSharedProgram = () => location.hash.startsWith(START);

/** @param {Shared} shared */
export async function linkTo(shared) {
  const json = new Blob([JSON.stringify(shared)]);
  const tooLarge = new Error(say("script-share-too-large"));
  if (json.size > MAX_UNPACKED_BYTES) throw tooLarge;
  const packed = new Uint8Array(await new Response(json.stream().pipeThrough(new CompressionStream("gzip"))).arrayBuffer());
  const base64 = toBase64(packed);
  const fragment = `${START}${FORMAT}.${base64.replaceAll("+", "-").replaceAll("/", "_").replaceAll("=", "")}`;
  if (fragment.length > MAX_LINK_LENGTH) throw tooLarge;
  return pageAddress().replace(/#.*/, "") + fragment;
}

/**
 * What this page's address holds. Fails with a sentence for the student.
 * @returns {Promise<Shared>}
 */
export async function readLink() {
  const cut = new Error(say("script-share-cut"));
  // A sentence's punctuation may have stuck to its end.
  const [, format, base64] = /^(\d+)\.([\w-]*)/.exec(location.hash.slice(START.length)) ?? [];
  if (!format) throw cut;
  if (format !== FORMAT) throw new Error(say("script-share-newer"));
  const json = base64.length > MAX_LINK_LENGTH ? undefined : await unpack(base64).catch(() => Promise.reject(cut));
  if (json === undefined) throw new Error(say("script-share-link-too-large"));
  try {
    return checked(JSON.parse(json));
  } catch {
    throw cut;
  }
}

/**
 * @param {string} base64
 * @returns {Promise<string | undefined>} Undefined as soon as it is too large.
 */
async function unpack(base64) {
  const packed = fromBase64(base64.replaceAll("-", "+").replaceAll("_", "/"));
  const reader = new Blob([packed]).stream().pipeThrough(new DecompressionStream("gzip")).getReader();
  const parts = [];
  let size = 0;
  for (let part = await reader.read(); !part.done; part = await reader.read()) {
    size += part.value.length;
    if (size > MAX_UNPACKED_BYTES) return reader.cancel().then(() => undefined);
    parts.push(part.value);
  }
  return new Blob(parts).text();
}

/**
 * Takes only what a link may hold, and fails on anything of another type.
 * @param {any} data
 * @returns {Shared}
 */
function checked({ language, files, choice, step }) {
  const text = (/** @type {unknown} */ value) => {
    if (typeof value !== "string") throw new TypeError();
    return value;
  };
  /** @type {Shared["files"]} */
  const own = files.map((/** @type {any} */ file) => ({ name: text(file.name), text: text(file.text).replace(/\r\n?/g, "\n") }));
  const names = new Set(own.map(({ name }) => name).filter(isFileName));
  if (own.length === 0 || own.length > MAX_FILES || (own.length > 1 && names.size < own.length)) throw new TypeError();
  const kind = ["case", "input", "world"].find((name) => choice[name] !== undefined);
  return {
    language: text(language),
    files: own,
    choice: kind ? { [kind]: text(choice[kind]) } : {},
    step: Number.isSafeInteger(step) && step >= 0 ? step : undefined,
  };
}
