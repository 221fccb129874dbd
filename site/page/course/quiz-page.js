// An exercise's quiz as a step of its own.

import { part } from "../../../crates/view/assets/board.js";
import { firstStarter } from "../language.js";
import { connectQuiz } from "../quiz.js";
import * as store from "../store.js";

/**
 * @param {import("../exercise.js").Exercise} exercise
 * @param {string} title
 * @param {HTMLElement} page
 */
export function showQuiz(exercise, title, page) {
  page.replaceChildren(part(document, "#quiz-page", HTMLTemplateElement).content.cloneNode(true));
  page.insertAdjacentHTML("beforeend", exercise.quiz);
  part(page, "h1", HTMLElement).textContent = title;
  const quiz = part(page, "#quiz", HTMLDetailsElement);
  quiz.open = true;
  for (const block of quiz.querySelectorAll("pre")) block.tabIndex = 0;
  connectQuiz(quiz, exercise);

  const languages = part(page, "select", HTMLSelectElement);
  languages.replaceChildren(...exercise.starters.map((starter) => new Option(starter.title, starter.language)));
  languages.value = firstStarter(exercise, undefined).language;
  const show = () => document.dispatchEvent(new CustomEvent("language", { detail: languages.value }));
  languages.addEventListener("change", () => {
    store.write("language", languages.value);
    show();
  });
  show();
}
