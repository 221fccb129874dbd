// What is said of a step: in the code, under it, and to a screen reader.

import { say } from "./say.js";
import { isSimple, partsOf, valueText } from "./values.js";

/** @typedef {import("./trace.js").State} TraceStep */
/** @typedef {import("./trace.js").Value} Value */

const MAX_NOTE_LENGTH = 28;
/** A string, a character or the start of a comment; or else a name. */
const CODE_WORD = /"(?:\\.|[^"\\])*"|'(?:\\.|[^'\\])*'|#.*|([\p{L}_][\p{L}\p{N}_]*)/gu;

/**
 * The variables that one call can see.
 * @param {TraceStep} step
 * @param {number} depth
 */
export function variablesAt({ stack, globals }, depth) {
  const own = stack[depth]?.variables ?? [];
  return [...own, ...globals.filter(({ name }) => !own.some((local) => local.name === name))];
}

/** @param {{name: string, value: Value}} variable */
function shortValue({ value }) {
  const text = valueText(value);
  return text.length > MAX_NOTE_LENGTH ? `${text.slice(0, MAX_NOTE_LENGTH - 1)}…` : text;
}

/** @param {{name: string, value: Value}} variable */
function nameAndValue(variable) {
  const { name } = variable;
  return variable.value.kind === "unset" ? say("script-stepper-name-unset", { name }) : `${name} = ${shortValue(variable)}`;
}

/**
 * The values of the variables that a line names.
 * @param {string} text
 * @param {TraceStep} step
 * @param {number} depth
 */
export function valuesOnLine(text, step, depth) {
  const variables = variablesAt(step, depth);
  const names = new Set([...text.matchAll(CODE_WORD)].map((match) => match[1]));
  const named = [...names].flatMap((name) => variables.find((variable) => variable.name === name) ?? []);
  // The end of a long line is cut off, so the short values go first.
  const shown = named.filter(({ grid }) => !grid).sort((one, other) => Number(isSimple(other.value)) - Number(isSimple(one.value)));
  return shown.map(nameAndValue).join(",  ");
}

/** @param {TraceStep} step The new values of what has just changed. */
export function changesAt(step) {
  const changed = variablesAt(step, step.stack.length - 1).filter((variable) => variable.changed);
  return changed.map(({ name, value, before }) => nameAndValue(changedPart(name, value, before))).join(",  ");
}

/**
 * The smallest part of a value that holds all its change, such as `board[2][0]`.
 * @param {string} name
 * @param {Value} value
 * @param {Value | null | undefined} before
 * @returns {{name: string, value: Value}}
 */
function changedPart(name, value, before) {
  const parts = isSimple(value) ? [] : partsOf(value);
  const earlier = new Map(before ? partsOf(before) : []);
  const changed = parts.filter(([key, part]) => earlier.get(key)?.text !== part.text);
  if (changed.length !== 1 || parts.length !== earlier.size) return { name, value };
  const [[key, part]] = changed;
  return changedPart(value.kind === "record" ? `${name}.${key}` : `${name}[${key}]`, part, earlier.get(key));
}

/**
 * What happens at a step, in sentences.
 * @param {import("./trace.js").Trace} trace
 * @param {number} position
 * @param {TraceStep} step
 * @param {string | undefined} act What the robot has just done.
 */
export function captionAt(trace, position, step, act) {
  const call = step.stack.at(-1);
  const sentences = [];
  if (trace.gap?.before === position) sentences.push(say("script-stepper-gap", { count: trace.gap.skipped }));
  if (trace.wrong?.step === position) return [...sentences, trace.wrong.text].join(" ");
  if (step.event === "end") return sentences.join(" ");
  if (act) sentences.push(act);
  if (step.event !== "return" || !call) sentences.push(say("script-stepper-next-line", { line: step.line }));
  else if (call.returned) sentences.push(say("script-stepper-returns", { name: call.function, value: valueText(call.returned) }));
  else sentences.push(say("script-stepper-call-ends", { name: call.function }));
  return sentences.join(" ");
}
