import { MESSAGES } from "./messages.js";

const CATALOGUE_LOCALE = "en";

/**
 * The catalogue's message `id`, in words. It is text, never markup.
 * @param {string} id Begins with `script-`.
 * @param {Record<string, string | number | boolean>} [values]
 * @returns {string}
 */
export function say(id, values = {}) {
  /** @type {(part: import("./messages.js").MessagePart) => string} */
  const word = (part) => {
    if (typeof part === "string") return part;
    if ("name" in part) return part.grouped ? values[part.name].toLocaleString(CATALOGUE_LOCALE) : String(values[part.name]);
    const value = values[part.by];
    const form = typeof value === "number" ? new Intl.PluralRules(CATALOGUE_LOCALE).select(value) : "*";
    const key = [String(value), form].find((key) => Object.hasOwn(part.variants, key)) ?? "*";
    return part.variants[key].map(word).join("");
  };
  return MESSAGES[id].map(word).join("");
}
