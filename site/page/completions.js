// What the editor offers as the student types: the robot's calls, and the program's own words.
// A list that opens by itself has nothing chosen, so Enter still makes a new line.

import {
  acceptCompletion, autocompletion, closeCompletion, completeAnyWord, completeFromList, completionStatus,
  currentCompletions, ifNotIn, selectedCompletionIndex, setSelectedCompletion, snippetCompletion,
} from "@codemirror/autocomplete";
import { EditorView, keymap } from "@codemirror/view";

import { say } from "../../crates/view/assets/say.js";

/** Each language's names for asking, moving and displaying, and its quote. @type {Record<string, string[]>} */
const CALLS = {
  c: ["canMove", "moveRobot", "display", "'"],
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
 * @returns {import("@codemirror/state").Extension}
 */
export function completions(language, hasRobot) {
  const calls = hasRobot && language in CALLS ? robotCalls(CALLS[language]) : [];
  let isAskedFor = false;
  /** @type {import("@codemirror/autocomplete").CompletionSource} */
  const ownWords = async (context) => {
    isAskedFor = context.explicit;
    const found = await completeAnyWord(context);
    const isName = (/** @type {string} */ word) => !/^\d/.test(word) && !calls.some(({ label }) => label === word);
    return found && { ...found, options: found.options.filter(({ label }) => isName(label)) };
  };
  const override = [completeFromList(calls), ownWords].map((source) => ifNotIn(PROSE, source));
  return [
    autocompletion({ override, icons: false, selectOnOpen: false }),
    keymap.of([{ key: "Tab", run: (view) => chooseFirst(view) && acceptCompletion(view) }]),
    EditorView.updateListener.of((update) => {
      // A list is about one word. What was asked for or chosen in it does not go on to the next.
      if (completionStatus(update.state) === null) isAskedFor = false;
      else if (endsWord(update)) closeCompletion(update.view);
      else if (isAskedFor) chooseFirst(update.view);
    }),
  ];
}

/**
 * Chooses the list's first entry, unless another is chosen. Says whether there is a list.
 * @param {EditorView} view
 */
function chooseFirst(view) {
  if (currentCompletions(view.state).length === 0) return false;
  if (selectedCompletionIndex(view.state) === null) view.dispatch({ effects: setSelectedCompletion(0) });
  return true;
}

/** @param {import("@codemirror/view").ViewUpdate} update */
function endsWord({ changes }) {
  let typed = "";
  changes.iterChanges((...change) => (typed += change[4]));
  return /[^\p{L}\p{N}_]/u.test(typed);
}

/** @param {string[]} names */
function robotCalls([ask, move, display, quote]) {
  const direction = `${quote}\${N}${quote}`;
  return [
    [ask, direction, say("script-editor-call-ask")],
    [move, direction, say("script-editor-call-move")],
    [display, "${rooms}", say("script-editor-call-display")],
  ].map(([label, argument, info]) => {
    const detail = `(${argument.replace(/[${}]/g, "")})`;
    return snippetCompletion(`${label}(${argument})\${}`, { label, detail, info, type: "function", boost: 50 });
  });
}
