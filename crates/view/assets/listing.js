import { part } from "./board.js";

/**
 * What a case left behind: the line at fault, from 1, or 0 for none; and what the program printed.
 * @typedef {{ blamed: number, printed: string }} Traces
 */

/** A report's source and printed text, which follow the case that is shown. */
export class Listing {
  /** @param {ParentNode} report */
  constructor(report) {
    this.source = part(report, ".source", HTMLElement);
    this.printed = part(report, ".printed", HTMLElement);
    this.scrollTo(this.source.querySelector(".blamed"));
  }

  /** @param {Traces} traces */
  show({ blamed, printed }) {
    this.source.querySelector(".blamed")?.classList.remove("blamed");
    const line = this.source.children[blamed - 1];
    line?.classList.add("blamed");
    this.scrollTo(line);
    part(this.printed, "pre", HTMLElement).textContent = printed;
    this.printed.hidden = !printed;
  }

  /** @param {number} number The line that is running, from 1, or 0 for none. */
  light(number) {
    this.source.querySelector("[aria-current]")?.removeAttribute("aria-current");
    const line = this.source.children[number - 1];
    line?.setAttribute("aria-current", "step");
    this.scrollTo(line);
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
