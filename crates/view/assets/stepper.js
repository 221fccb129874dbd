// Steps through one case, both ways. The site, `serve` and a report's file all use it.

import { part } from "./board.js";
import { CaseView } from "./case_view.js";
import { wantsStillness } from "./motion.js";
import { captionAt, changesAt, valuesOnLine } from "./narration.js";
import { say } from "./say.js";
import { StateView } from "./state_view.js";
import { Trace } from "./trace.js";
import { Transport } from "./transport.js";

/** @typedef {import("./case_view.js").Location} Location */
/** @typedef {import("./case_view.js").ShownCase} ShownCase */

/**
 * A line to mark. `next` is about to run, `wrong` is where it goes wrong, `done` has just run, and a `caller` waits.
 * @typedef {Location & { role: "next" | "wrong" | "done" | "caller", values?: string }} LitLine
 */

/**
 * The one copy of the program on a page: an editor, or a listing.
 * @typedef {object} Code
 * @property {(lines: LitLine[]) => void} light Takes the place of the earlier lines, and brings the first into sight.
 * @property {(location: Location) => string} textAt
 * @property {() => number} shownFile
 * @property {(location: Location, direction: 1 | -1) => void} [onLine] Set by the stepper, for a line that is clicked.
 * @property {(location: Location | null) => void} [blame]
 */

export class Stepper {
  #code;
  #transport;
  #case;
  #state;
  #isOutdated = false;
  /** @type {ShownCase | undefined} */
  shown;
  /** @type {Trace | undefined} */
  trace;
  /** Whether a button offers to record the case, line by line. @type {(shown: ShownCase | undefined) => boolean} */
  canRecord = () => false;

  /**
   * @param {HTMLElement} root Holds the three parts of `templates/stepper.html`.
   * @param {Code} code
   */
  constructor(root, code) {
    this.root = root;
    this.#code = code;
    this.#case = new CaseView(root);
    this.#transport = new Transport(root, (seconds) => this.#draw(seconds));
    this.#state = new StateView(root, (depth) => this.trace && this.#drawCall(depth, this.trace.at(this.position)));
    this.cases = part(root, ".cases", HTMLSelectElement);
    this.recordButton = part(root, ".record", HTMLButtonElement);
    code.onLine = (location, direction) => this.#toLine(location, direction);
    part(root, ".to-line", HTMLFormElement).onsubmit = (event) => {
      event.preventDefault();
      this.#toLine({ file: code.shownFile(), line: Number(part(root, ".to-line input", HTMLInputElement).value) }, 1);
    };
  }

  get position() {
    return this.#transport.position;
  }

  /**
   * Shows how a case ended or, with its trace, where it first goes wrong or else its start.
   * @param {ShownCase} shown
   * @param {any} [traceData]
   * @param {number} [position] Another step to show.
   */
  open(shown, traceData, position) {
    const trace = traceData ? new Trace(traceData) : undefined;
    const hadFocus = document.activeElement === this.recordButton;
    this.shown = shown;
    this.trace = trace;
    this.#isOutdated = false;
    this.#case.open(trace?.notes.length ? { ...shown, remark: [shown.remark, ...trace.notes].filter(Boolean).join(" ") } : shown);
    this.#code.blame?.(shown.blamed);
    this.#offerControls();
    const length = trace?.length ?? (shown.standing === "unrun" ? 1 : (shown.scene?.frames.length ?? 1));
    const count = length + (trace?.gap?.skipped ?? 0);
    // The slider must keep its length while it is dragged.
    part(this.root, ".counter", HTMLElement).style.minWidth = `${say("script-stepper-counter", { step: count, count }).length * 0.92}ch`;
    const first = trace ? (trace.wrong?.step ?? 0) : length - 1;
    this.#transport.open({ length, trace, hasRobot: Boolean(shown.scene) }, position ?? first);
    if (trace && hadFocus) this.focus();
  }

  /** Plays the robot's walk, unless the user wants less motion. */
  begin() {
    if (this.shown?.scene && !this.trace && this.position > 0 && !wantsStillness()) this.#transport.play();
  }

  pause() {
    this.#transport.pause();
  }

