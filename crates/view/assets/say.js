import { LOCALE, MESSAGES } from "./messages.js";

/** A whole number with its thousands marked. @param {number | string} number */
export function grouped(number) {
  return String(number).replace(/\B(?=(\d{3})+$)/g, say("script-thousands"));
}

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
    if ("name" in part) return part.grouped ? grouped(String(values[part.name])) : String(values[part.name]);
    const value = values[part.by];
    const form = typeof value === "number" ? new Intl.PluralRules(LOCALE).select(value) : "*";
    const key = [String(value), form].find((key) => Object.hasOwn(part.variants, key)) ?? "*";
    return part.variants[key].map(word).join("");
  };
  return MESSAGES[id].map(word).join("");
}
