// Which program goes into the hand-in file for an exercise, and how it last did.

import { part } from "../../../crates/view/assets/board.js";
import { say } from "../../../crates/view/assets/say.js";
import { Draft } from "../draft.js";
import { isSameProgram } from "../program.js";
import * as store from "../store.js";

/** @typedef {{starter: import("../exercise.js").Starter, draft: Draft}} Started */

/** @param {Started} started The result of the program as it is now, if it has been run. */
function resultOf({ draft }) {
  return draft.history.list().find(({ version }) => isSameProgram(version.files, draft.files))?.version.result;
}

export class ProgramCard {
  #card;
  #exercise;
  /** The language that the student chose here. */
  #choice = "";

  /**
   * @param {HTMLElement} card
   * @param {import("../exercise.js").Exercise} exercise
   */
  constructor(card, exercise) {
    this.#card = card;
    this.#exercise = exercise;
    const languages = part(card, "select", HTMLSelectElement);
    languages.addEventListener("change", () => {
      this.#choice = languages.value;
      this.draw();
    });
  }

  /** What is handed in, if anything. */
  get given() {
    return this.#chosen()?.draft.files;
  }

  /** @returns {Started[]} The last to be changed comes first. */
  #started() {
    const { key, starters } = this.#exercise;
    const all = starters.map((starter) => ({ starter, draft: new Draft(key, starter) }));
    const started = all.filter(({ draft }) => draft.isStarted && draft.files.some(({ text }) => text.trim() !== ""));
    return started.sort((one, other) => store.timeOf(other.draft.key) - store.timeOf(one.draft.key));
  }

  /** @returns {Started | undefined} */
  #chosen() {
    const started = this.#started();
    return started.find(({ starter }) => starter.language === this.#choice) ?? started.find((one) => resultOf(one)?.accepted) ?? started[0];
  }

  draw() {
    const started = this.#started();
    const chosen = this.#chosen();
    const languages = part(this.#card, "select", HTMLSelectElement);
    languages.replaceChildren(...started.map(({ starter }) => new Option(starter.title, starter.language)));
    languages.value = chosen?.starter.language ?? "";
    languages.hidden = started.length < 2;
    part(this.#card, "details", HTMLElement).hidden = !chosen;
    part(this.#card, "pre", HTMLElement).textContent = chosen?.draft.files.map(({ text }) => text).join("\n\n") ?? "";
    part(this.#card, ".standing", HTMLElement).textContent = chosen ? standing(chosen) : say("script-course-program-none");
    this.#card.classList.toggle("solved", Boolean(chosen && resultOf(chosen)?.accepted));
  }
}

/** @param {Started} started */
function standing(started) {
  const result = resultOf(started);
  const language = started.starter.title;
  const now = result ? say("script-course-program-run", { language, summary: result.summary }) : say("script-course-program-unrun", { language });
  const wasRight = !result?.accepted && started.draft.history.list().some(({ version }) => version.result?.accepted);
  return wasRight ? `${now}\n${say("script-course-program-was-right")}` : now;
}
