// Which course is which. One browser keeps the work of every course on a host, and a course outlasts
// changes to its zip and to its address.

import * as store from "../store.js";

/**
 * @typedef {object} Identity
 * @property {string | null} id From course.toml.
 * @property {string} name Its folder's.
 * @property {string} title The same in every locale.
 * @property {string} place Where its zip is.
 */

/** @typedef {Identity & {titles: Record<string, string>}} Known `titles` has every exercise and ask that it ever had. */

export const COURSES = "course/";
/** The key of a course that the authoring page shows. */
export const PREVIEW = "~preview";

/** @param {string} address A zip's. Moodle gives it another number at each edit. */
export function placeOf(address) {
  const { origin, pathname } = new URL(address, location.href);
  return origin + pathname.replace(/(\/mod_\w+\/content)\/\d+\//, "$1/");
}

/** @returns {[string, Known][]} Each with its key. */
function knownCourses() {
  return store.keysFrom(COURSES).map((key) => [key.slice(COURSES.length), store.read(key)]);
}

/** @param {string} address Whether a course was ever found there. */
export function hadCourse(address) {
  return knownCourses().some(([, known]) => known.place === placeOf(address));
}

/**
 * The key under which this browser keeps a course's work, if it has met the course. Ids decide.
 * Where one is missing, two of the name, the title and the place must agree.
 * @param {Identity} course
 */
export function keyOf(course) {
  const likeness = (/** @type {Known} */ known) => {
    if (known.id && course.id) return known.id === course.id ? Infinity : 0;
    return Number(known.name === course.name) + Number(known.title === course.title) + Number(known.place === course.place);
  };
  const alike = knownCourses().filter(([, known]) => likeness(known) >= 2);
  return alike.sort(([, one], [, other]) => Math.sign(likeness(other) - likeness(one)) || 0)[0]?.[0];
}

/**
 * Notes the course as it is now, and gives its key.
 * @param {Identity} course
 * @param {Record<string, string>} titles
 */
export function meet(course, titles) {
  const key = keyOf(course) ?? course.id ?? `~${store.newId()}`;
  const before = store.read(COURSES + key);
  const now = { ...course, titles: { ...before?.titles, ...titles } };
  if (JSON.stringify(now) !== JSON.stringify(before)) store.write(COURSES + key, now);
  return key;
}
