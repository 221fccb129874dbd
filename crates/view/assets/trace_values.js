// A recorded value's text, taken apart. crates/trace/src/log.rs describes that text.

/**
 * `text` is the whole value on one line, as its language writes it. `more` items are left out.
 * @typedef {{kind: "number" | "bool" | "char" | "string" | "unset" | "other", text: string}} Leaf
 * @typedef {{kind: "list" | "tuple" | "set", text: string, items: Value[], more: number}} Items
 * @typedef {{kind: "map", text: string, entries: [Value, Value][], more: number}} Entries
 * @typedef {{kind: "record", text: string, type: string, fields: [string, Value][]}} Fields
 * @typedef {Leaf | Items | Entries | Fields} Value
 */

/** @type {Record<string, string>} */
const CLOSERS = { "[": "]", "(": ")", "{": "}" };
const STRING = /b?(?:"(?:[^"\\]|\\.)*"?|'(?:[^'\\]|\\.)*'?)(?:\.\.\.)?/y;
const OPENING = /([\p{L}_][\p{L}\p{N}_$]*)? ?([[({])/uy;
const WORD = /<[^>]*>|(?:[^,:=\])}]|[:=](?<=::|\.\.=)|:(?=:))+/y;
const MORE = /^\.\.\.\+(\d+)$/;
const NUMBER = /^-?(\d[\d.]*(e[-+]?\d+)?|inf|nan|infinity)$/i;
const MOST_DEPTH = 60;
/** Of the texts whose values are kept. */
const MOST_KEPT_CHARACTERS = 4 << 20;

/** Reads values. Equal texts give the same object, for as long as it is kept. */
export class Values {
  /** @type {Map<string, Value>} */
  #known = new Map();
  #kept = 0;
  #text = "";
  #at = 0;
  #hasChars;

  /** @param {boolean} hasChars Whether single quotes hold a character, not a string. */
  constructor(hasChars) {
    this.#hasChars = hasChars;
  }

  /** @param {string} text */
  of(text) {
    if (this.#kept > MOST_KEPT_CHARACTERS) {
      this.#known.clear();
      this.#kept = 0;
    }
    this.#text = text;
    this.#at = 0;
    const value = this.#known.get(text) ?? this.#value(0);
    if (this.#known.has(text) || this.#at === text.length) return value;
    return this.#shared(text, { kind: "other", text });
  }

  /** @type {(text: string, value: Value) => Value} */
  #shared = (text, value) => {
    const known = this.#known.get(text);
    if (known) return known;
    this.#kept += text.length + 20;
    this.#known.set(text, value);
    return value;
  };

  /** @param {RegExp} pattern */
  #take(pattern) {
    pattern.lastIndex = this.#at;
    const found = pattern.exec(this.#text);
    if (found) this.#at = pattern.lastIndex;
    return found;
  }

  /** @param {string} sign */
  #skip(sign) {
    const isThere = this.#text.startsWith(sign, this.#at);
    if (isThere) this.#at += sign.length;
    return isThere;
  }

  /**
   * @param {number} depth
   * @returns {Value}
   */
  #value(depth) {
    const start = this.#at;
    this.#skip("-> ");
    const value = this.#target(depth);
    const text = this.#text.slice(start, this.#at);
    return this.#shared(text, { ...value, text: text === "?" ? "" : text });
  }

  /**
   * @param {number} depth
   * @returns {Value}
   */
  #target(depth) {
    const quoted = this.#take(STRING)?.[0];
    if (quoted) return { kind: this.#hasChars && quoted.startsWith("'") ? "char" : "string", text: "" };
    const opening = depth < MOST_DEPTH && this.#take(OPENING);
    if (opening) return this.#container(opening[1] ?? "", opening[2], depth);
    const word = this.#take(WORD)?.[0].trim() ?? "";
    if (word === "?") return { kind: "unset", text: "" };
    if (/^(true|false)$/i.test(word)) return { kind: "bool", text: "" };
    return { kind: NUMBER.test(word) ? "number" : "other", text: "" };
  }

  /** @type {(type: string, bracket: string, depth: number) => Value} */
  #container = (type, bracket, depth) => {
    /** @type {[Value | null, Value][]} */
    const parts = [];
    let more = 0;
    this.#skip(" ");
    while (this.#at < this.#text.length && !this.#skip(CLOSERS[bracket])) {
      const start = this.#at;
      const first = this.#value(depth + 1);
      const leftOut = MORE.exec(first.text.trim());
      if (leftOut) more = Number(leftOut[1]);
      else parts.push(this.#skip(": ") || this.#skip("=") ? [first, this.#value(depth + 1)] : [null, first]);
      this.#skip(",");
      this.#skip(" ");
      if (this.#at === start) break;
    }
    const items = parts.map(([, item]) => item);
    const hasKeys = parts.some(([key]) => key !== null);
    if (type === "deque" && items.length === 1) return items[0];
    if (type === "set" && items.length === 0) return { kind: "set", text: "", items, more };
    if (type === "range") return { kind: "other", text: "" };
    if (type !== "") {
      return { kind: "record", text: "", type, fields: parts.map(([key, item], index) => [key?.text ?? String(index), item]) };
    }
    if (hasKeys) return { kind: "map", text: "", entries: parts.map(([key, item]) => [key ?? item, item]), more };
    return { kind: bracket === "[" ? "list" : bracket === "(" ? "tuple" : "set", text: "", items, more };
  };
}

/** The characters of a string or a character, without its quotes. An escape counts as one. @param {Value} value */
export function charactersOf({ text }) {
  const inside = text.replace(/^(-> )?b?["']|["'](\.\.\.)?$/g, "");
  const characters = inside.match(/\\(?:x\w\w|u\{\w+\}|u\w{4}|.)|./gu) ?? [];
  return characters.map((character) => character.replace(/^\\(["'\\])$/, "$1"));
}