  focus() {
    const wanted = [this.#transport.button("step"), this.recordButton, this.#transport.playButton];
    wanted.find((button) => button.checkVisibility())?.focus({ preventScroll: true });
  }

  /** @param {boolean} isOutdated Whether the code is no longer what ran, so that its lines cannot be marked. */
  outdate(isOutdated) {
    if (isOutdated === this.#isOutdated) return;
    this.#isOutdated = isOutdated;
    this.#offerControls();
    this.#transport.stopAt(this.trace ? this.position : Infinity);
  }

  #offerControls() {
    const isRun = this.shown && this.shown.standing !== "unrun" && !this.#isOutdated;
    const offers = !(this.trace && isRun) && this.canRecord(this.shown);
    const hasWalk = isRun && this.shown?.scene;
    this.recordButton.hidden = !offers;
    this.root.classList.toggle("outdated", this.#isOutdated);
    this.root.dataset.steps = this.trace && isRun ? "lines" : hasWalk ? "moves" : "none";
  }

  /** @param {number} seconds */
  #draw(seconds) {
    const { shown, trace, position } = this;
    if (!shown) return;
    const caption = part(this.root, ".caption", HTMLElement);
    const isEnd = position === Number(this.#transport.scrub.max);
    const said = trace ? this.#drawLine(trace, isEnd, seconds) : this.#drawMove(shown, isEnd, seconds);
    const ending = (isEnd && part(this.root, ".ending", HTMLElement).textContent) || "";
    // With a trace the case has no room for its ending, which then stands here.
    const told = trace && isEnd ? `${said.caption} ${ending || say("script-stepper-end")}`.trim() : said.caption;
    const isWrong = trace && (trace.wrong?.step === position || (isEnd && shown.standing === "failed"));
    caption.textContent = this.#isOutdated ? say("script-stepper-outdated") : told;
    caption.classList.toggle("bad", Boolean(isWrong) && !this.#isOutdated);
    part(this.root, ".spoken", HTMLElement).textContent = this.#isOutdated ? "" : trace ? said.spoken : ending;
    part(this.root, ".counter", HTMLElement).textContent = said.counter;
    this.#transport.scrub.ariaValueText = said.counter;
  }

  /**
   * @param {ShownCase} shown
   * @param {boolean} isEnd
   * @param {number} seconds
   */
  #drawMove(shown, isEnd, seconds) {
    const { position } = this;
    const frames = shown.scene?.frames ?? [];
    const line = frames[position]?.line ?? (isEnd ? shown.broke : null);
    this.#case.show({ frame: position, printed: Infinity, read: 0 }, isEnd, seconds);
    this.#state.hide();
    this.#light(line ? [{ ...line, role: isEnd ? "wrong" : "next" }] : []);
    const counter = say("script-stepper-counter", { step: position + 1, count: frames.length });
    const invitation = isEnd && !this.recordButton.hidden ? say("script-stepper-invitation") : undefined;
    return { caption: invitation ?? frames[position]?.text ?? "", spoken: "", counter };
  }

  /**
   * @param {Trace} trace
   * @param {boolean} isEnd
   * @param {number} seconds
   */
  #drawLine(trace, isEnd, seconds) {
    const { position } = this;
    const step = trace.at(position);
    const before = position > 0 && trace.gap?.before !== position ? trace.at(position - 1) : undefined;
    const hasActed = before && before.frame !== step.frame;
    this.#case.show(step, isEnd, seconds);
    this.#drawCall(step.stack.length - 1, step, before);
    return {
      caption: captionAt(trace, position, step, hasActed ? this.shown?.scene?.frames[step.frame].text : undefined),
      spoken: [isEnd ? "" : this.#code.textAt(step).trim(), changesAt(step)].filter(Boolean).join("; "),
      counter: say("script-stepper-counter", { step: step.number, count: trace.length + (trace.gap?.skipped ?? 0) }),
    };
  }

  /**
   * @param {number} depth The call whose line and variables to show.
   * @param {import("./trace.js").State} step
   * @param {import("./trace.js").State} [before]
   */
  #drawCall(depth, step, before) {
    const isInnermost = depth === step.stack.length - 1;
    /** @type {LitLine[]} */
    const lines = [];
    const here = step.event === "end" && isInnermost ? this.shown?.broke : (step.stack[depth] ?? step);
    if (here) {
      const isWrong = step.event === "end" || this.trace?.wrong?.step === this.position;
      const role = !isInnermost ? "caller" : isWrong ? "wrong" : "next";
      lines.push({ file: here.file, line: here.line, role, values: valuesOnLine(this.#code.textAt(here), step, depth) });
    }
    const done = before?.stack.find((call) => call.depth === step.stack.at(-1)?.depth);
    if (done && isInnermost) lines.push({ file: done.file, line: done.line, role: "done", values: changesAt(step) });
    const caller = step.stack[depth - 1];
    if (caller) lines.push({ file: caller.file, line: caller.line, role: "caller" });
    this.#state.show(step, depth);
    this.#light(lines.filter((one, index) => lines.findIndex(({ file, line }) => file === one.file && line === one.line) === index));
  }

  /** @param {LitLine[]} lines */
  #light(lines) {
    this.#code.light(this.#isOutdated ? [] : lines);
  }

  /**
   * Goes to the next time that a line runs, and after its last to its first.
   * @param {Location} location
   * @param {1 | -1} direction
   */
  #toLine({ file, line }, direction) {
    const { trace } = this;
    if (!trace || this.#isOutdated) return;
    const edge = direction > 0 ? -1 : trace.length;
    const found = trace.toLine(this.position, file, line, direction) ?? trace.toLine(edge, file, line, direction);
    if (found !== null) return this.#transport.stopAt(found);
    this.pause();
    part(this.root, ".caption", HTMLElement).textContent = say("script-stepper-never-runs", { line, whole: !trace.gap });
  }
}
