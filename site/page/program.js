// A program is its files, the main one first.

/** @typedef {{name: string, text: string}} SourceFile */

/** A file's name, perhaps in folders, that every system can unpack. */
const FILE_NAME = /^([\p{L}\p{N}_][\p{L}\p{N}_.+-]*\/)*[\p{L}\p{N}_][\p{L}\p{N}_.+-]*\.[\p{L}+]+$/u;

/** @param {string} name */
export const isFileName = (name) => FILE_NAME.test(name);

/**
 * A lone file's name is the exercise's choice, and no part of the program.
 * @param {SourceFile[]} one
 * @param {SourceFile[]} other
 */
export function isSameProgram(one, other) {
  if (one.length !== other.length) return false;
  return one.every(({ name, text }, index) => text === other[index].text && (one.length === 1 || name === other[index].name));
}

/**
 * The one replacement that turns `before` into `after`, and leaves the most at both ends.
 * @param {string} before
 * @param {string} after
 */
export function difference(before, after) {
  const shorter = Math.min(before.length, after.length);
  let start = 0;
  while (start < shorter && before[start] === after[start]) start++;
  let end = 0;
  while (start + end < shorter && before.at(-1 - end) === after.at(-1 - end)) end++;
  return { from: start, to: before.length - end, insert: after.slice(start, after.length - end) };
}
