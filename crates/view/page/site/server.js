import { part } from "../board.js";

const banner = part(document, "#stopped", HTMLElement);

/** The server's refusal, in words for the user. */
export class Refusal extends Error {
  /**
   * @param {string} message
   * @param {number} status
   */
  constructor(message, status) {
    super(message);
    this.status = status;
  }
}

/**
 * Asks the server, and keeps the page's word on whether it still runs.
 * @param {string} path
 * @param {RequestInit} [options]
 * @returns {Promise<any>} Its answer, or undefined if it has stopped or the asking was given up.
 * @throws {Refusal}
 */
export async function ask(path, options = {}) {
  let response, text;
  try {
    response = await fetch(path, { method: "POST", ...options });
    text = await response.text();
  } catch {
    if (!options.signal?.aborted) banner.hidden = false;
    return undefined;
  }
  banner.hidden = true;
  if (!response.ok) throw new Refusal(text || `The server refused: ${response.statusText}.`, response.status);
  const answer = JSON.parse(text);
  if (answer.problem) throw new Refusal(answer.problem, response.status);
  return answer;
}

/** @param {number} milliseconds */
export function pause(milliseconds) {
  return new Promise((resolve) => window.setTimeout(resolve, milliseconds));
}

/** Notices within seconds that the server has stopped, or is back. */
export async function watchServer() {
  for (;;) {
    await pause(1500);
    if (!document.hidden) await ask("/alive", { method: "GET" }).catch(() => {});
  }
}
