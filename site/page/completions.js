// What the editor offers as the student types: the robot's calls, and the program's own words.

import { completeAnyWord, completeFromList, ifNotIn, snippetCompletion } from "@codemirror/autocomplete";

/** Each language's names for asking, moving and displaying, and its quote. @type {Record<string, string[]>} */
const CALLS = {
  cpp: ["canMove", "moveRobot", "display", "'"],
  python: ["can_move", "move_robot", "display", '"'],
  java: ["canMove", "moveRobot", "display", "'"],
  rust: ["can_move", "move_robot", "display", "'"],
};

/** The parts of a syntax tree that hold prose. */
const PROSE = ["Comment", "LineComment", "BlockComment", "String", "FormatString", "StringLiteral", "CharLiteral"];

/**
 * @param {string} language
 * @param {boolean} hasRobot
 * @returns {import("@codemirror/autocomplete").CompletionSource[]}
 */
export function completions(language, hasRobot) {
  const calls = hasRobot && language in CALLS ? robotCalls(CALLS[language]) : [];
  /** @type {import("@codemirror/autocomplete").CompletionSource} */
  const ownWords = async (context) => {
    const found = await completeAnyWord(context);
    const isNew = (/** @type {{label: string}} */ word) => !calls.some((call) => call.label === word.label);
    return found && { ...found, options: found.options.filter(isNew) };
  };
  return [completeFromList(calls), ownWords].map((source) => ifNotIn(PROSE, source));
}

/** @param {string[]} names */
function robotCalls([ask, move, display, quote]) {
  const direction = `${quote}\${N}${quote}`;
  return [
    [ask, direction, "Whether this room has a door to the N, S, E or W. Asking is free."],
    [move, direction, "Goes through that door, which costs one move."],
    [display, "${rooms}", "Gives the answer."],
  ].map(([label, argument, info]) => {
    const detail = `(${argument.replace(/[${}]/g, "")})`;
    return snippetCompletion(`${label}(${argument})\${}`, { label, detail, info, type: "function", boost: 50 });
  });
}
