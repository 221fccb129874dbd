// One exercise: its task, the editor and the report.

import { part } from "../../crates/view/assets/board.js";
import { download } from "../../crates/view/assets/pages/save.js";
import { complain } from "../../crates/view/assets/pages/tell.js";
import { say } from "../../crates/view/assets/say.js";
import { preload } from "../judge/run.js";
import { Desk } from "./desk.js";
import { Draft } from "./draft.js";
import { onDrop, readProgram, takeCarried, zipOf } from "./files.js";
import { inSentences, lab } from "./lab.js";
import { askedFor, firstStarter, noteLanguage } from "./language.js";
import { hasToolchain, keepFetched } from "./offline.js";
import { isSameProgram } from "./program.js";
import { connectQuiz } from "./quiz.js";
import { Report } from "./report.js";
import { noteResult, noteVisit } from "./results.js";
import { Status } from "./status.js";
import * as store from "./store.js";
import { showVersions } from "./versions.js";

/** @param {string} id */
const button = (id) => part(document, `#${id}`, HTMLButtonElement);

export class Workshop {
  #exercise;
  #report;
  #desk;
  /** The language that the address asks for. */
  #asked;
  #starter;
  #status = new Status();
  #languages = part(document, "#language", HTMLSelectElement);
  /** @type {AbortController | undefined} */
  #running;

