// What a course asks of a student, one step after another, and how far they have come.

import { say } from "../../../crates/view/assets/say.js";
import { DRAFTS } from "../draft.js";
import { standingOf } from "../results.js";
import * as store from "../store.js";
import { Answer } from "./answer.js";
import { shortDate } from "./dates.js";

/**
 * @typedef {object} Step
 * @property {"page" | "quiz" | "exercise" | "ask" | "hand-in"} kind
 * @property {string} name No other step of its kind in its part has the same.
 * @property {string} title
 * @property {boolean} hasRobot
 */

/**
 * @typedef {object} Part
 * @property {string} title
 * @property {boolean} isCollected Whether anything shows that the teacher wants it handed in.
 * @property {Step[]} steps
 * @property {{id: string, kind: string}[]} asks
 */

export const STEPS = "step/";

export class Steps {
  #scope;
  #parts;

  /**
   * @param {string} scope What the keys of the course's work have in them.
   * @param {Part[]} parts
   */
  constructor(scope, parts) {
    this.#scope = scope;
    this.#parts = parts;
    /** In order, without handing in where that is the student's choice. */
    this.all = parts.flatMap(({ steps, isCollected }) => steps.filter(({ kind }) => isCollected || kind !== "hand-in"));
  }

  /**
   * @param {Step["kind"]} kind
   * @param {string} name
   */
  find(kind, name) {
    return this.all.find((step) => step.kind === kind && step.name.toLowerCase() === name.toLowerCase());
  }

  /** @param {Step} step The index of its part. */
  partOf(step) {
    return this.#parts.findIndex(({ steps }) => steps.includes(step));
  }

  /** @param {Step} step The step that hands in its part, if there is one. */
  handInOf(step) {
    return this.#parts[this.partOf(step)].steps.find(({ kind }) => kind === "hand-in");
  }

  /**
   * @param {Step} step
   * @returns {Step | undefined}
   */
  after(step) {
    return this.all[this.all.indexOf(step) + 1];
  }

  /** The first that is not done. One who has handed in a part has chosen to leave the rest of it. */
  next() {
    return this.all.find((step) => {
      const handIn = this.handInOf(step);
      return !this.standing(step).isDone && !(handIn && this.standing(handIn).isDone);
    });
  }

  /**
   * Notes that a page is opened, a quiz answered, or a hand-in file made.
   * @param {Step} step
   */
  finish(step, time = Date.now()) {
    store.write(this.#key(step), time);
  }

  /** @param {Step} step An ask. */
  answerTo(step) {
    return new Answer(this.#scope, this.#parts[this.partOf(step)].asks.filter(({ id }) => id === step.name)[0]);
  }

  /**
   * @param {Step} step
   * @returns {{isDone: boolean, words: string}}
   */
  standing(step) {
    const done = step.kind === "ask" ? Boolean(this.answerTo(step).given) : store.read(this.#key(step)) !== undefined;
    switch (step.kind) {
      case "exercise": return standingOf(`${this.#scope}/${step.name}`);
      case "page": return { isDone: done, words: say("script-course-page-standing", { done }) };
      case "quiz": return { isDone: done, words: say("script-course-quiz-standing", { done }) };
      case "ask": return { isDone: done, words: say("script-course-ask-standing", { done }) };
      case "hand-in": return done ? this.#standingOfFile(step) : { isDone: false, words: "" };
    }
  }

  /** @param {Step} handIn */
  #standingOfFile(handIn) {
    const made = store.read(this.#key(handIn));
    const work = this.#parts[this.partOf(handIn)].steps.flatMap((step) => {
      if (step.kind === "ask") return [this.answerTo(step).key];
      return step.kind === "exercise" ? store.keysFrom(`${DRAFTS}${this.#scope}/${step.name}/`) : [];
    });
    const isDone = work.every((key) => store.timeOf(key) <= made);
    const date = shortDate(made);
    return { isDone, words: isDone ? say("script-course-file-made", { date }) : say("script-course-file-stale", { date }) };
  }

  /** @param {Step} step */
  #key({ kind, name }) {
    return `${STEPS}${this.#scope}/${kind}/${name}`;
  }
}
