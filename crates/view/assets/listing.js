import { isStepOpen, onStep } from "./help.js";
import { scrollWithin } from "./make.js";

/** @typedef {import("./case_view.js").Location} Location */

/** A report's source, as the stepper's `Code`. */
export class Listing {
  /** The file of the line that was last lit. */
  #file = 0;
  /** Each file's lines. @type {HTMLElement[][]} */
  #lines = [];
  /** @type {import("./stepper.js").Code["onLine"]} */
  onLine;

  /**
   * @param {HTMLElement} source
   * @param {Element} report Holds the help. The blamed line is brought into sight once that tells of it.
   */
  constructor(source, report) {
    this.source = source;
    this.report = report;
    this.take(source);
    onStep(report, () => this.#scrollToBlamed());
  }

  /** @param {HTMLElement} source Another program's listing, to show in place of this. */
  take(source) {
    if (source !== this.source) this.source.replaceWith(source);
    this.source = source;
    this.#lines = [];
    // Only a program of several files has their names above them.
    for (const row of source.querySelectorAll("li")) {
      if (row.matches(".file") || this.#lines.length === 0) this.#lines.push([]);
      if (!row.matches(".file")) this.#lines.at(-1)?.push(row);
    }
    source.onclick = (event) => this.#click(event);
    this.#scrollToBlamed();
  }

  /** @param {Location | null} location */
  blame(location) {
    this.source.querySelector(".blamed")?.classList.remove("blamed");
    if (location) this.#lineAt(location)?.classList.add("blamed");
    this.#scrollToBlamed();
  }

  /** @param {import("./stepper.js").LitLine[]} lines */
  light(lines) {
    for (const line of this.source.querySelectorAll("[data-role]")) {
      for (const name of ["data-role", "data-values", "aria-current"]) line.removeAttribute(name);
    }
    for (const lit of lines) Object.assign(this.#lineAt(lit)?.dataset ?? {}, { role: lit.role, values: lit.values ?? "" });
    const [first] = lines;
    if (!first) return;
    this.#file = first.file;
    if (first.role !== "done") this.#lineAt(first)?.setAttribute("aria-current", "step");
    scrollWithin(this.source, this.#lineAt(first));
  }

  /** @param {Location} location */
  textAt(location) {
    return this.#lineAt(location)?.textContent ?? "";
  }

  shownFile() {
    return this.#file;
  }

  #scrollToBlamed() {
    if (isStepOpen(this.report, "cause")) scrollWithin(this.source, this.source.querySelector(".blamed"));
  }

  /**
   * @param {Location} location
   * @returns {HTMLElement | undefined}
   */
  #lineAt({ file, line }) {
    return this.#lines[file]?.[line - 1];
  }

  /** @param {MouseEvent} event */
  #click({ target, shiftKey }) {
    const row = target instanceof Element && target.closest("li");
    if (!row || (!shiftKey && !getSelection()?.isCollapsed)) return;
    const file = this.#lines.findIndex((lines) => lines.includes(row));
    if (file >= 0) this.onLine?.({ file, line: this.#lines[file].indexOf(row) + 1 }, shiftKey ? -1 : 1);
  }
}
