// A course's own page: its parts, the student's progress, and what to do next.

import { part } from "../../../crates/view/assets/board.js";
import { say } from "../../../crates/view/assets/say.js";
import { connectFooter } from "../footer.js";
import { onChangeElsewhere } from "../store.js";
import { showDates } from "./dates.js";
import { showWithdrawn } from "./withdrawn.js";

/** @typedef {import("./course.js").Course} Course */

/**
 * @param {Course} course
 * @param {HTMLElement} page Holds its HTML.
 */
export function showOverview(course, page) {
  const draw = () => {
    showDates(page);
    showProgress(course, page);
    if (!course.isPreview) showWithdrawn(course, part(page, "#withdrawn", HTMLElement));
  };
  draw();
  onChangeElsewhere(draw);
  // Back may show the page as it was left.
  window.addEventListener("pageshow", draw);
  const addressOf = (/** @type {string} */ name) => {
    const step = course.steps.find("exercise", name);
    return step && course.addressOf(step);
  };
  connectFooter({ languages: course.outline.languages, addressOf, onChange: draw });
}

/**
 * @param {Course} course
 * @param {HTMLElement} page
 */
function showProgress(course, page) {
  const { steps, outline } = course;
  const next = steps.next();
  outline.parts.forEach(({ steps: own }, index) => {
    own.forEach((step, at) => {
      const card = part(page, `[data-part="${index}"] [data-step="${at}"]`, HTMLElement);
      const { isDone, words } = steps.standing(step);
      course.link(part(card, "a", HTMLAnchorElement), step).ariaCurrent = step === next ? "step" : null;
      part(card, ".standing", HTMLElement).textContent = words;
      card.classList.toggle("solved", isDone);
    });
  });

  const count = steps.all.length;
  const done = steps.all.filter((step) => steps.standing(step).isDone).length;
  const button = course.link(part(page, "#course-next", HTMLAnchorElement), next);
  const title = next?.title ?? "";
  button.hidden = !next;
  button.textContent = done === 0 ? say("script-course-start", { title }) : say("script-course-next", { title });
  const progress = done === count ? say("script-course-all-done") : say("script-course-progress", { done, count });
  part(page, "#course-progress", HTMLElement).textContent = done > 0 ? progress : "";
}
