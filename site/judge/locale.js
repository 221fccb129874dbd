// The site's locales. Each is downloaded only when it is used.

import { download, downloadNames } from "./download.js";
import { knowTranslations } from "./messages.js";
import { unpackBytes } from "./unpack.js";

/** @typedef {import("./messages.js").Translation & {pages: Record<string, string>}} Packed */

function translatedTags() {
  return downloadNames().flatMap((name) => name.match(/(?<=^locale-).+/) ?? []);
}

/**
 * The site's locale for a name such as `es-PR`, or undefined if it has none.
 * @param {string} name
 */
export function closestLocale(name) {
  const parts = name.split(/[.@]/)[0].toLowerCase().split(/[-_]/);
  const tags = parts.map((_, dropped) => parts.slice(0, parts.length - dropped).join("-"));
  return tags.find((tag) => tag === "en" || translatedTags().includes(tag));
}

/** The first that the site has of the languages that the browser's user reads. */
export function browserLocale() {
  return navigator.languages.map(closestLocale).find(Boolean) ?? "en";
}

/**
 * @param {string} name
 * @returns {Promise<Packed | null>} Nothing for English, which an unknown locale gets too.
 */
export async function fetchLocale(name) {
  const tag = closestLocale(name) ?? "en";
  if (tag === "en") return null;
  const [file] = await download([`locale-${tag}`]);
  return JSON.parse(new TextDecoder().decode(await unpackBytes(file)));
}

/** Lets the workers that start from now on know every locale. A class's reports are kept in each. */
export async function learnEveryLocale() {
  const all = await Promise.all(translatedTags().map(fetchLocale));
  knowTranslations(all.flatMap((packed) => (packed ? [{ tag: packed.tag, messages: {}, files: packed.files }] : [])));
}
