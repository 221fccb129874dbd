// How far the student has come with each exercise.

import * as store from "./store.js";

/** @typedef {import("./exercise.js").Exercise} Exercise */
/** @typedef {{accepted: boolean, score: number, max: number}} Result */

/**
 * @param {string} key The exercise's key.
 * @returns {Result | undefined} Its best run.
 */
export function bestResult(key) {
  return store.read(`result/${key}`);
}

/**
 * @param {string} key
 * @param {Result} result
 */
export function noteResult(key, { accepted, score, max }) {
  const best = bestResult(key);
  const isBetter = !best || best.max !== max || (accepted === best.accepted ? score > best.score : accepted);
  if (isBetter) store.write(`result/${key}`, { accepted, score, max });
}

/** @param {Exercise} exercise */
export function noteVisit({ key, address, name, title, hasRobot, source }) {
  if (source instanceof Uint8Array) store.write(`visited/${key}`, { key, address, name, title });
  if (hasRobot) store.write("last-robot", address);
}

/** @returns {Pick<Exercise, "key" | "address" | "name" | "title">[]} The teachers' exercises that were opened here. */
export function visitedExercises() {
  return store.keysFrom("visited/").sort().map(store.read).filter(Boolean);
}

/** @returns {string} The address of the exercise whose program is run in a drawn world. */
export function lastRobotExercise() {
  return store.read("last-robot") ?? "robot-maze";
}
