// A download for each locale but English: its folder, the scripts' messages, and every page.

import { readdirSync } from "node:fs";
import path from "node:path";

import { Core } from "../judge/core.js";
import { ROOT, readAll } from "./files.js";
import { ICON } from "./pages.js";

const FOLDER = "crates/messages/locales";

/**
 * Each as the `locale` call of crates/wasm takes it.
 * @param {string[]} others The folders of locales that are not built in.
 */
export function translations(others) {
  const builtIn = readdirSync(path.join(ROOT, FOLDER)).filter((tag) => tag !== "en");
  return [...builtIn.map((tag) => `${FOLDER}/${tag}`), ...others].map((folder) => {
    const files = readAll(folder).map(([name, bytes]) => [name, bytes.toString()]);
    return { tag: path.basename(folder), files: Object.fromEntries(files) };
  });
}

/**
 * A judge that speaks `tag`, and whose pages offer all of `known`.
 * @param {WebAssembly.Module} module crates/wasm.
 * @param {ReturnType<typeof translations>} known
 * @param {string} tag
 */
export function coreIn(module, known, tag) {
  const setup = known.map((other) => ({ op: "locale", ...other, choose: other.tag === tag }));
  return new Core(module, Error, setup);
}

/**
 * What site/judge/locale.js fetches. A page is known by the class of its body, whatever its address.
 * @param {WebAssembly.Module} module
 * @param {ReturnType<typeof translations>} known
 * @param {ReturnType<typeof translations>[number]} translation
 */
export function packLocale(module, known, translation) {
  const core = coreIn(module, known, translation.tag);
  const messages = core.call({ op: "messages" }, new Uint8Array(), {});
  /** @type {Record<string, string>} */
  const documents = core.call({ op: "page", ask: "documents", bundle: { icon: ICON } }, new Uint8Array(), {});
  const pages = Object.fromEntries(Object.values(documents).map((html) => [html.match(/<body class="([^"]*)"/)?.[1], html]));
  return new TextEncoder().encode(JSON.stringify({ ...translation, messages, pages }));
}
