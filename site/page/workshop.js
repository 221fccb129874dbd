// One exercise on one screen: its task, the editor, the case and the result.

import { part } from "../../crates/view/assets/board.js";
import { download } from "../../crates/view/assets/pages/save.js";
import { complain } from "../../crates/view/assets/pages/tell.js";
import { say } from "../../crates/view/assets/say.js";
import { preload } from "../judge/run.js";
import { Desk } from "./desk.js";
import { Draft, GuestDraft } from "./draft.js";
import { onDrop, readProgram, takeCarried, zipOf } from "./files.js";
import { Jobs } from "./jobs.js";
import { inSentences, lab } from "./lab.js";
import { askedFor, firstStarter, noteLanguage } from "./language.js";
import { recall, remember } from "./memory.js";
import { mayPreload } from "./offline.js";
import { connectPanes, showPane, shownPane } from "./panes.js";
import { connectQuiz } from "./quiz.js";
import { Report } from "./report.js";
import { noteVisit } from "./results.js";
import { hasSharedProgram, readLink } from "./share.js";
import { showLink } from "./sharing.js";
import * as store from "./store.js";
import { showVersions } from "./versions.js";

/** @param {string} id */
const button = (id) => part(document, `#${id}`, HTMLButtonElement);

export class Workshop {
  #exercise;
  #world;
  #report;
  #desk;
  /** The language that the address asks for. */
  #asked;
  #jobs = new Jobs(() => this.#tellStanding());
  #languages = part(document, "#language", HTMLSelectElement);
  #guest = part(document, "#guest", HTMLElement);

