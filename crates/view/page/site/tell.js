import { part } from "../board.js";

const problem = part(document, "#problem", HTMLElement);
const voice = part(document, "#voice", HTMLElement);

/** @param {unknown} error What went wrong, or nothing once it is over. */
export function complain(error) {
  problem.textContent = error instanceof Error ? error.message : "";
}

/** @param {string} words For screen readers only. */
export function say(words) {
  voice.textContent = words;
}
