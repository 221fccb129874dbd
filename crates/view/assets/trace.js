// Reads a recorded run: the state at any step, and the ways from one step to another.

import { cellsOf, changedCells, queensOf, usedCorner } from "./trace_grids.js";
import { Values } from "./trace_values.js";

/** @typedef {import("./trace_values.js").Value} Value */
/** @typedef {{name: string, index: number}} Mark A variable that indexes an array, with its value. */

/**
 * @typedef {object} Grid
 * @property {string[][]} cells Without quotes. A cell with no value yet is "?".
 * @property {[number, number][]} changed Rows and columns.
 * @property {Mark[]} rows
 * @property {Mark[]} columns
 * @property {boolean} queens Whether it is drawn from a list with one column for each row.
 */

/**
 * @typedef {object} Variable
 * @property {string} name A grid inside an object is listed again, as `self.board`.
 * @property {Value} value
 * @property {boolean} changed Since the step before.
 * @property {Value | null} before
 * @property {Grid | null} grid
 * @property {Mark[]} marks For a list or a string.
 */

/** @typedef {{function: string, file: number, line: number, depth: number, variables: Variable[], returned?: Value}} Call */

/**
 * @typedef {object} State
 * @property {number} file
 * @property {number} line
 * @property {"line" | "return" | "end"} event
 * @property {number} number From 1, counting the steps of a gap.
 * @property {Call[]} stack Outermost first. Of a very deep one the middle is left out, as `depth` shows.
 * @property {Variable[]} globals
 * @property {number} printed How much of the output is there.
 * @property {number} read How much of the input has been given.
 * @property {number} frame The robot's, in its scene.
 */

/**
 * What `Trace::for_pages` in crates/trace gives.
 * @typedef {object} TraceData
 * @property {string[]} files
 * @property {string[]} notes
 * @property {{before: number, skipped: number} | null} gap
 * @property {{step: number, why: "crash" | "limit" | "output" | "bump" | "repair", text: string} | null} wrong
 * @property {number[]} lines
 * @property {number[]} callOfStep
 * @property {[number, string | null][]} returns
 * @property {Counts} printed
 * @property {Counts} read
 * @property {Counts} frames
 * @property {[name: string, file: number, caller: number, callerLine: number, variables: number[]][]} calls The first holds the globals.
 * @property {[name: string, position: number, steps: number[], changes: Change[]][]} variables
 * @property {Index[]} indexes
 * @property {import("./trace_grids.js").Queens[]} queens
 *
 * @typedef {[step: number, count: number][]} Counts
 * @typedef {null | string | [start: number, end: number, middle: string]} Change
 * @typedef {{file: number, lines: [number, number] | null, array: string, dimension: number, index: string, isWritten: boolean}} Index
 */

/**
 * One case that was run alone. crates/view/src/report/stepping.rs makes it.
 * @typedef {object} Stepping
 * @property {any} report
 * @property {import("./case_view.js").ShownCase | null} shown Null if the program did not come to its case.
 * @property {TraceData | null} trace
 */

/** @typedef {{id: number, name: string, value: Value, before: Value | null, changed: boolean}} Seen */
/** @typedef {(array: string, dimension: number) => (Mark & {isWritten: boolean})[]} Marker */

const GLOBALS = 0;
const OUTER_CALLS = 4;
const INNER_CALLS = 28;
/** So many of an array's versions tell how much of it is used. */
const SAMPLES = 12;

/** The index of the last of `length` items whose key is at most `key`, or -1. */
function lastUpTo(/** @type {number} */ length, /** @type {(index: number) => number} */ keyOf, /** @type {number} */ key) {
  let [low, high] = [0, length];
  while (low < high) {
    const middle = (low + high) >> 1;
    if (keyOf(middle) <= key) low = middle + 1;
    else high = middle;
  }
  return low - 1;
}

/** @type {(counts: Counts, step: number) => number} */
const countAt = (counts, step) => counts[lastUpTo(counts.length, (index) => counts[index][0], step)][1];

export class Trace {
  #data;
  #values;
  #returns;
  /** For each call. @type {number[]} */
  #depths = [];
  /** By a variable's index and a field's name. @type {Map<string, [number, number] | null>} */
  #corners = new Map();