  /**
   * @param {import("./exercise.js").Exercise} exercise
   * @param {Record<string, string> | undefined} world The fields of a drawn world.
   * @param {string | undefined} language As the address has it.
   */
  constructor(exercise, world, language) {
    this.#exercise = exercise;
    this.#world = world;
    this.#desk = new Desk(exercise, () => this.#changed());
    this.#report = new Report(exercise, this.#desk, this.#jobs);
    this.#asked = askedFor(exercise.starters, language);
    if (language && !this.#asked) complain(new Error(say("script-site-no-such-language", { language })));
  }

  async start() {
    const { name, title, task, quiz, starters } = this.#exercise;
    const shared = hasSharedProgram() ? await readLink().catch(complain) : undefined;
    const before = recall();
    document.title = `${title} · gridlab`;
    part(document, "#title", HTMLElement).textContent = title;
    part(document, "#name", HTMLElement).textContent = name;
    part(document, "#task", HTMLElement).innerHTML = task + quiz;
    if (quiz) connectQuiz(part(document, "#quiz", HTMLElement), this.#exercise);
    for (const block of document.querySelectorAll("#task pre")) block.setAttribute("tabindex", "0");
    part(document, "#workshop", HTMLElement).hidden = false;
    this.#languages.replaceChildren(...starters.map((starter) => new Option(starter.title, starter.language)));
    const isVisiting = shared && this.#visit({ ...shared, files: before?.guest ?? shared.files });
    if (!isVisiting) this.#choose(firstStarter(this.#exercise, this.#asked).language);
    this.#connect();
    showPane(before?.pane ?? (isVisiting ? "code" : "task"));
    noteVisit(this.#exercise);

    if (before?.result) this.#report.restore(before.result);
    this.#tellStanding();
    const carried = takeCarried();
    if (carried) this.#take(carried);
    const { choice, step } = before ?? (isVisiting ? shared : {});
    if (choice) await this.#report.prepare(choice, step);
    else if (this.#world && this.#exercise.hasRobot) await this.#report.cases.edit({ fields: this.#world });
    const stopRemembering = remember(() => this.#memory());
    // A link that is pasted into this tab differs only in its fragment, so the browser loads nothing.
    window.addEventListener("hashchange", () => {
      if (!hasSharedProgram() && !this.#desk.draft.isGuest) return;
      stopRemembering();
      location.reload();
    });
    // The result is worded in the locale of before the reload.
    if (before && before.locale !== document.documentElement.lang && this.#report.isCurrent) this.#report.judge().then(() => showPane(before.pane));
  }

  #memory() {
    const { draft } = this.#desk;
    return { ...this.#place(), locale: document.documentElement.lang, pane: shownPane(), result: this.#report.result, guest: draft.isGuest ? draft.files : undefined };
  }

  /** The case that is shown, and the step in it. */
  #place() {
    const { choice, stepper, wantedStep } = this.#report.cases;
    return { choice, step: stepper.trace ? stepper.position : wantedStep };
  }

  #connect() {
    connectPanes();
    this.#languages.addEventListener("change", () => this.#choose(this.#languages.value));
    button("run").addEventListener("click", () => this.#report.judge());
    button("download").addEventListener("click", () => this.#download().catch((error) => complain(inSentences(error))));
    button("earlier").addEventListener("click", () => {
      showVersions(this.#desk.draft, (files) => this.#desk.replace(files, { kind: "going-back" }));
    });
    button("share").addEventListener("click", () => {
      showLink({ language: this.#desk.starter.language, files: this.#desk.draft.files, ...this.#place() });
    });
    button("show-keys").addEventListener("click", () => part(document, "#key-list", HTMLDialogElement).showModal());
    part(this.#guest, ".keep", HTMLButtonElement).addEventListener("click", () => this.#keepShared());
    part(this.#guest, ".leave", HTMLButtonElement).addEventListener("click", () => {
      this.#choose(firstStarter(this.#exercise, this.#asked).language);
      button("run").focus();
    });
    this.#report.cases.stepper.recordButton.addEventListener("click", () => showPane("watch"));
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
    if (!(event.ctrlKey || event.metaKey) || event.altKey || document.querySelector("dialog[open]")) return;
    if (event.key === "Enter" && event.shiftKey) this.#step();
    else if (event.key === "Enter") this.#report.judge();
    else if (event.key === "s") this.#saySaved();
    else return;
    event.preventDefault();
  }

  #step() {
    const { stepper } = this.#report.cases;
    showPane("watch");
    stepper.focus();
    if (!stepper.recordButton.hidden) stepper.recordButton.click();
  }

  async #saySaved() {
    const isSaved = (await store.isAllSaved()) && !this.#desk.draft.isGuest;
    if (!this.#jobs.isBusy) this.#jobs.status.tell(isSaved ? say("script-site-saved") : say("script-site-not-saved"));
  }

  /** @param {string} language Shows the student's own program in it. */
  #choose(language) {
    const { key, starters } = this.#exercise;
    const starter = starters.find((starter) => starter.language === language) ?? starters[0];
    if (this.#desk.draft.isGuest) history.replaceState(history.state, "", location.pathname + location.search);
    this.#show(starter, new Draft(key, starter));
    noteLanguage(this.#exercise, this.#asked, starter);
    // The toolchain comes and starts while the student reads. A failure shows at the run.
    const source = this.#desk.draft.files[0].text;
    mayPreload(starter.language).then((may) => (may ? preload(lab, starter.language, { source }) : undefined)).catch(() => {});
  }

  /**
   * Shows a program that came in a link, and keeps it nowhere. Says whether it can.
   * @param {import("./share.js").Shared} shared
   */
  #visit({ language, files, step }) {
    const starter = this.#exercise.starters.find((starter) => starter.language === language);
    if (!starter) complain(new Error(say("script-share-language")));
    else this.#show(starter, new GuestDraft(this.#exercise.key, starter, files));
    part(this.#guest, "span", HTMLElement).textContent = step === undefined ? "" : say("script-share-step", { step: step + 1 });
    return Boolean(starter);
  }

  #keepShared() {
    const { draft: { files }, starter } = this.#desk;
    this.#choose(starter.language);
    this.#desk.replace(files, { kind: "shared" });
    this.#jobs.status.tell(say("script-share-kept"));
  }

  /**
   * @param {import("./exercise.js").Starter} starter
   * @param {Draft} draft
   */
  #show(starter, draft) {
    const { language, runs, install } = starter;
    this.#jobs.stop();
    this.#desk.open(starter, draft);
    Object.assign(this.#languages, { value: language, disabled: draft.isGuest });
    this.#guest.hidden = !draft.isGuest;
    button("earlier").hidden = draft.isGuest;
    button("run").ariaDisabled = `${!runs}`;
    Object.assign(part(document, "#install", HTMLElement), { hidden: runs, innerHTML: install });
    document.dispatchEvent(new CustomEvent("language", { detail: language }));
  }

  #changed() {
    this.#report.compare();
    if (!this.#jobs.isBusy) this.#tellStanding();
    button("download").title = say("script-site-download-as", { name: this.#downloadName() });
  }

  /** Says what is true of the program in the editor now. */
  #tellStanding() {
    const { result, isCurrent } = this.#report;
    if (result && isCurrent) this.#jobs.status.tell(result.summary, result.accepted ? "good" : "bad");
    else this.#jobs.status.tell(this.#greeting());
  }

  /** One who is shown a starter may think that their work in another language is gone. */
  #greeting() {
    const { key, starters } = this.#exercise;
    const { isGuest, isStarted } = this.#desk.draft;
    if (isGuest) return say("script-share-not-saved");
    const other = !isStarted && starters.find((starter) => new Draft(key, starter).isStarted);
    return other ? say("script-site-work-elsewhere", { language: other.title }) : say("script-site-saving");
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
    if (language !== this.#desk.starter.language || this.#desk.draft.isGuest) this.#choose(language);
    this.#desk.replace(files, { kind: "opening", name });
    showPane("code");
    const isForAnother = exercise && exercise.toLowerCase() !== this.#exercise.name.toLowerCase();
    if (isForAnother) this.#jobs.status.tell(say("script-site-opened-for-another", { name, exercise }), "bad");
    else this.#jobs.status.tell(note);
  }
}
