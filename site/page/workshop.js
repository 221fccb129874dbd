// One exercise: its task, the editor and the report.

import { part } from "../../crates/view/assets/board.js";
import { download } from "../../crates/view/assets/pages/save.js";
import { complain } from "../../crates/view/assets/pages/tell.js";
import { preload } from "../judge/run.js";
import { Draft } from "./draft.js";
import { Editor } from "./editor.js";
import { onDrop, readProgram, takeCarried } from "./files.js";
import { inSentences, lab } from "./lab.js";
import { hasToolchain, keepFetched } from "./offline.js";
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
  #starter;
  #draft;
  #status = new Status();
  #editor = new Editor(part(document, "#editor", HTMLElement), (text) => this.#save(text));
  #languages = part(document, "#language", HTMLSelectElement);
  /** @type {AbortController | undefined} */
  #running;

  /**
   * @param {import("./exercise.js").Exercise} exercise
   * @param {Record<string, string> | undefined} world The fields of a drawn world.
   */
  constructor(exercise, world) {
    this.#exercise = exercise;
    this.#report = new Report(world);
    this.#starter = exercise.starters[0];
    this.#draft = new Draft(exercise.key, this.#starter);
    part(document, "#drawn", HTMLElement).hidden = !world;
  }

  /** @param {string | undefined} language The one that the address asks for. */
  start(language) {
    const { key, name, title, task, quiz, starters } = this.#exercise;
    document.title = `${title} · gridlab`;
    part(document, "#title", HTMLElement).textContent = title;
    part(document, "#name", HTMLElement).textContent = name;
    part(document, "#task", HTMLElement).innerHTML = task + quiz;
    if (quiz) connectQuiz(part(document, "#quiz", HTMLElement), this.#exercise);
    for (const block of document.querySelectorAll("#task pre")) block.setAttribute("tabindex", "0");
    part(document, "#workshop", HTMLElement).hidden = false;
    this.#languages.replaceChildren(...starters.map((starter) => new Option(starter.title, starter.language)));

    const offered = starters.filter(({ text }) => text !== "").map((starter) => starter.language);
    const usual = [store.read("language"), "python", ...offered].find((choice) => offered.includes(choice));
    this.#choose(language ?? store.read(`language/${key}`) ?? usual);
    this.#connect();
    noteVisit(this.#exercise);
    const carried = takeCarried();
    if (carried) this.#take(carried);
  }

  #connect() {
    this.#languages.addEventListener("change", () => this.#choose(this.#languages.value));
    button("run").addEventListener("click", () => this.#run());
    button("stop").addEventListener("click", () => this.#stop());
    button("download").addEventListener("click", () => download(this.#starter.file, this.#editor.text));
    button("earlier").addEventListener("click", () => {
      showVersions(this.#draft, this.#starter.text, (text) => this.#replace(text, "Before going back"));
    });
    const chooser = part(document, "#open", HTMLInputElement);
    chooser.addEventListener("change", () => {
      if (chooser.files?.[0]) this.#open(chooser.files[0]);
      chooser.value = "";
    });
    onDrop((file) => this.#open(file));
    document.addEventListener("keydown", (event) => this.#press(event));
    store.onChangeElsewhere((key) => key === this.#draft.key && this.#follow());
    window.addEventListener("pageshow", () => this.#follow());
    window.addEventListener("beforeunload", (event) => {
      if (!store.keysFrom("draft/").every(store.isSaved)) event.preventDefault();
    });
  }

  /** @param {KeyboardEvent} event */
  #press(event) {
    if (!(event.ctrlKey || event.metaKey) || event.altKey) return;
    if (event.key === "Enter") this.#run();
    else if (event.key === "s") this.#saySaved();
    else return;
    event.preventDefault();
  }

  #saySaved() {
    if (this.#running) return;
    const isSaved = store.isSaved(this.#draft.key);
    this.#status.say(isSaved ? "Saved in this browser. Download gives you a file." : "Not saved. Use Download.");
  }

  /** @param {string | undefined} language */
  #choose(language) {
    const { key, starters, hasRobot } = this.#exercise;
    this.#stop();
    this.#starter = starters.find((starter) => starter.language === language) ?? starters[0];
    const { language: chosen, title, file, runs } = this.#starter;
    this.#draft = new Draft(key, this.#starter);
    this.#editor.open(this.#draft.text, chosen, hasRobot);
    this.#report.compare(file, this.#draft.text);
    this.#languages.value = chosen;
    store.write("language", chosen);
    store.write(`language/${key}`, chosen);

    button("run").ariaDisabled = `${!runs}`;
    button("download").title = `Download as ${file}`;
    part(document, "#install", HTMLElement).hidden = runs;
    part(document, "#install .language", HTMLElement).textContent = title;
    part(document, "#install .command", HTMLElement).textContent = `gridlab run ${file}`;
    this.#status.say(store.isSaved("language") ? "Your program is saved in this browser as you type." : "");
    // A toolchain that costs no download starts while the student reads. A failure shows at the run.
    hasToolchain(chosen).then((has) => (has ? preload(lab, chosen, { source: this.#draft.text }) : undefined)).catch(() => {});
  }

  /** @param {string} text */
  #save(text) {
    this.#draft.save(text);
    this.#report.compare(this.#starter.file, text);
  }

  /** Takes over what another tab has written. */
  #follow() {
    const text = this.#draft.stored();
    if (text === this.#draft.text) return;
    this.#draft.text = text;
    this.#editor.replace(text, true);
    this.#report.compare(this.#starter.file, text);
  }

  /**
   * @param {string} text
   * @param {string} reason What the list of versions calls the text that is replaced.
   */
  #replace(text, reason) {
    const before = this.#draft.text;
    this.#editor.replace(text);
    this.#draft.keep(reason, before);
    this.#editor.focus();
  }

  /** @param {File} file */
  async #open(file) {
    try {
      this.#take(await readProgram(file));
      complain(undefined);
    } catch (error) {
      complain(inSentences(error));
    }
  }

  /** @param {import("./files.js").Program} program */
  #take({ name, text, language, exercise }) {
    if (language !== this.#starter.language) this.#choose(language);
    this.#replace(text, `Before opening ${name}`);
    const isForAnother = exercise && exercise.toLowerCase() !== this.#exercise.name.toLowerCase();
    if (isForAnother) this.#status.say(`Opened ${name}, which says that it is for ${exercise}.`, "bad");
    else this.#status.say(`Opened ${name}.`);
  }

  #stop() {
    if (!this.#running) return;
    this.#running.abort();
    this.#showRunning(undefined);
    this.#status.say("Stopped.");
  }

  /** @param {AbortController | undefined} running */
  #showRunning(running) {
    this.#running = running;
    if (!running && document.activeElement === button("stop")) button("run").focus();
    button("stop").hidden = !running;
  }

  async #run() {
    const { file: name, title, runs } = this.#starter;
    if (!runs) return this.#status.say(`${title} cannot run in a browser.`, "bad");
    this.#stop();
    const running = new AbortController();
    const { signal } = running;
    const draft = this.#draft;
    const source = draft.text;
    /** @param {import("../judge/run.js").Progress} progress */
    const onProgress = (progress) => this.#status.show(progress, title);
    this.#showRunning(running);
    onProgress({ stage: "starting", done: 0, total: 0 });
    draft.keep("Run");
    try {
      const job = { name, source, exercise: this.#exercise.source, zipName: this.#exercise.address, replay: true, signal, onProgress };
      const { report, summary, marks } = await this.#report.judge(job);
      draft.keep(`Run: ${summary}`, source);
      noteResult(this.#exercise.key, report);
      this.#report.compare(this.#starter.file, this.#draft.text);
      if (signal.aborted) return;
      if (this.#draft.text === source) this.#editor.mark(marks);
      this.#status.say(summary, report.verdict === "accepted" ? "good" : "bad");
      this.#report.reveal();
    } catch (error) {
      if (!signal.aborted) this.#status.say(inSentences(error).message, "bad");
    } finally {
      if (this.#running === running) this.#showRunning(undefined);
      keepFetched();
    }
  }
}
