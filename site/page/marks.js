// What a report says about places in the program, as the editor shows it.

import { say } from "../../crates/view/assets/say.js";
import { showPane } from "./panes.js";

/**
 * Lines and columns count from 1, columns in characters. Without a column, the whole line is meant.
 * @typedef {{line: number, column?: number, end_line?: number, end_column?: number}} Span
 */

/**
 * @typedef {object} Mark
 * @property {string} file
 * @property {Span} span
 * @property {string} message
 * @property {"error" | "warning"} severity
 * @property {string | null} [rule] The id of the rule that found it.
 * @property {string | null} [step] The step of the help that it belongs to.
 */

/**
 * @param {Mark} mark
 * @param {import("@codemirror/state").Text} text Its file's.
 * @returns {import("@codemirror/lint").Diagnostic}
 */
export function diagnosticOf({ span, message, severity, rule }, text) {
  const lineOf = (/** @type {number} */ number) => text.line(Math.max(1, Math.min(number, text.lines)));
  const first = lineOf(span.line);
  const last = lineOf(span.end_line ?? span.line);
  const from = span.column ? positionOf(first, span.column) : first.to - first.text.trimStart().length;
  const to = span.end_column ? positionOf(last, span.end_column) : last.to;
  const explanation = rule && document.querySelector(`#judged details[data-rule="${CSS.escape(rule)}"]`);
  const actions = explanation instanceof HTMLDetailsElement ? [{ name: say("script-editor-explain"), apply: () => reveal(explanation) }] : [];
  return { from, to: Math.max(from, to), message, severity, actions };
}

/** @param {HTMLDetailsElement} explanation A rule's, in the report. */
function reveal(explanation) {
  showPane("result");
  explanation.open = true;
  explanation.querySelector("summary")?.focus({ preventScroll: true });
  explanation.scrollIntoView({ block: "nearest" });
}

/**
 * @param {import("@codemirror/state").Line} line
 * @param {number} column A character may take two of the editor's positions.
 */
function positionOf(line, column) {
  return line.from + [...line.text].slice(0, column - 1).join("").length;
}
