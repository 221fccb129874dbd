// `localStorage`, which a browser may refuse, and a course site may clear.

/**
 * @param {string} prefix
 * @returns {[string, string][]} Each key that has it, without it, and its text.
 */
export function entriesFrom(prefix) {
  try {
    const entries = Object.entries(localStorage).filter(([key]) => key.startsWith(prefix));
    return entries.map(([key, text]) => [key.slice(prefix.length), text]);
  } catch {
    return [];
  }
}

/**
 * @param {string} key
 * @param {unknown} value Undefined removes it, and so does a value for which there is no room.
 */
export function set(key, value) {
  try {
    localStorage.removeItem(key);
    if (value !== undefined) localStorage.setItem(key, JSON.stringify(value));
  } catch {
    // Nothing is kept only here.
  }
}

/**
 * @param {string} text
 * @returns {any} Undefined if it is damaged.
 */
export function parse(text) {
  try {
    return JSON.parse(text) ?? undefined;
  } catch {
    return undefined;
  }
}