  /**
   * @param {import("./exercise.js").Exercise} exercise
   * @param {Record<string, string> | undefined} world The fields of a drawn world.
   * @param {string | undefined} language As the address has it.
   */
  constructor(exercise, world, language) {
    this.#exercise = exercise;
    this.#report = new Report(world);
    this.#desk = new Desk(exercise, () => this.#changed());
    this.#asked = askedFor(exercise.starters, language);
    this.#starter = firstStarter(exercise, this.#asked);
    part(document, "#drawn", HTMLElement).hidden = !world;
    if (language && !this.#asked) complain(new Error(say("script-site-no-such-language", { language })));
  }

  start() {
    const { name, title, task, quiz, starters } = this.#exercise;
    document.title = `${title} · gridlab`;
    part(document, "#title", HTMLElement).textContent = title;
    part(document, "#name", HTMLElement).textContent = name;
    part(document, "#task", HTMLElement).innerHTML = task + quiz;
    if (quiz) connectQuiz(part(document, "#quiz", HTMLElement), this.#exercise);
    for (const block of document.querySelectorAll("#task pre")) block.setAttribute("tabindex", "0");
    part(document, "#workshop", HTMLElement).hidden = false;
    this.#languages.replaceChildren(...starters.map((starter) => new Option(starter.title, starter.language)));
    this.#choose(this.#starter.language);
    this.#connect();
    noteVisit(this.#exercise);
    const carried = takeCarried();
    if (carried) this.#take(carried);
  }

  #connect() {
    this.#languages.addEventListener("change", () => this.#choose(this.#languages.value));
    button("run").addEventListener("click", () => this.#run());
    button("stop").addEventListener("click", () => this.#stop());
    button("download").addEventListener("click", () => this.#download().catch((error) => complain(inSentences(error))));
    button("earlier").addEventListener("click", () => {
      showVersions(this.#desk.draft, (files) => this.#desk.replace(files, { kind: "going-back" }));
    });
    const chooser = part(document, "#open", HTMLInputElement);
    chooser.addEventListener("change", () => {
      if (chooser.files?.length) this.#open([...chooser.files].map((file) => ({ path: file.name, file })));
      chooser.value = "";
    });
    onDrop((chosen) => this.#open(chosen));
    document.addEventListener("keydown", (event) => this.#press(event));
  }

  /** @param {KeyboardEvent} event */
  #press(event) {
    if (!(event.ctrlKey || event.metaKey) || event.altKey) return;
    if (event.key === "Enter") this.#run();
    else if (event.key === "s") this.#saySaved();
    else return;
    event.preventDefault();
  }

  async #saySaved() {
    const isSaved = await store.isAllSaved();
    if (!this.#running) this.#status.tell(isSaved ? say("script-site-saved") : say("script-site-not-saved"));
  }

  /** @param {string} language */
  #choose(language) {
    const { starters } = this.#exercise;
    this.#stop();
    this.#starter = starters.find((starter) => starter.language === language) ?? starters[0];
    const { language: chosen, runs, install } = this.#starter;
    this.#desk.open(this.#starter);
    this.#languages.value = chosen;
    document.dispatchEvent(new CustomEvent("language", { detail: chosen }));
    noteLanguage(this.#exercise, this.#asked, this.#starter);

    button("run").ariaDisabled = `${!runs}`;
    Object.assign(part(document, "#install", HTMLElement), { hidden: runs, innerHTML: install });
    this.#status.tell(this.#greeting());
    // A toolchain that costs no download starts while the student reads. A failure shows at the run.
    const source = this.#desk.draft.files[0].text;
    hasToolchain(chosen).then((has) => (has ? preload(lab, chosen, { source }) : undefined)).catch(() => {});
  }

  /** One who is shown a starter may think that their work in another language is gone. */
  #greeting() {
    const { key, starters } = this.#exercise;
    const other = !this.#desk.draft.isStarted && starters.find((starter) => new Draft(key, starter).isStarted);
    return other ? say("script-site-work-elsewhere", { language: other.title }) : say("script-site-saving");
  }

  #changed() {
    this.#report.compare(this.#desk.draft.files);
    button("download").title = say("script-site-download-as", { name: this.#downloadName() });
  }

  #downloadName() {
    const { files } = this.#desk.draft;
    return files.length === 1 ? files[0].name : `${this.#exercise.name}.zip`;
  }

  async #download() {
    const { files } = this.#desk.draft;
    download(this.#downloadName(), files.length === 1 ? files[0].text : await zipOf(this.#exercise.name, files));
  }

  /** @param {import("./files.js").Chosen[]} chosen */
  async #open(chosen) {
    try {
      this.#take(await readProgram(chosen, this.#desk.draft.files));
      complain(undefined);
    } catch (error) {
      complain(inSentences(error));
    }
  }

  /** @param {import("./files.js").Opened} opened */
  #take({ name, files, language, exercise, note }) {
    if (language !== this.#starter.language) this.#choose(language);
    this.#desk.replace(files, { kind: "opening", name });
    const isForAnother = exercise && exercise.toLowerCase() !== this.#exercise.name.toLowerCase();
    if (isForAnother) this.#status.tell(say("script-site-opened-for-another", { name, exercise }), "bad");
    else this.#status.tell(note);
  }

  #stop() {
    if (!this.#running) return;
    this.#running.abort();
    this.#showRunning(undefined);
    this.#status.tell(say("script-site-stopped"));
  }

  /** @param {AbortController | undefined} running */
  #showRunning(running) {
    this.#running = running;
    if (!running && document.activeElement === button("stop")) button("run").focus();
    button("stop").hidden = !running;
  }

  async #run() {
    const { title, runs } = this.#starter;
    if (!runs) return this.#status.tell(say("script-site-cannot-run", { language: title }), "bad");
    this.#stop();
    const running = new AbortController();
    const { signal } = running;
    const { draft } = this.#desk;
    const { files, isStarted } = draft;
    /** @param {import("../judge/run.js").Progress} progress */
    const onProgress = (progress) => this.#status.show(progress, title);
    this.#showRunning(running);
    onProgress({ stage: "starting", done: 0, total: 0 });
    draft.keep({ kind: "run" });
    try {
      const job = { exercise: this.#exercise.source, zipName: this.#exercise.address, replay: true, signal, onProgress };
      const { report, summary, marks } = await this.#report.judge(files, job);
      const accepted = report.verdict === "accepted";
      if (isStarted) draft.history.keep(files, { kind: "run" }, { accepted, summary });
      noteResult(this.#exercise.key, { accepted, score: report.score, max: report.max_score });
      this.#changed();
      if (signal.aborted) return;
      if (isSameProgram(this.#desk.draft.files, files)) this.#desk.mark(marks);
      this.#status.tell(summary, accepted ? "good" : "bad");
      this.#report.reveal();
    } catch (error) {
      if (!signal.aborted) this.#status.tell(inSentences(error).message, "bad");
    } finally {
      if (this.#running === running) this.#showRunning(undefined);
      keepFetched();
    }
  }
}