  /** @param {TraceData} data */
  constructor(data) {
    this.#data = data;
    this.length = data.lines.length;
    this.files = data.files;
    this.notes = data.notes;
    this.gap = data.gap;
    this.wrong = data.wrong;
    this.#values = new Values(!/\.pyw?$/i.test(data.files[0] ?? ""));
    this.#returns = new Map(data.returns);
    data.calls.forEach(([, , caller], call) => this.#depths.push(call === GLOBALS ? 0 : this.#depths[caller] + 1));
  }

  /**
   * @param {number} step
   * @returns {State}
   */
  at(step) {
    const { lines, callOfStep, calls, printed, read, frames, gap } = this.#data;
    const globals = this.#seen(GLOBALS, step);
    /** @type {Call[]} */
    const stack = [];
    /** @type {Marker[]} */
    const markers = [];
    for (let [call, line] = [callOfStep[step], lines[step]]; call !== GLOBALS; [, , call, line] = calls[call]) {
      const depth = this.#depths[call];
      if (stack.length >= INNER_CALLS && depth > OUTER_CALLS) continue;
      const [name, file] = calls[call];
      const own = this.#seen(call, step);
      const marker = this.#marker(name, file, line, [...globals, ...own]);
      markers.push(marker);
      stack.unshift({ function: name, file, line, depth, variables: this.#variables(own, marker, markers) });
    }
    const returned = this.#returns.get(step);
    if (returned) stack[stack.length - 1].returned = this.#values.of(returned);
    return {
      file: this.#fileOf(step),
      line: lines[step],
      event: step === this.length - 1 ? "end" : this.#returns.has(step) ? "return" : "line",
      number: step + 1 + (gap && step >= gap.before ? gap.skipped : 0),
      stack,
      globals: this.#variables(globals, markers[0] ?? (() => []), markers),
      printed: countAt(printed, step),
      read: countAt(read, step),
      frame: countAt(frames, step),
    };
  }

  /** The next step that is not inside a call which this one makes. */
  over(/** @type {number} */ step, direction = 1) {
    return this.#find(step, direction, (other) => this.#depthOf(other) <= this.#depthOf(step) || other === this.length - 1);
  }

  /** The next step outside this one's call. */
  out(/** @type {number} */ step, direction = 1) {
    return this.#find(step, direction, (other) => this.#depthOf(other) < this.#depthOf(step));
  }

  /** @type {(step: number, file: number, line: number, direction?: number) => number | null} */
  toLine(step, file, line, direction = 1) {
    return this.#find(step, direction, (other) => this.#data.lines[other] === line && this.#fileOf(other) === file && this.#isLine(other));
  }

  /** The next step just before which the robot has moved or displayed. */
  toMove(/** @type {number} */ step, direction = 1) {
    const steps = this.#data.frames.slice(1).map(([at]) => at);
    return (direction > 0 ? steps.find((at) => at > step) : steps.findLast((at) => at < step)) ?? null;
  }

  /** The first step at which the robot has come to a frame of its scene. @param {number} frame */
  stepOfFrame(frame) {
    return this.#data.frames.find(([, reached]) => reached >= frame)?.[0] ?? this.length - 1;
  }

  /** How often each line of a file is seen to run. @param {number} file */
  lineCounts(file) {
    /** @type {Map<number, number>} */
    const counts = new Map();
    this.#data.lines.forEach((line, step) => {
      if (this.#fileOf(step) === file && this.#isLine(step)) counts.set(line, (counts.get(line) ?? 0) + 1);
    });
    return counts;
  }

  /** @param {number} step */
  #isLine(step) {
    return step < this.length - 1 && !this.#returns.has(step);
  }

  /** @param {number} step */
  #fileOf(step) {
    return this.#data.calls[this.#data.callOfStep[step]][1];
  }

