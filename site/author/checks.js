// Checks the exercise that is shown, whenever its teacher pauses.

import { say } from "../../crates/view/assets/say.js";
import { Runner, ask, showProblem, slowLab } from "./ask.js";
import { inWords } from "./progress.js";

/** @typedef {Record<string, import("./draft.js").Content>} Files */

const PAUSE_MILLISECONDS = 600;
/** Stopping a job costs its tools a new start, so one that is out of date has this long to end. */
const PATIENCE_MILLISECONDS = 3000;

const isLesson = (/** @type {string} */ path) => /\.(md|png|jpe?g|gif|webp|svg)$/i.test(path);
const isProgram = (/** @type {string} */ path) => /\/(solutions|drivers)\//i.test(path);

/**
 * Whether two sets of files differ in any that matters.
 * @param {Files | undefined} one
 * @param {Files} other
 * @param {(path: string) => boolean} [matters]
 */
function differ(one, other, matters = () => true) {
  return !one || Object.keys({ ...one, ...other }).some((path) => matters(path) && one[path] !== other[path]);
}

export class Checks {
  #draft;
  #sheet;
  /** The files that were last asked to be checked. @type {Files | undefined} */
  #wanted;
  /** Those for which the variants are shown. @type {Files | undefined} */
  #varied;
  /** @type {{runner: Runner, files: Files} | undefined} */
  #last;
  /** @type {Record<string, {text: string, failed?: boolean}>} */
  #outputs = {};
  #timer = 0;
  /** Ends the job that is running, if one is. @type {(() => void) | undefined} */
  #stop;
  /** @type {Promise<void>} */
  #round = Promise.resolve();
  /** The form that the results are in. @type {Element | null} */
  #form = null;

  /**
   * @param {import("./draft.js").Draft} draft
   * @param {import("./sheet.js").Sheet} sheet
   */
  constructor(draft, sheet) {
    this.#draft = draft;
    this.#sheet = sheet;
  }

  /** Called whenever the form has been drawn. */
  update() {
    const form = this.#sheet.find(".exercise-form");
    if (form !== this.#form) {
      this.#form = form;
      this.#wanted = this.#varied = undefined;
      this.#outputs = {};
      this.#stopSoon();
    }
    if (!form) return window.clearTimeout(this.#timer);
    this.#showOutputs();
    const files = this.#files();
    if (differ(this.#wanted, files)) this.#schedule(files, false);
  }

  /** Searches for a shape's least moves for as long as the command does. */
  searchLonger() {
    this.#schedule(this.#files(), true);
  }

  /** Adds cases like those that the exercise has. */
  async addInputs() {
    const { name: exercise } = this.#sheet.place;
    const words = this.#sheet.result("inputs");
    words?.replaceChildren(say("script-author-generating"));
    await this.#sheet.changes.settled();
    try {
      const files = this.#files();
      const seed = Object.keys(files).length;
      const { cases } = await new Runner(() => {}).run({ work: "inputs", exercise, files, seed });
      await this.#sheet.make({ change: "exercise", exercise, edit: "add-cases", cases, hidden: true });
      words?.replaceChildren(say("script-author-generated", { count: cases.length }));
    } catch (error) {
      showProblem(words, error);
    }
  }

  #files() {
    return this.#draft.files((path) => path.startsWith(`${this.#sheet.place.name}/`));
  }

  /**
   * @param {Files} files
   * @param {boolean} thorough
   */
  #schedule(files, thorough) {
    const pause = this.#wanted ? PAUSE_MILLISECONDS : 0;
    this.#wanted = files;
    this.#form?.classList.add("checking");
    this.#tell(say("script-author-checking"));
    if (differ(this.#varied, files, (path) => !isLesson(path))) this.#sheet.result("variants")?.classList.add("stale");
    this.#stopSoon();
    window.clearTimeout(this.#timer);
    this.#timer = window.setTimeout(() => (this.#round = this.#round.then(() => this.#check(files, thorough))), pause);
  }

  #stopSoon() {
    const stop = this.#stop;
    if (stop) window.setTimeout(() => stop === this.#stop && stop(), PATIENCE_MILLISECONDS);
  }

  /** @param {string} words */
  #tell(words) {
    const status = this.#sheet.result("status");
    if (status && status.textContent !== words) status.textContent = words;
  }

  /**
   * @param {string} name
   * @param {string} [html]
   */
  #show(name, html = "") {
    const place = this.#sheet.result(name);
    place?.classList.remove("stale");
    if (place) place.innerHTML = html;
  }

  #showOutputs() {
    for (const place of this.#sheet.element.querySelectorAll("[data-output]")) {
      const output = this.#outputs[place.getAttribute("data-output") ?? ""];
      place.textContent = output?.text ?? "";
      place.classList.toggle("bad", Boolean(output?.failed));
    }
  }

  /** Other programs get a new runner, so that what it remembers does not grow for ever. @param {Files} files */
  #runner(files) {
    if (!this.#last || this.#last.runner.isStopped || differ(this.#last.files, files, isProgram)) {
      const runner = new Runner((progress) => this.#stop && this.#tell(inWords(progress) ?? say("script-author-checking")));
      this.#last = { runner, files };
    }
    return this.#last.runner;
  }

  /**
   * @param {Files} files
   * @param {boolean} thorough
   */
  async #check(files, thorough) {
    const { name: exercise } = this.#sheet.place;
    const isCurrent = () => this.#wanted === files;
    if (!isCurrent()) return;
    const runner = this.#runner(files);
    /** Gives nothing once the files have changed. @type {(work: () => Promise<any>, stop: () => void) => Promise<any>} */
    const step = async (work, stop) => {
      this.#stop = stop;
      const answer = await work().finally(() => (this.#stop = undefined));
      return isCurrent() ? answer : undefined;
    };
    const run = (/** @type {string} */ work) => step(() => runner.run({ work, exercise, files }), () => runner.stop());
    try {
      if (this.#sheet.result("shape")) {
        const shape = await step(() => ask({ ask: "shape", exercise, files, thorough }, { of: slowLab }), () => slowLab.stop());
        if (!shape) return;
        this.#show("shape", shape.html);
        if (Object.keys(shape.written).length > 0) this.#draft.write(shape.written);
        Object.assign(files, shape.written);
      }
      const printed = await run("outputs");
      if (!printed) return;
      this.#outputs = printed.outputs;
      this.#showOutputs();
      this.#show("outputs", printed.html);

      const checked = await run("check");
      if (!checked) return;
      this.#show("check", checked.html);
      this.#form?.classList.remove("checking");
      if (!checked.isSound) this.#forgetVariants();
      else if (differ(this.#varied, files, (path) => !isLesson(path))) {
        const varied = await run("variants");
        if (!varied) return;
        this.#show("variants", varied.html);
        this.#varied = files;
      }
    } catch (error) {
      if (!isCurrent()) return;
      showProblem(this.#sheet.result("check"), error);
      this.#form?.classList.remove("checking");
      this.#forgetVariants();
    }
    this.#sheet.result("variants")?.classList.remove("stale");
    this.#tell(say("script-author-checked"));
  }

  #forgetVariants() {
    this.#show("variants");
    this.#varied = undefined;
  }
}
