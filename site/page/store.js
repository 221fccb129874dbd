// The browser's storage. What it refuses is held in memory, and the page says so.

/** Later releases read what is stored under this prefix, so no format under it may change. */
const PREFIX = "gridlab/1/";

/** What the browser would not take. @type {Map<string, string>} */
const unsaved = new Map();

/**
 * @param {string} key
 * @returns {any} Undefined if there is nothing, or if it is damaged.
 */
export function read(key) {
  try {
    return JSON.parse(unsaved.get(key) ?? localStorage.getItem(PREFIX + key) ?? "") ?? undefined;
  } catch {
    return undefined;
  }
}

/**
 * @param {string} key
 * @param {unknown} value
 */
export function write(key, value) {
  unsaved.set(key, JSON.stringify(value));
  saveAll();
}

/** @param {string} key */
export function remove(key) {
  unsaved.delete(key);
  if (storedKeys().includes(key)) localStorage.removeItem(PREFIX + key);
  saveAll();
}

/** @param {string} start */
export function keysFrom(start) {
  return [...new Set([...storedKeys(), ...unsaved.keys()])].filter((key) => key.startsWith(start));
}

/** @param {string} key */
export function isSaved(key) {
  return !unsaved.has(key);
}

/** @param {(key: string) => void} listener Told of each key that another tab changes. */
export function onChangeElsewhere(listener) {
  window.addEventListener("storage", ({ key }) => key?.startsWith(PREFIX) && listener(key.slice(PREFIX.length)));
}

function storedKeys() {
  try {
    const ours = Object.keys(localStorage).filter((key) => key.startsWith(PREFIX));
    return ours.map((key) => key.slice(PREFIX.length));
  } catch {
    return [];
  }
}

function saveAll() {
  let isFull = false;
  for (const [key, text] of unsaved) {
    try {
      localStorage.setItem(PREFIX + key, text);
      unsaved.delete(key);
    } catch (error) {
      isFull ||= error instanceof DOMException && error.name === "QuotaExceededError";
    }
  }
  document.getElementById("storage-full")?.toggleAttribute("hidden", !isFull);
  document.getElementById("storage-refused")?.toggleAttribute("hidden", isFull || unsaved.size === 0);
}
