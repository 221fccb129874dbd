// index.html: a course or the list of exercises, or the exercise that the address names.

import "../../crates/view/assets/pages/main.js";

import { part } from "../../crates/view/assets/board.js";
import { marked } from "../../crates/view/assets/pages/tell.js";
import { offerClearing } from "./clear.js";
import { fetchCourse, openCourse } from "./course/course.js";
import { pageAskedFor, showCourse } from "./course/show.js";
import { keepCourseInLinks, rememberCourse } from "./course/way-back.js";
import { isPacked, openExercise } from "./exercise.js";
import { inSentences } from "./lab.js";
import { showList } from "./list.js";
import { useCourseLocale } from "./locale.js";
import { lastRobotExercise } from "./results.js";
import * as store from "./store.js";
import { upgrade } from "./upgrade.js";
import { Workshop } from "./workshop.js";

const query = Object.fromEntries(new URLSearchParams(location.search));
const { exercise: named, course: courseField, ...fields } = query;
const namedCourse = courseField || undefined;
// The page on which worlds are drawn links here with one.
const world = fields.width ? fields : undefined;

/** @param {import("./exercise.js").Exercise} exercise */
function showExercise(exercise) {
  return new Workshop(exercise, world, fields.lang).start();
}

async function openStore() {
  await store.open();
  // Any sooner, an earlier clearing would be taken for another tab's.
  offerClearing();
}

async function findCourse() {
  // A link to a packed exercise leads to it, even on a site that has a course.
  const isAlone = !namedCourse && isPacked(named ?? "");
  const [fetched] = await Promise.all([isAlone ? undefined : fetchCourse(namedCourse), openStore()]);
  upgrade();
  return fetched && openCourse(namedCourse, fetched, pageAskedFor(query));
}

/**
 * @param {"course" | "exercise"} what
 * @param {"course" | "list" | "again"} onward Where the student may go from here.
 * @param {unknown} error
 */
function showUnopened(what, onward, error) {
  const card = part(document, "#unopened", HTMLElement);
  part(document, "#exercises", HTMLElement).hidden = true;
  part(card, `[data-what=${what}]`, HTMLElement).hidden = false;
  part(card, `[data-onward=${onward}]`, HTMLElement).hidden = false;
  part(card, ".cause", HTMLElement).replaceChildren(...marked(inSentences(error).message));
  card.hidden = false;
}

async function start() {
  rememberCourse(namedCourse);
  keepCourseInLinks();
  let course;
  try {
    course = await findCourse();
  } catch (error) {
    return showUnopened("course", "again", error);
  }
  await useCourseLocale(course?.outline.locale ?? undefined);
  if (!course && !named && !world) return showList();

  part(document, "#exercises", HTMLElement).hidden = true;
  try {
    if (course) return await showCourse(course, query, showExercise);
    await showExercise(await openExercise(named || lastRobotExercise()));
  } catch (error) {
    showUnopened("exercise", course ? "course" : "list", error);
  }
}

const whenInSight = await start();
document.documentElement.classList.remove("loading");
whenInSight?.();
