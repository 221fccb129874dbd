// The page on which a part's answers are given, and all its work becomes one file.

import { part } from "../../../crates/view/assets/board.js";
import { LOCALE } from "../../judge/messages.js";
import { download } from "../../../crates/view/assets/pages/save.js";
import { say } from "../../../crates/view/assets/say.js";
import { fromBase64 } from "../base64.js";
import { inSentences } from "../lab.js";
import * as store from "../store.js";
import { ANSWERS } from "./answer.js";
import { AskCard } from "./ask-card.js";
import { showDates, withOffset } from "./dates.js";
import { ProgramCard } from "./program-card.js";

/** @typedef {import("./steps.js").Step} Step */

export const NAMES = "names/";

export class HandInPage {
  #course;
  #index;
  #page;
  #form;
  #step;
  /** @type {Map<Step, AskCard | ProgramCard>} */
  #cards = new Map();

  /**
   * @param {import("./course.js").Course} course
   * @param {number} index Its part's.
   * @param {HTMLElement} page Holds its HTML.
   */
  constructor(course, index, page) {
    this.#course = course;
    this.#index = index;
    this.#page = page;
    this.#form = part(page, "#hand-in", HTMLFormElement);
    this.#step = course.outline.parts[index].steps.filter(({ kind }) => kind === "hand-in")[0];
  }

  async start() {
    for (const [at, step] of this.#course.outline.parts[this.#index].steps.entries()) {
      const card = this.#page.querySelector(`[data-step="${at}"]`);
      if (card instanceof HTMLElement) this.#cards.set(step, step.kind === "ask" ? this.#askCard(step, card) : await this.#programCard(step, card));
    }
    const names = store.read(NAMES + this.#course.scope) ?? [];
    this.#nameFields().forEach((field, at) => (field.value = names[at] ?? ""));
    this.#form.addEventListener("input", () => store.write(NAMES + this.#course.scope, this.#nameFields().map(({ value }) => value)));
    this.#form.addEventListener("submit", (event) => {
      event.preventDefault();
      this.#download().then((words) => this.#tell(words), (error) => this.#tell(inSentences(error).message));
    });
    store.onChangeElsewhere(() => this.#draw());
    store.watchHealth((health) => (part(this.#page, "#answers-unsaved", HTMLElement).hidden = health === "saved"));
    window.addEventListener("beforeunload", (event) => store.hasRefused(ANSWERS) && event.preventDefault());
    window.addEventListener("pageshow", () => this.#draw());
    this.#draw();
  }

  /** Goes to the ask that the address names, with its exercise's program open above it. */
  reveal() {
    const card = document.getElementById(location.hash.slice(1));
    if (!card?.matches(".ask")) return;
    const program = card.previousElementSibling?.querySelector("details:not([hidden])");
    program?.setAttribute("open", "");
    part(card, "textarea, input", HTMLElement).focus();
    card.scrollIntoView({ block: "end" });
  }

  /**
   * @param {Step} step
   * @param {HTMLElement} card
   */
  #askCard(step, card) {
    const next = this.#course.steps.after(step);
    const link = this.#course.link(part(card, ".onward-step", HTMLAnchorElement), next);
    // The other steps that may follow are on this page.
    link.hidden = next?.kind !== "exercise";
    link.textContent = say("script-course-next", { title: next?.title ?? "" });
    return new AskCard(card, this.#course.steps.answerTo(step), () => this.#draw());
  }

  /**
   * @param {Step} step
   * @param {HTMLElement} card
   */
  async #programCard(step, card) {
    this.#course.link(part(card, "h2 a", HTMLAnchorElement), step);
    return new ProgramCard(card, await this.#course.exercise(step.name));
  }

  #nameFields() {
    return [...this.#form.querySelectorAll("input")];
  }

  #draw() {
    showDates(this.#page);
    for (const card of this.#cards.values()) card.draw();
    const missing = [...this.#cards].filter(([, card]) => !card.given).map(([{ title }]) => `“${title}”`);
    const warning = part(this.#form, ".missing", HTMLElement);
    warning.hidden = missing.length === 0;
    warning.textContent = say("script-course-missing-work", { titles: new Intl.ListFormat(LOCALE).format(missing) });
    this.#tell(this.#course.steps.standing(this.#step).words);
  }

  /** @param {string} words */
  #tell(words) {
    const status = part(this.#form, ".standing", HTMLElement);
    if (status.textContent !== words) status.textContent = words;
  }

  /** @returns {Promise<string>} What to tell the student. */
  async #download() {
    for (const card of this.#cards.values()) if (card instanceof AskCard) await card.reading;
    const given = [...this.#cards].filter(([, card]) => card.given);
    if (given.length === 0) return say("script-course-nothing");
    const ofKind = (/** @type {Step["kind"]} */ kind) => {
      return Object.fromEntries(given.filter(([step]) => step.kind === kind).map(([step, card]) => [step.name, card.given]));
    };
    const names = this.#nameFields().map(({ value }) => value);
    const made = new Date();
    const handing = { part: this.#index, names, made: withOffset(made), programs: ofKind("exercise"), answers: ofKind("ask") };
    const { name, bytes } = await this.#course.ask({ ask: "hand-in", handing });
    download(name, fromBase64(bytes));
    this.#course.steps.finish(this.#step, made.getTime());
    return say("script-course-downloaded", { name });
  }
}
