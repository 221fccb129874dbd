// A variable's value as a picture: a row of cells, a grid, or a table of its parts.

import { make } from "./make.js";
import { say } from "./say.js";

/** @typedef {import("./trace.js").Value} Value */
/** @typedef {import("./trace.js").Variable} Variable */
/** @typedef {{name: string, index: number}} Pointer A variable that indexes a list or a grid. */

/** Deeper parts are shown as text. */
const MAX_NESTING = 3;
/** A list with a longer item has a line for each. */
const MAX_CELL_LENGTH = 8;
/** What a board holds where nothing stands. It is drawn faintly, so that the rest stands out. */
const EMPTY_CELLS = new Set(["", " ", "?", ".", "-", "_", "0", "false", "False", "None", "null"]);
/** @type {Record<string, string | undefined>} */
const SHORT_CELLS = { true: "T", True: "T", false: "F", False: "F" };

/** @param {Value} value On one line. */
export function valueText(value) {
  return value.kind === "unset" ? say("script-stepper-unset") : value.text;
}

/** @param {Value} value Whether it has no parts to draw. */
export function isSimple(value) {
  if ("items" in value) return value.kind !== "list" || value.items.length === 0;
  return "entries" in value ? value.entries.length === 0 : !("fields" in value);
}

/** @param {Variable} variable */
export function drawVariable({ name, value, changed, before, grid, marks }) {
  const was = changed ? (before ?? undefined) : undefined;
  const shown = make("dd");
  if (grid) shown.append(drawGrid(name, grid));
  const cells = marks.length > 0 ? asLetters(value) : undefined;
  if (cells) shown.append(drawValue(cells, was && asLetters(was), marks, 0));
  else if (!grid || grid.queens) shown.append(drawValue(value, was, marks, 0));
  if (was && !cells && isSimple(value) && was.kind !== "unset") shown.append(make("span.was", say("script-stepper-was", { value: was.text })));
  const row = make("div.variable", make("dt", name), shown);
  row.classList.toggle("changed", changed);
  row.classList.toggle("whole", Boolean(grid));
  if (changed) shown.append(make("span.spoken", say("script-stepper-changed")));
  return row;
}

/**
 * A string that a variable points into, as a list of its characters. One with escapes stays as it is.
 * @param {Value} value
 * @returns {Value | undefined}
 */
function asLetters({ kind, text }) {
  const inner = kind === "string" ? /^(["'])([^\\]{1,60})\1$/.exec(text)?.[2] : undefined;
  return inner ? { kind: "list", text, items: [...inner].map((letter) => ({ kind: "char", text: letter })), more: 0 } : undefined;
}

/**
 * @param {Value} value
 * @param {Value | undefined} was What it was a step ago, if that differs.
 * @param {Pointer[]} pointers
 * @param {number} depth
 * @returns {HTMLElement}
 */
function drawValue(value, was, pointers, depth) {
  if (isSimple(value) || depth >= MAX_NESTING) return make(value.kind === "unset" ? "em.unset" : "code", valueText(value));
  const parts = partsOf(value);
  const earlier = new Map(was ? partsOf(was) : []);
  const isRow = "items" in value && value.items.every((item) => isSimple(item) && item.text.length <= MAX_CELL_LENGTH);
  const drawn = parts.map(([key, part], index) => {
    const isChanged = was !== undefined && earlier.get(key)?.text !== part.text;
    const shown = isRow ? make("code", part.kind === "unset" ? "?" : part.text) : drawValue(part, isChanged ? earlier.get(key) : undefined, [], depth + 1);
    if (part.kind === "unset") shown.title = valueText(part);
    const item = make("li", label("span.key", key, pointers.filter((pointer) => pointer.index === index)), shown);
    item.classList.toggle("changed", isChanged);
    return item;
  });
  const more = "more" in value ? value.more : 0;
  if (more > 0) drawn.push(make("li.more", say("script-stepper-more-items", { count: more })));
  const outside = pointers.filter(({ index }) => index < 0 || index >= parts.length + more);
  return make("div", make(isRow ? "ol.strip" : "ol.parts", ...drawn), ...outside.map(drawOutside));
}

/**
 * @param {Value} value
 * @returns {[string, Value][]} Each part, after its index, key or field's name.
 */
export function partsOf(value) {
  if ("items" in value) return value.items.map((item, index) => [`${index}`, item]);
  if ("entries" in value) return value.entries.map(([key, part]) => [key.text, part]);
  return "fields" in value ? value.fields : [];
}

/**
 * An index, with the names of the variables that point at it.
 * @param {string} tag
 * @param {string} key
 * @param {Pointer[]} pointers
 */
function label(tag, key, pointers) {
  const made = make(tag, key);
  if (pointers.length > 0) made.append(make("b.pointer", pointers.map(({ name }) => name).join(" ")));
  return made;
}

/** @param {Pointer} pointer */
function drawOutside({ name, index }) {
  return make("p.outside", say("script-stepper-outside", { name, index }));
}

/**
 * @param {string} name
 * @param {NonNullable<Variable["grid"]>} grid
 */
function drawGrid(name, { cells, changed, rows, columns, queens }) {
  const width = Math.max(...cells.map((row) => row.length));
  const changedCells = new Set(changed.map(String));
  const at = (/** @type {Pointer[]} */ pointers, /** @type {number} */ index) => pointers.filter((pointer) => pointer.index === index);
  const heading = (/** @type {Pointer[]} */ pointers, /** @type {number} */ index, /** @type {string} */ scope) => {
    return Object.assign(label("th", `${index}`, at(pointers, index)), { scope });
  };
  const isPointedColumn = Array.from({ length: width }, (_, column) => at(columns, column).length > 0);
  const lines = cells.map((texts, row) => {
    const isPointedRow = at(rows, row).length > 0;
    const drawn = texts.map((text, column) => {
      const cell = make("td", SHORT_CELLS[text] ?? text);
      if (EMPTY_CELLS.has(text)) cell.classList.add("empty");
      if (changedCells.has(`${row},${column}`)) cell.classList.add("changed");
      if (isPointedRow || isPointedColumn[column]) cell.classList.add(isPointedRow && isPointedColumn[column] ? "target" : "crossed");
      return cell;
    });
    return make("tr", heading(rows, row, "row"), ...drawn);
  });
  const top = make("tr", make("td.corner"), ...isPointedColumn.map((_, column) => heading(columns, column, "col")));
  const table = make(queens ? "table.matrix.chequered" : "table.matrix", make("thead", top), make("tbody", ...lines));
  table.setAttribute("aria-label", name);
  table.style.setProperty("--columns", `${width}`);
  const outside = [...rows.filter(({ index }) => index < 0 || index >= cells.length), ...columns.filter(({ index }) => index < 0 || index >= width)];
  return make("div", table, ...outside.map(drawOutside));
}
