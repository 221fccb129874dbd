import { part } from "./board.js";
import { make, scrollWithin, updateChildren } from "./make.js";
import { variablesAt } from "./narration.js";
import { say } from "./say.js";
import { drawVariable, isSimple, valueText } from "./values.js";

/** @typedef {import("./trace.js").State} TraceStep */

/** A call is told from others of its function by so many of its values. */
const MAX_TELLING_VALUES = 2;

/** The call stack, and the variables of one of its calls. */
export class StateView {
  /**
   * @param {ParentNode} root
   * @param {(depth: number) => void} onChoice Told of the call that the user chooses.
   */
  constructor(root, onChoice) {
    this.root = part(root, ".state", HTMLElement);
    this.variables = part(this.root, ".variables", HTMLElement);
    this.calls = part(this.root, ".calls", HTMLElement);
    this.list = part(this.calls, "ol", HTMLElement);
    this.list.addEventListener("click", ({ target }) => {
      const button = target instanceof Element && target.closest("button");
      if (!button) return;
      onChoice(Number(button.value));
      this.list.querySelector("[aria-current]")?.closest("button")?.focus();
    });
  }

  hide() {
    this.root.hidden = true;
  }

  /**
   * @param {TraceStep} step
   * @param {number} depth The call whose variables to show.
   */
  show(step, depth) {
    this.root.hidden = false;
    updateChildren(this.variables, drawScopes(step, depth));
    this.calls.hidden = step.stack.every((call) => call.function === "");
    updateChildren(this.list, drawCalls(step.stack, depth));
    scrollWithin(this.calls, this.list.querySelector("[aria-current]"));
  }
}

/**
 * Boards come first, whoever holds them, so that one stays in its place as calls come and go.
 * @param {TraceStep} step
 * @param {number} depth
 */
function drawScopes(step, depth) {
  const { stack } = step;
  const call = stack[depth];
  const own = call?.variables ?? [];
  const inScope = variablesAt(step, depth);
  const hasBoard = inScope.some(({ grid }) => grid);
  const holder = hasBoard ? undefined : stack.slice(0, depth).findLast(({ variables }) => variables.some(({ grid }) => grid));
  const others = inScope.filter(({ grid }) => !grid);
  const scopes = [
    holder ? drawScope(say("script-stepper-held-by", { name: holder.function }), holder.variables.filter(({ grid }) => grid)) : [],
    drawScope("", inScope.filter(({ grid }) => grid)),
    drawScope(say("script-stepper-locals", { name: call?.function ?? "" }), others.filter((variable) => own.includes(variable))),
    drawScope(say("script-stepper-globals", { inside: Boolean(call?.function) }), others.filter((variable) => !own.includes(variable))),
  ].flat();
  return scopes.length > 0 ? scopes : [make("p.faint", say("script-stepper-no-variables"))];
}

/**
 * @param {string} title
 * @param {import("./trace.js").Variable[]} variables
 */
function drawScope(title, variables) {
  if (variables.length === 0) return [];
  const list = make("dl", ...variables.map(drawVariable));
  return title ? [make("h3", title), list] : [list];
}

/**
 * @param {TraceStep["stack"]} stack
 * @param {number} chosen
 */
function drawCalls(stack, chosen) {
  return stack.flatMap((call, depth) => {
    const name = call.function ? make("code", call.function) : make("span", say("script-stepper-top-level"));
    const button = make("button", name, " ", make("span.faint", say("script-stepper-call-line", { line: call.line })));
    const values = tellingValues(stack, depth);
    if (values) button.append(" ", make("small", values));
    Object.assign(button, { type: "button", value: `${depth}` });
    if (depth === chosen) button.setAttribute("aria-current", "true");
    const skipped = depth > 0 ? call.depth - stack[depth - 1].depth - 1 : 0;
    const gap = skipped > 0 ? [make("li.faint", say("script-stepper-more-calls", { count: skipped }))] : [];
    return [...gap, make("li", button)];
  });
}

/**
 * A few of a call's simple values: in a recursion, those in which it differs from the call beside it.
 * @param {TraceStep["stack"]} stack
 * @param {number} depth
 */
function tellingValues(stack, depth) {
  const call = stack[depth];
  const twin = [stack[depth - 1], stack[depth + 1]].find((other) => other?.function === call.function);
  const differs = (/** @type {import("./trace.js").Variable} */ { name, value }) => {
    return !twin?.variables.some((other) => other.name === name && other.value.text === value.text);
  };
  const simple = call.variables.filter(({ value }) => isSimple(value) && value.kind !== "unset");
  return simple.filter(differs).slice(0, MAX_TELLING_VALUES).map(({ name, value }) => `${name}=${valueText(value)}`).join(", ");
}