  /** @param {number} step */
  #depthOf(step) {
    return this.#depths[this.#data.callOfStep[step]];
  }

  /** @type {(step: number, direction: number, isWanted: (step: number) => boolean) => number | null} */
  #find(step, direction, isWanted) {
    for (let other = step + direction; other >= 0 && other < this.length; other += direction) {
      if (isWanted(other)) return other;
    }
    return null;
  }

  /** A variable after one of its changes. @type {(id: number, change: number) => Value | null} */
  #valueAfter(id, change) {
    const changes = this.#data.variables[id][3];
    let first = change;
    while (Array.isArray(changes[first])) first--;
    let text = /** @type {string | null | undefined} */ (changes[first]);
    if (typeof text !== "string") return null;
    for (const patch of changes.slice(first + 1, change + 1)) {
      const [start, end, middle] = /** @type {[number, number, string]} */ (patch);
      text = text.slice(0, start) + middle + text.slice(text.length - end);
    }
    return this.#values.of(text);
  }

  /** A call's variables at a step, without those that others hide. @type {(call: number, step: number) => Seen[]} */
  #seen(call, step) {
    const { calls, variables } = this.#data;
    /** @type {Map<string, Seen>} */
    const seen = new Map();
    for (const id of [...calls[call][4]].sort((one, other) => variables[one][1] - variables[other][1])) {
      const [name, , steps] = variables[id];
      const [change, earlier] = [step, step - 1].map((at) => lastUpTo(steps.length, (index) => steps[index], at));
      const value = this.#valueAfter(id, change);
      const before = change === earlier ? value : this.#valueAfter(id, earlier);
      if (value) seen.set(name, { id, name, value, before, changed: before?.text !== value.text });
    }
    return [...seen.values()];
  }

  /** Finds the variables that index an array in one function. @type {(name: string, file: number, line: number, visible: Seen[]) => Marker} */
  #marker(name, file, line, visible) {
    const own = this.#data.indexes.filter(({ file: at, lines }) => at === file && (lines ? lines[0] <= line && line <= lines[1] : name === ""));
    return (array, dimension) => {
      const uses = own.filter((use) => use.array === array && use.dimension === dimension);
      return [...new Set(uses.map((use) => use.index))].flatMap((index) => {
        const value = visible.findLast((variable) => variable.name === index)?.value;
        const isWritten = uses.some((use) => use.index === index && use.isWritten);
        return value && /^-?\d+$/.test(value.text) ? [{ name: index, index: Number(value.text), isWritten }] : [];
      });
    };
  }

  /**
   * @param {Seen[]} seen
   * @param {Marker} marker
   * @param {Marker[]} inner Those of this call and of the calls inside it, innermost first.
   * @returns {Variable[]}
   */
  #variables(seen, marker, inner) {
    return seen.flatMap(({ id, name, value, before, changed }) => {
      const grid = this.#queens(name, value, before, marker, inner) ?? this.#grid(id, null, name, value, before, marker);
      const isIndexed = !grid && ("items" in value || value.kind === "string");
      const whole = { name, value, changed, before, grid, marks: isIndexed ? marker(name, 0) : [] };
      const grids = (value.kind === "record" ? value.fields : []).flatMap(([field, part]) => {
        const earlier = fieldOf(before, field);
        const grid = this.#grid(id, field, field, part, earlier, marker);
        return grid ? [{ name: `${name}.${field}`, value: part, changed: earlier?.text !== part.text, before: earlier, grid, marks: [] }] : [];
      });
      return [whole, ...grids];
    });
  }

  /** @type {(id: number, field: string | null, array: string, value: Value, before: Value | null, marker: Marker) => Grid | null} */
  #grid(id, field, array, value, before, marker) {
    const isIndexedTwice = this.#data.indexes.some((use) => use.array === array && use.dimension === 1);
    const whole = cellsOf(value, isIndexedTwice);
    if (whole === null) return null;
    const key = `${id} ${field}`;
    if (!this.#corners.has(key)) {
      const last = this.#data.variables[id][3].length - 1;
      const changes = new Set(Array.from({ length: SAMPLES + 1 }, (_, at) => Math.round((at * last) / SAMPLES)));
      const versions = [...changes].map((change) => this.#valueAfter(id, change)).map((version) => (field ? fieldOf(version, field) : version));
      this.#corners.set(key, usedCorner(versions.flatMap((version) => (version ? [cellsOf(version, isIndexedTwice) ?? []] : [])).filter((cells) => cells.length > 0)));
    }
    const [rows, columns] = [marker(array, 0), marker(array, 1)];
    const corner = this.#corners.get(key);
    const side = corner ? Math.max(corner[0], usedCorner([whole])?.[0] ?? 0) : Infinity;
    const cells = whole.slice(0, side).map((row) => row.slice(0, side));
    return { cells, changed: changedCells(cells, before && cellsOf(before, isIndexedTwice)), rows, columns, queens: false };
  }

  /** @type {(name: string, value: Value, before: Value | null, marker: Marker, inner: Marker[]) => Grid | null} */
  #queens(name, value, before, marker, inner) {
    const queens = this.#data.queens.find((queens) => queens.name === name);
    if (!queens) return null;
    const filled = inner.flatMap((each) => each(name, 0)).find((mark) => mark.isWritten);
    const lastRow = filled?.index ?? Infinity;
    const cells = queensOf(value, queens, lastRow);
    if (cells === null) return null;
    const rows = marker(name, 0).map(({ name, index }) => ({ name, index: index - queens.firstRow }));
    return { cells, changed: changedCells(cells, before && queensOf(before, queens, lastRow)), rows, columns: [], queens: true };
  }
}

/** @type {(value: Value | null, name: string) => Value | null} */
function fieldOf(value, name) {
  return (value?.kind === "record" && value.fields.find(([field]) => field === name)?.[1]) || null;
}
