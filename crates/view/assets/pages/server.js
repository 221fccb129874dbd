// All talk with `gridlab serve`. A site without that server replaces this module, and no other.

import { say } from "../say.js";
import { Problem } from "./tell.js";
import { token } from "./token.js";

export { rememberInCookie as rememberLocale } from "../locale_switch.js";

const ROOT = new URL("../../", import.meta.url);
const PROGRESS_MILLISECONDS = 300;

/** The server does not know the page's token. */
export class Locked extends Error {}

/** @param {boolean} isStopped */
function showStopped(isStopped) {
  document.getElementById("stopped")?.toggleAttribute("hidden", !isStopped);
}

/**
 * Asks the server, and keeps the page's word on whether it still runs.
 * @param {string} path
 * @param {RequestInit} [options]
 * @returns {Promise<any>} Its answer, or undefined if it has stopped or the asking was given up.
 * @throws {Error} What the server said was wrong.
 */
async function ask(path, options = {}) {
  let response, text;
  try {
    response = await fetch(new URL(path, ROOT), { method: "POST", ...options });
    text = await response.text();
  } catch {
    if (!options.signal?.aborted) showStopped(true);
    return undefined;
  }
  showStopped(false);
  if (response.status === 403) throw new Locked(text);
  if (!response.ok) throw new Error(text || say("script-pages-server-refused", { status: response.statusText }));
  const answer = JSON.parse(text);
  if (answer.problem) throw new Problem(answer.problem, answer.problem_html);
  return answer;
}

/**
 * Asks for the part of an Explore page that changes.
 * @param {string} page
 * @param {URLSearchParams} query
 * @param {Blob | undefined} file
 * @param {AbortSignal} signal
 * @param {(progress: {done: number, total: number}) => void} [onProgress]
 * @returns {Promise<string | undefined>} Its HTML, or undefined if there was no answer.
 */
export async function askPage(page, query, file, signal, onProgress) {
  const job = crypto.randomUUID();
  let isOver = false;
  const timer = window.setInterval(async () => {
    const progress = await ask(`progress?job=${job}`, { method: "GET" }).catch(() => {});
    if (progress && !isOver) onProgress?.(progress);
  }, PROGRESS_MILLISECONDS);
  try {
    const answer = await ask(`${page}?${query}&job=${job}`, { body: file, signal });
    return answer?.html;
  } finally {
    isOver = true;
    window.clearInterval(timer);
  }
}

/**
 * @param {string} question
 * @param {Record<string, string>} fields
 */
export function askProgram(question, fields) {
  return ask(`program/${question}?${new URLSearchParams({ ...fields, token: token() ?? "" })}`);
}

/** Notices within seconds that the server has stopped, or is back. */
export function watchServer() {
  window.setInterval(() => {
    if (!document.hidden) ask("alive", { method: "GET" }).catch(() => {});
  }, 1500);
}
