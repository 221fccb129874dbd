// The page's questions to gridlab's Rust, which crates/wasm/src/author answers.

import { download } from "../judge/download.js";
import { Journal } from "../judge/journal.js";
import { Lab } from "../judge/lab.js";
import { inTurn } from "../judge/run.js";
import { Sandbox } from "../judge/sandbox.js";
import { Workbench } from "../judge/toolchains.js";
import { inSentences } from "../page/lab.js";

const CORE = "class-core";
const workbench = new Workbench({ sandbox: new Sandbox({ files: () => download(["sandbox-worker", CORE]) }) });
const lab = new Lab(CORE);
/** Checks may take seconds, so they have a worker of their own, and typing never waits for them. */
export const slowLab = new Lab(CORE);

/** What gridlab would not do, as its renderer has worded it. */
export class Refusal extends Error {
  /** @param {string} html */
  constructor(html) {
    super(new DOMParser().parseFromString(html, "text/html").body.textContent?.trim());
    this.html = html;
  }
}

/** @param {any} answer */
function unlessRefused(answer) {
  if (answer.problem) throw new Refusal(answer.problem);
  return answer;
}

/**
 * @param {{ask: string} & Record<string, unknown>} question
 * @param {{bytes?: Uint8Array, of?: Lab}} [options]
 */
export async function ask(question, { bytes, of = lab } = {}) {
  return unlessRefused(await of.call({ op: "author", question }, { bytes }));
}

/** Runs a teacher's programs. It remembers each build and run, so jobs on the same programs share them. */
export class Runner {
  #stop = new AbortController();
  #journal;

  /** @param {import("../judge/journal.js").Options["onProgress"]} onProgress */
  constructor(onProgress) {
    this.#journal = new Journal({ signal: this.#stop.signal, onProgress, workbench });
  }

  get isStopped() {
    return this.#stop.signal.aborted;
  }

  /** @param {{work: string, files: unknown} & Record<string, unknown>} job */
  async run(job) {
    const complete = () => this.#journal.complete((request) => slowLab.call(request), { op: "author-judge", job }, { op: "author-play", job });
    return unlessRefused(await inTurn(complete));
  }

  stop() {
    this.#stop.abort();
  }
}

/**
 * @param {Element | null} element
 * @param {unknown} error
 */
export function showProblem(element, error) {
  if (!element) return;
  if (error instanceof Refusal) element.innerHTML = error.html;
  else element.replaceChildren(Object.assign(document.createElement("span"), { className: "bad", textContent: inSentences(error).message }));
}
