// Runs the student's program, and shows the result, the case and the marks in the editor.

import { part } from "../../crates/view/assets/board.js";
import { isStepOpen, onStep } from "../../crates/view/assets/help.js";
import { Cases } from "../../crates/view/assets/pages/cases.js";
import { Panel } from "../../crates/view/assets/pages/panel.js";
import { complain } from "../../crates/view/assets/pages/tell.js";
import { say } from "../../crates/view/assets/say.js";
import { Stepper } from "../../crates/view/assets/stepper.js";
import { run, runAlone } from "../judge/run.js";
import { ask, inSentences, lab } from "./lab.js";
import { showPane } from "./panes.js";
import { isSameProgram } from "./program.js";
import { noteResult } from "./results.js";

/** @typedef {import("./program.js").SourceFile} SourceFile */
/** @typedef {{files: SourceFile[], html: string, summary: string, accepted: boolean, marks: import("./marks.js").Mark[], repair?: object}} Result */

export class Report {
  #exercise;
  #desk;
  #jobs;
  #panel;
  /** After a reload, the result is shown but the worker no longer has its cases. */
  #hasJudgement = false;
  /** @type {Result | undefined} */
  result;

  /**
   * @param {import("./exercise.js").Exercise} exercise
   * @param {import("./desk.js").Desk} desk
   * @param {import("./jobs.js").Jobs} jobs
   */
  constructor(exercise, desk, jobs) {
    this.#exercise = exercise;
    this.#desk = desk;
    this.#jobs = jobs;
    const stepper = new Stepper(part(document, "#workshop", HTMLElement), desk.code);
    this.cases = new Cases(stepper, { judged: (fields) => this.#judgedCase(fields), alone: (choice, how) => this.#runAlone(choice, how) });
    const root = part(document, "#judged", HTMLElement);
    this.#panel = new Panel(root, this.cases, { reveal: () => showPane("watch"), onShow: () => this.compare() });
    onStep(root, () => this.#mark());
    this.#showExample();
  }

  /** Whether the result is about the program in the editor. */
  get isCurrent() {
    return this.#isInEditor(this.result?.files);
  }

  /** Says of the result and of the case if they are about another program than the editor's. */
  compare() {
    const { stepper } = this.cases;
    const { standing, program = this.result?.files } = stepper.shown ?? {};
    this.#panel.markStale(this.isCurrent ? "" : say("script-site-stale"));
    stepper.outdate(standing !== "unrun" && !this.#isInEditor(program));
  }

  /** Tries the program on all the cases. The verdict is shown as soon as it is known, and the help when that is. */
  async judge() {
    const { draft, starter } = this.#desk;
    const { files, isStarted } = draft;
    const { root } = this.#panel;
    this.#jobs.stop();
    draft.keep({ kind: "run" });
    let isShown = false;
    /** @param {any} report */
    const show = async (report) => {
      const accepted = report.verdict === "accepted";
      const repair = report.diagnosis?.causes.find((/** @type {any} */ cause) => cause.repair)?.repair;
      const result = { ...(await ask({ ask: "report" })), files, accepted, repair };
      this.#hasJudgement = true;
      this.result = result;
      if (isShown) this.#panel.replace(result.html);
      else await this.#showFirst(result);
      this.#mark();
      this.compare();
      if (isShown || draft.isGuest) return;
      if (isStarted) draft.history.keep(files, { kind: "run" }, { accepted, summary: result.summary });
      noteResult(this.#exercise.key, { accepted, score: report.score, max: report.max_score });
      document.dispatchEvent(new CustomEvent("judged", { detail: report }));
    };
    await this.#jobs.perform(starter, async ({ signal, onProgress }) => {
      root.classList.add("judging");
      const onVerdict = async (/** @type {any} */ report) => {
        await show(report);
        isShown = true;
        this.#jobs.status.tell(this.result?.summary ?? "", "bad");
      };
      await show(await run(lab, { ...this.#job(files), signal, onVerdict, onProgress: (progress) => isShown || onProgress(progress) }));
    });
    if (this.#jobs.isBusy) return;
    root.classList.remove("judging");
    root.querySelector(".help-pending")?.remove();
  }

  /** @param {Result} result One from before a reload. */
  restore(result) {
    this.result = result;
    this.#panel.replace(result.html);
    this.#panel.root.querySelector(".help-pending")?.remove();
    this.#showTone();
    const offered = this.#panel.verdict?.cases ?? [];
    if (offered.length > 0) {
      this.cases.offer([...offered]);
      this.cases.show(offered[0]);
    }
    this.#mark();
    this.compare();
  }

  /**
   * Shows a case, an input or a world, and runs nothing.
   * @param {import("../../crates/view/assets/pages/cases.js").Choice} choice
   * @param {number} [step] Where stepping through it will begin.
   */
  async prepare(choice, step) {
    const { address, source } = this.#exercise;
    const id = choice.case;
    if (choice.input !== undefined || choice.world) await this.cases.edit(choice);
    else if (id && id !== this.cases.choice.case) {
      const known = this.#panel.verdict?.cases.find((shown) => shown.id === id);
      const zip = source instanceof Uint8Array ? source : undefined;
      const shown = known ?? (await ask({ ask: "unrun-case", name: address, id }, zip).catch((error) => complain(inSentences(error))));
      if (shown) this.cases.show(shown);
    }
    this.cases.wantedStep = step;
  }

  /** @param {Result} result */
  async #showFirst({ html }) {
    const hasCases = await this.#panel.show(html);
    if (!hasCases && !this.cases.isOwn) this.#showExample();
    this.#panel.root.classList.remove("judging");
    this.#showTone();
    showPane("result");
    this.#panel.root.parentElement?.scrollTo(0, 0);
  }

  #showExample() {
    const { example } = this.#exercise;
    this.cases.offer([]);
    if (example) this.cases.show(example);
    else this.cases.edit({ input: "" });
  }

  #showTone() {
    part(document, "#workshop", HTMLElement).dataset.result = this.result?.accepted ? "good" : "bad";
  }

  /** A mark that gives a step of the help away waits for that step. */
  #mark() {
    const marks = this.result?.marks ?? [];
    if (this.isCurrent) this.#desk.mark(marks.filter(({ step }) => !step || isStepOpen(this.#panel.root, step)));
  }

  /** @param {SourceFile[] | undefined} files */
  #isInEditor(files) {
    const current = this.#desk.draft.files;
    return files?.[0].name === current[0].name && isSameProgram(files, current);
  }

  /** @param {SourceFile[]} files */
  #job([main, ...others]) {
    const { source, address, help } = this.#exercise;
    return { exercise: source, zipName: address, help, name: main.name, source: main.text, files: others };
  }

  /** @type {import("../../crates/view/assets/pages/cases.js").Runner["judged"]} */
  async #judgedCase(fields) {
    if (!this.#hasJudgement && this.result) {
      const known = this.#panel.verdict?.cases.find(({ id }) => id === fields.case);
      if (known) return known;
      const job = { ...this.#job(this.result.files), quick: true };
      if (!(await this.#jobs.perform({ ...this.#desk.starter, runs: true }, (control) => run(lab, { ...job, ...control })))) return undefined;
      this.#hasJudgement = true;
    }
    return ask({ ask: "case", query: `${new URLSearchParams(fields)}` }).catch((error) => Promise.reject(inSentences(error)));
  }

  /** @type {import("../../crates/view/assets/pages/cases.js").Runner["alone"]} */
  async #runAlone(choice, how) {
    const { draft: { files }, starter } = this.#desk;
    const job = { ...this.#job(files), ...choice, ...how, repaired: this.isCurrent ? this.result?.repair : undefined };
    const answer = await this.#jobs.perform(starter, (control) => runAlone(lab, { ...job, ...control }));
    if (answer?.shown) return { shown: { ...answer.shown, program: files }, trace: answer.trace };
    // It does not build, and the report says why.
    if (answer) await this.judge();
    return undefined;
  }
}
