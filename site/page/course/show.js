// Shows what the address asks of a course.

import { part } from "../../../crates/view/assets/board.js";
import { say } from "../../../crates/view/assets/say.js";
import { lastRobotExercise } from "../results.js";
import { HandInPage } from "./hand-in.js";
import { showOverview } from "./overview.js";
import { showPlace } from "./place.js";
import { showQuiz } from "./quiz-page.js";

/** @typedef {import("./course.js").Course} Course */
/** @typedef {Record<string, string>} Fields */

/**
 * Which of the course's own pages the address asks for, if it does.
 * @param {Fields} fields
 * @returns {import("./course.js").Page | undefined}
 */
export function pageAskedFor(fields) {
  if (fields.exercise || fields.quiz || fields.width) return undefined;
  return /^[1-9]\d{0,2}$/.test(fields["hand-in"] ?? "") ? { "hand-in": Number(fields["hand-in"]) - 1 } : "overview";
}

/**
 * @param {Course} course
 * @param {Fields} fields
 * @param {(exercise: import("../exercise.js").Exercise) => Promise<void>} showExercise
 * @returns {Promise<(() => void) | undefined>} What to do once the page is in sight.
 */
export async function showCourse(course, fields, showExercise) {
  const { outline } = course;
  const asked = pageAskedFor(fields);
  document.documentElement.classList.add("in-course");
  if (!asked && !fields.quiz) {
    const step = stepOf(course, "exercise", fields.exercise || robotExercise(course));
    showPlace(course, step, part(document, "#course-place", HTMLElement));
    await showExercise(await course.exercise(step.name));
    return undefined;
  }
  if (asked && outline.html === null) {
    location.replace(course.addressOf());
    return undefined;
  }

  const root = part(document, "#course", HTMLElement);
  const page = part(root, ":scope > div", HTMLElement);
  const place = part(root, ":scope > nav", HTMLElement);
  page.innerHTML = outline.html ?? "";
  root.dataset.page = asked === "overview" ? asked : "step";
  /** @type {HandInPage | undefined} */
  let handIn;
  if (asked === "overview") {
    showOverview(course, page);
  } else if (asked) {
    handIn = new HandInPage(course, asked["hand-in"], page);
    await handIn.start();
    showPlace(course, outline.parts[asked["hand-in"]].steps.filter(({ kind }) => kind === "hand-in")[0], place);
  } else {
    const step = stepOf(course, "quiz", fields.quiz);
    showQuiz(await course.exercise(step.name), step.title, page);
    showPlace(course, step, place);
    showPlace(course, step, page.appendChild(Object.assign(document.createElement("p"), { className: "row" })));
  }
  place.hidden = asked === "overview";
  document.title = `${part(page, "h1", HTMLElement).textContent} · gridlab`;
  root.hidden = false;
  return () => handIn?.reveal();
}

/**
 * @param {Course} course
 * @param {"exercise" | "quiz"} kind
 * @param {string} name
 */
function stepOf(course, kind, name) {
  const step = course.steps.find(kind, name);
  if (!step) throw new Error(say("script-course-not-in-it", { name }));
  return step;
}

/** @param {Course} course The name of the exercise whose program is run in a drawn world. */
function robotExercise({ steps, scope }) {
  const last = steps.find("exercise", lastRobotExercise(scope));
  return (last ?? steps.all.find(({ hasRobot }) => hasRobot))?.name ?? lastRobotExercise(scope);
}
