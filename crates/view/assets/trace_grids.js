// Which values are boards, and their cells.

import { charactersOf } from "./trace_values.js";

/** @typedef {import("./trace_values.js").Value} Value */
/** @typedef {{name: string, side: number, firstRow: number, firstColumn: number}} Queens */

/** An array that is larger than this may be far larger than the part of it that is used. */
const LARGEST_UNCROPPED = 12;
const QUEEN = "Q";

/** @param {Value} value */
function cellOf(value) {
  if (value.kind === "unset") return "?";
  return value.kind === "char" || value.kind === "string" ? charactersOf(value).join("") : value.text.trim();
}

/** @param {Value} value */
function isLeaf(value) {
  return !("items" in value || "entries" in value || "fields" in value);
}

/**
 * The cells of a list of lists, or of a list of strings that are equally long. Null for all else.
 * @param {Value} value
 * @param {boolean} isIndexedTwice Whether the program takes it for a grid, whatever its rows' lengths.
 * @returns {string[][] | null}
 */
export function cellsOf(value, isIndexedTwice) {
  if (value.kind !== "list" || value.items.length === 0) return null;
  /** @type {string[][]} */
  const rows = [];
  for (const row of value.items) {
    if (row.kind === "string") rows.push(charactersOf(row));
    else if ((row.kind === "list" || (row.kind === "tuple" && isIndexedTwice)) && row.items.every(isLeaf)) rows.push(row.items.map(cellOf));
    else if (row.kind === "unset" || /^(null|NULL|nullptr)$/.test(row.text)) rows.push([]);
    else return null;
  }
  const widths = new Set(rows.map((row) => row.length).filter((width) => width > 0));
  const [width] = widths;
  const isWords = value.items.every((row) => row.kind !== "list");
  const isEven = widths.size === 1 && (!isWords || (width > 1 && rows.length > 1));
  if (widths.size === 0 || (isWords && !isEven && !isIndexedTwice)) return null;
  const widest = Math.max(...widths);
  return rows.map((row) => [...row, ...Array(widest - row.length).fill("")]);
}

/**
 * How many rows and columns hold more than the array's last cell does, in any of its versions.
 * Null unless the array is large, and is used only in a corner.
 * @param {string[][][]} versions
 * @returns {[number, number] | null}
 */
export function usedCorner(versions) {
  let [rows, columns] = [1, 1];
  let isLarge = false;
  for (const cells of versions) {
    const unused = cells.at(-1)?.at(-1);
    isLarge ||= Math.max(cells.length, cells[0].length) > LARGEST_UNCROPPED || unused === "?" || unused === "";
    cells.forEach((row, y) => {
      const x = row.findLastIndex((cell) => cell !== unused && cell !== "" && cell !== "?");
      if (x >= 0) [rows, columns] = [Math.max(rows, y + 1), Math.max(columns, x + 1)];
    });
  }
  const [height, width] = [versions[0]?.length ?? 0, versions[0]?.[0].length ?? 0];
  const side = Math.max(rows, columns);
  const isCorner = isLarge && side > 1 && side < Math.min(height, width);
  return isCorner ? [side, side] : null;
}

/**
 * The board of a list that has a queen's column for each row.
 * @param {Value} value
 * @param {Queens} queens
 * @param {number} lastRow The index past which the list holds only what earlier tries left.
 */
export function queensOf(value, { side, firstRow, firstColumn }, lastRow) {
  if (!("items" in value)) return null;
  return Array.from({ length: side }, (_, row) => {
    const item = row + firstRow <= lastRow ? value.items[row + firstRow] : undefined;
    const column = item?.kind === "number" ? Number(item.text) - firstColumn : -1;
    return Array.from({ length: side }, (_, at) => (at === column ? QUEEN : ""));
  });
}

/**
 * @param {string[][]} cells
 * @param {string[][] | null} before
 * @returns {[number, number][]}
 */
export function changedCells(cells, before) {
  /** @type {[number, number][]} */
  const changed = [];
  cells.forEach((row, y) => row.forEach((cell, x) => before && before[y]?.[x] !== cell && changed.push([y, x])));
  return changed;
}
