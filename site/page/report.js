// Judges the student's program, and shows the report.

import { part } from "../../crates/view/assets/board.js";
import { Panel } from "../../crates/view/assets/pages/panel.js";
import { say } from "../../crates/view/assets/say.js";
import { Lab } from "../judge/lab.js";
import { run } from "../judge/run.js";
import { ask, inSentences, lab } from "./lab.js";
import { isSameProgram } from "./program.js";

/** @typedef {import("../judge/run.js").Job} Job */
/** @typedef {import("./program.js").SourceFile} SourceFile */

export class Report {
  #panel = new Panel(part(document, "#judged", HTMLElement), (question, fields) => this.#answer(question, fields));
  /** What the report that is shown is about. @type {Job | undefined} */
  #job;
  /** Its program. @type {SourceFile[]} */
  #files = [];
  /** Runs the program in a drawn world, so that the first lab keeps its judgement. */
  #secondLab = new Lab();

  /** @param {Record<string, string> | undefined} world The fields of a drawn world to run it in too. */
  constructor(world) {
    this.#panel.world = world;
  }

  /**
   * @param {SourceFile[]} files
   * @param {Omit<Job, "name" | "source">} options
   * @returns {Promise<{report: any, summary: string, marks: import("./marks.js").Mark[]}>}
   */
  async judge(files, options) {
    const [main, ...others] = files;
    const job = { ...options, name: main.name, source: main.text, files: others };
    const { root } = this.#panel;
    root.classList.add("judging");
    try {
      const report = await run(lab, job);
      const { html, summary, marks } = await ask({ ask: "report" });
      this.#job = job;
      this.#files = files;
      part(document, "#unjudged", HTMLElement).hidden = true;
      await this.#panel.show(html);
      return { report, summary, marks };
    } finally {
      root.classList.remove("judging");
    }
  }

  /**
   * Says so if the report is about another program than this.
   * @param {SourceFile[]} files
   */
  compare(files) {
    const isSame = this.#job?.name === files[0].name && isSameProgram(this.#files, files);
    this.#panel.markStale(isSame ? "" : say("script-site-stale"));
  }

  reveal() {
    this.#panel.root.scrollIntoView({ block: "start" });
  }

  /** @type {import("../../crates/view/assets/pages/verdict.js").Asker} */
  async #answer(question, fields) {
    const query = `${new URLSearchParams(fields)}`;
    try {
      if (question === "case" || !this.#job) return await ask({ ask: "case", query });
      const { world } = await ask({ ask: "drawn-world", query });
      await run(this.#secondLab, { ...this.#job, world });
      return await ask({ ask: "only-case" }, undefined, this.#secondLab);
    } catch (error) {
      if (question !== "case" && this.#job?.signal?.aborted) return undefined;
      throw inSentences(error);
    }
  }
}
