// Judges the student's program, and shows the report.

import { part } from "../../crates/view/assets/board.js";
import { Panel } from "../../crates/view/assets/pages/panel.js";
import { Lab } from "../judge/lab.js";
import { run } from "../judge/run.js";
import { ask, inSentences, lab } from "./lab.js";

/** @typedef {import("../judge/run.js").Job} Job */

export class Report {
  #panel = new Panel(part(document, "#judged", HTMLElement), (question, fields) => this.#answer(question, fields));
  /** What the report that is shown is about. @type {Job | undefined} */
  #job;
  /** Runs the program in a drawn world, so that the first lab keeps its judgement. */
  #secondLab = new Lab();

  /** @param {Record<string, string> | undefined} world The fields of a drawn world to run it in too. */
  constructor(world) {
    this.#panel.world = world;
  }

  /**
   * @param {Job} job
   * @returns {Promise<{report: any, summary: string, marks: import("./editor.js").Mark[]}>}
   */
  async judge(job) {
    const { root } = this.#panel;
    root.classList.add("judging");
    try {
      const report = await run(lab, job);
      const { html, summary, marks } = await ask({ ask: "report" });
      this.#job = job;
      part(document, "#unjudged", HTMLElement).hidden = true;
      await this.#panel.show(html);
      return { report, summary, marks };
    } finally {
      root.classList.remove("judging");
    }
  }

  /**
   * Says so if the report is about another program than this.
   * @param {string} name
   * @param {string} source
   */
  compare(name, source) {
    const isSame = this.#job?.name === name && this.#job.source === source;
    this.#panel.markStale(isSame ? "" : "The program has changed. Run it again.");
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
