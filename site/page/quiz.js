// The quiz under the task. gridlab's Rust marks each answer, and the page's `language` event
// chooses the version of each program.

import { part } from "../../crates/view/assets/board.js";
import { marked } from "../../crates/view/assets/pages/tell.js";
import { say } from "../../crates/view/assets/say.js";
import { ask, inSentences } from "./lab.js";

/**
 * @param {HTMLElement} quiz
 * @param {import("./exercise.js").Exercise} exercise
 */
export function connectQuiz(quiz, { address, source }) {
  const zip = source instanceof Uint8Array ? source : undefined;
  const forms = quiz.querySelectorAll("form");
  /** Only the first answer to a question counts. @type {Map<HTMLFormElement, boolean>} */
  const marks = new Map();

  /** @param {HTMLFormElement} form */
  async function check(form) {
    const feedback = part(form, ".feedback", HTMLElement);
    const given = new FormData(form).get("given") ?? "";
    try {
      const { mark, html } = await ask({ ask: "quiz", name: address, index: Number(form.dataset.index), given }, zip);
      feedback.innerHTML = html;
      if (mark !== null && !marks.has(form)) marks.set(form, mark);
    } catch (error) {
      feedback.replaceChildren(...marked(inSentences(error).message));
    }
    if (marks.size < forms.length) return;
    const right = [...marks.values()].filter(Boolean).length;
    part(quiz, ".tally", HTMLElement).textContent = say("script-site-quiz-tally", { right, count: forms.length });
    quiz.dispatchEvent(new Event("quiz-done", { bubbles: true }));
  }

  document.addEventListener("language", (event) => {
    const language = /** @type {CustomEvent<string>} */ (event).detail;
    for (const version of quiz.querySelectorAll("[data-language]")) {
      version.toggleAttribute("hidden", version.getAttribute("data-language") !== language);
    }
  });

  for (const form of forms) {
    form.addEventListener("submit", (event) => {
      event.preventDefault();
      check(form);
    });
  }
}
