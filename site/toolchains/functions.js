// The functions of a WebAssembly program, and how code is inserted in one.

import { Reader, Section, apply, growth, padded, sectionOf } from "./binary.js";

/** @typedef {import("./binary.js").Edit} Edit */

/**
 * @typedef {object} Body
 * @property {Reader} reader At its first instruction.
 * @property {number} header Where its size is written.
 * @property {number} groups How many groups of locals it declares.
 * @property {number} groupsStart
 * @property {number} locals How many it has, with its parameters.
 * @property {number} start Its first instruction.
 * @property {number} end
 */

/**
 * @param {Uint8Array} wasm
 * @returns {Body[]}
 */
export function functions(wasm) {
  const [types, declared, code] = [Section.TYPE, Section.FUNCTION, Section.CODE].map((id) => sectionOf(wasm, id));
  const reader = new Reader(wasm, types.start);
  const numbers = () => reader.list(() => reader.number());
  const parameterCounts = reader.list(() => {
    reader.at++;
    const parameters = numbers();
    numbers();
    return parameters.length;
  });
  reader.at = declared.start;
  const typeIndexes = numbers();
  reader.at = code.start;
  reader.number();
  return typeIndexes.map((type) => readBody(reader, parameterCounts[type]));
}

/**
 * @param {Reader} reader At a function's size. It is left at the next one's.
 * @param {number} parameters
 * @returns {Body}
 */
function readBody(reader, parameters) {
  const header = reader.at;
  const size = reader.number();
  const end = reader.at + size;
  const groups = reader.number();
  const groupsStart = reader.at;
  let locals = parameters;
  for (let group = 0; group < groups; group++) {
    locals += reader.number();
    reader.at++;
  }
  const start = reader.at;
  reader.at = end;
  return { reader: new Reader(reader.bytes, start), header, groups, groupsStart, locals, start, end };
}

/**
 * The `insertions`, after the edit that gives the function room for them.
 * @param {Body} body
 * @param {Edit[]} insertions In order. The first is at its start, and begins with one more group of locals.
 * @returns {Edit[]}
 */
export function resized({ header, groups, groupsStart, end }, insertions) {
  const newGroups = padded(groups + 1);
  const newSize = newGroups.length + end - groupsStart + growth(insertions);
  return [{ from: header, to: groupsStart, bytes: padded(newSize).concat(newGroups) }, ...insertions];
}

/**
 * The `edits` of one function, after the edit that gives it room for them.
 * @param {Uint8Array} wasm
 * @param {number} header Where its size is written.
 * @param {Edit[]} edits
 * @returns {Edit[]}
 */
export function withSize(wasm, header, edits) {
  const reader = new Reader(wasm, header);
  const size = reader.number() + growth(edits);
  return [{ from: header, to: reader.at, bytes: padded(size) }, ...edits];
}

/**
 * @param {Uint8Array} wasm
 * @param {Edit[]} edits Of its functions.
 */
export function withCode(wasm, edits) {
  const { header, start, end } = sectionOf(wasm, Section.CODE);
  return apply(wasm, [{ from: header + 1, to: start, bytes: padded(end - start + growth(edits)) }, ...edits]);
}
