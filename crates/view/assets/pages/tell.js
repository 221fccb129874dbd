// Messages. The page has a `#problem` for everyone, and a `#voice` for screen readers.

import { part } from "../board.js";

/** A mistake, as gridlab has put it into words. */
export class Problem extends Error {
  /**
   * @param {string} message
   * @param {string} html The same from gridlab's renderer, with code marked and all text escaped.
   */
  constructor(message, html) {
    super(message);
    this.html = html;
  }
}

/** @param {unknown} error What went wrong, or nothing once it is over. */
export function complain(error) {
  const notice = part(document, "#problem", HTMLElement);
  if (error instanceof Problem) notice.innerHTML = error.html;
  else notice.replaceChildren(...marked(error instanceof Error ? error.message : ""));
}

/**
 * A message, with what it has between backticks on one line as code. All of it stays text.
 * @param {string} message
 * @returns {(string | HTMLElement)[]}
 */
export function marked(message) {
  const code = (/** @type {string} */ textContent) => Object.assign(document.createElement("code"), { textContent });
  return message.split(/`([^`\n]+)`/).map((piece, index) => (index % 2 ? code(piece) : piece)).filter(Boolean);
}

/** @param {string} words For screen readers only. */
export function announce(words) {
  part(document, "#voice", HTMLElement).textContent = words;
}
