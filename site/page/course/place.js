// The links that lead from a step back to its course, and on through it.

import { say } from "../../../crates/view/assets/say.js";

/** @typedef {import("./course.js").Course} Course */
/** @typedef {import("./steps.js").Step} Step */

/**
 * @param {Course} course
 * @param {Step} step
 * @param {HTMLElement} place
 */
export function showPlace(course, step, place) {
  /** @type {(target: Step | undefined, className: string, textContent: string) => HTMLAnchorElement} */
  const link = (target, className, textContent) => {
    return Object.assign(course.link(document.createElement("a"), target), { className, textContent, title: textContent });
  };
  const links = [link(undefined, "back", `← ${course.outline.title}`)];
  const next = step.kind === "hand-in" ? undefined : course.steps.after(step);
  const handIn = step.kind === "exercise" ? course.steps.handInOf(step) : undefined;
  if (handIn) links.push(link(handIn, next === handIn ? "button next" : "button", say("script-course-hand-in")));
  if (next && next !== handIn) links.push(link(next, "button next", say("script-course-next", { title: next.title })));
  place.classList.add("course-place");
  place.replaceChildren(...links);

  const light = () => place.querySelector(".next")?.classList.toggle("primary", course.steps.standing(step).isDone);
  light();
  document.addEventListener("judged", light);
  document.addEventListener("quiz-done", () => {
    const quiz = course.steps.find("quiz", step.name);
    if (quiz) course.steps.finish(quiz);
    light();
  });
}
