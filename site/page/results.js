// How far the student has come with each exercise.

import { say } from "../../crates/view/assets/say.js";
import { Draft } from "./draft.js";
import * as store from "./store.js";

/** @typedef {import("./exercise.js").Exercise} Exercise */
/** @typedef {{accepted: boolean, score: number, max: number}} Result */

/**
 * @param {string} key The exercise's key.
 * @returns {Result | undefined} Its best run.
 */
function bestResult(key) {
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

/** @param {string} key The exercise's key. */
export function standingOf(key) {
  const best = bestResult(key);
  const words = best
    ? say("script-site-standing-judged", { accepted: best.accepted, score: best.score, max: best.max })
    : say("script-site-standing-unjudged", { started: Draft.anyOf(key) });
  return { isDone: Boolean(best?.accepted), words };
}

/** @param {Exercise} exercise */
export function noteVisit({ key, address, name, title, hasRobot, source, scope }) {
  if (scope && hasRobot) store.write(`last-robot/${scope}`, name);
  if (scope) return;
  if (source instanceof Uint8Array) store.write(`visited/${key}`, { key, address, name, title });
  if (hasRobot) store.write("last-robot", address);
}

/** @returns {Pick<Exercise, "key" | "address" | "name" | "title">[]} The teachers' exercises that were opened here. */
export function visitedExercises() {
  return store.keysFrom("visited/").sort().map(store.read).filter(Boolean);
}

/**
 * @param {string} [scope] A course's.
 * @returns {string} The address of the exercise whose program is run in a drawn world.
 */
export function lastRobotExercise(scope) {
  return store.read(scope ? `last-robot/${scope}` : "last-robot") ?? "robot-maze";
}
