// The pages' questions to gridlab's Rust, which crates/wasm/src/pages.rs answers in a worker.

import { Problem } from "../../crates/view/assets/pages/tell.js";
import { Lab } from "../judge/lab.js";

export const lab = new Lab();

/**
 * @param {{ask: string} & Record<string, unknown>} question
 * @param {Uint8Array} [bytes] A file that goes with it.
 * @param {Lab} [asked]
 * @param {(progress: {done: number, total: number}) => void} [onProgress]
 * @returns {Promise<any>}
 */
export async function ask(question, bytes, asked = lab, onProgress = undefined) {
  const answer = await asked.call({ op: "page", ...question }, { bytes, onProgress });
  if (answer.problem) throw new Problem(answer.problem, answer.problem_html);
  return answer;
}

/**
 * An error in whole sentences: the cause, then what to try.
 * @param {unknown} error
 */
export function inSentences(error) {
  if (error instanceof Problem) return error;
  const { message, help } = /** @type {{message: string, help?: string}} */ (error);
  /** @param {string} text */
  const sentence = (text) => text.replace(/(?<=^[¿¡]?)\p{Ll}+(?= )/u, capital).replace(/[^.?]$/, "$&.");
  return new Error((help ? [message, help] : [message]).map(sentence).join(" "));
}

/** @param {string} word */
function capital(word) {
  return word === "gridlab" ? word : word[0].toUpperCase() + word.slice(1);
}
