import { part } from "./board.js";
import { isStepOpen, onStep } from "./help.js";

/** @typedef {{ file: number, line: number }} Location The files count from 0, and the lines from 1. */

/**
 * What a case left behind: the line at fault, and what the program printed.
 * @typedef {{ blamed: Location | null, printed: string }} Traces
 */

/** A report's source and printed text, which follow the case that is shown. */
export class Listing {
  /** @param {ParentNode} report */
  constructor(report) {
    this.source = part(report, ".source", HTMLElement);
    this.printed = part(report, ".printed", HTMLElement);
    this.report = this.source.closest(".judgement") ?? this.source;
    onStep(this.report, () => this.scrollToBlamed());
    this.scrollToBlamed();
  }

  scrollToBlamed() {
    if (isStepOpen(this.report, "cause")) this.scrollTo(this.source.querySelector(".blamed"));
  }

  /** @param {Traces} traces */
  show({ blamed, printed }) {
    this.source.querySelector(".blamed")?.classList.remove("blamed");
    this.lineAt(blamed)?.classList.add("blamed");
    this.scrollToBlamed();
    part(this.printed, "pre", HTMLElement).textContent = printed;
    this.printed.hidden = !printed;
  }

  /** @param {Location | null} location The line that is running. */
  light(location) {
    this.source.querySelector("[aria-current]")?.removeAttribute("aria-current");
    const line = this.lineAt(location);
    line?.setAttribute("aria-current", "step");
    this.scrollTo(line);
  }

  /** @param {Location | null} location */
  lineAt(location) {
    if (!location) return undefined;
    // Only a program of several files has their names above them.
    const rows = [...this.source.children];
    const line = rows[rows.indexOf(this.source.querySelectorAll(".file")[location.file]) + location.line];
    return line?.matches(".file") ? undefined : line;
  }

  /** @param {Element | null | undefined} line Only the listing scrolls to it, never the page. */
  scrollTo(line) {
    if (!(line instanceof HTMLElement)) return;
    const from = line.offsetTop - this.source.scrollTop;
    if (from < 0 || from > this.source.clientHeight - line.offsetHeight) {
      this.source.scrollTop = line.offsetTop - this.source.clientHeight / 2;
    }
  }
}
