// Reading and editing WebAssembly's binary format, as far as gridlab needs.

export const Section = { CUSTOM: 0, TYPE: 1, IMPORT: 2, FUNCTION: 3, MEMORY: 5, GLOBAL: 6, EXPORT: 7, CODE: 10 };
const HEADER_BYTES = 8;
const GLOBAL_EXPORT = 3;

export class Reader {
  /**
   * @param {Uint8Array} bytes
   * @param {number} at
   */
  constructor(bytes, at) {
    this.bytes = bytes;
    this.at = at;
  }

  number() {
    let value = 0;
    for (let scale = 1; ; scale *= 128) {
      const byte = this.bytes[this.at++];
      value += (byte & 127) * scale;
      if (!(byte & 128)) return value;
    }
  }

  /** @param {number} count */
  skipNumbers(count) {
    for (let left = count; left > 0; left--) this.number();
  }

  /**
   * @template T
   * @param {() => T} readItem
   */
  list(readItem) {
    return Array.from({ length: this.number() }, readItem);
  }
}

/** In five bytes, so that a size can be written before it is known. @param {number} value */
export function padded(value) {
  return [0, 7, 14, 21, 28].map((shift) => ((value >>> shift) & 127) | (shift < 28 ? 128 : 0));
}

/** @param {Uint8Array} wasm */
export function sections(wasm) {
  const reader = new Reader(wasm, HEADER_BYTES);
  const found = [];
  while (reader.at < wasm.length) {
    const header = reader.at;
    const id = reader.number();
    const size = reader.number();
    found.push({ id, header, start: reader.at, end: reader.at + size });
    reader.at += size;
  }
  return found;
}

/**
 * @param {Uint8Array} wasm
 * @param {number} id Of a section that it has.
 */
export function sectionOf(wasm, id) {
  return sections(wasm).filter((section) => section.id === id)[0];
}

/**
 * An item of the section of exports.
 * @param {string} name
 * @param {number} index
 */
export function globalExport(name, index) {
  return [name.length, ...new TextEncoder().encode(name), GLOBAL_EXPORT, ...padded(index)];
}

/** @typedef {{from: number, to: number, bytes: number[] | Uint8Array}} Edit Replaces the bytes from `from` up to `to`. */

/** @param {Edit[]} edits */
export function growth(edits) {
  return edits.reduce((sum, edit) => sum + edit.bytes.length - (edit.to - edit.from), 0);
}

/**
 * @param {Uint8Array} old
 * @param {Edit[]} edits
 */
export function apply(old, edits) {
  const edited = new Uint8Array(old.length + growth(edits));
  let read = 0;
  let written = 0;
  for (const { from, to, bytes } of edits) {
    edited.set(old.subarray(read, from), written);
    written += from - read;
    edited.set(bytes, written);
    written += bytes.length;
    read = to;
  }
  edited.set(old.subarray(read), written);
  return edited;
}

/**
 * Adds items to a section that is a list.
 * @param {Uint8Array} wasm
 * @param {ReturnType<typeof sections>[number]} section
 * @param {number[][]} items
 * @returns {Edit[]}
 */
export function append(wasm, { header, start, end }, items) {
  const reader = new Reader(wasm, start);
  const count = padded(reader.number() + items.length);
  const size = padded(count.length + end - reader.at + items.flat().length);
  return [{ from: header + 1, to: reader.at, bytes: [...size, ...count] }, { from: end, to: end, bytes: items.flat() }];
}

/**
 * @param {number} offset
 * @param {Edit[]} edits
 */
export function offsetBefore(offset, edits) {
  let shift = 0;
  for (const { from, to, bytes } of edits) {
    if (offset < from + shift) break;
    if (offset < from + shift + bytes.length) return to;
    shift += bytes.length - (to - from);
  }
  return offset - shift;
}
