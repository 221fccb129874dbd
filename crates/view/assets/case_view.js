import { Board, part } from "./board.js";
import { make, updateChildren } from "./make.js";
import { say } from "./say.js";

/** @typedef {{ file: number, line: number }} Location The files count from 0, and the lines from 1. */
/** @typedef {{ at: number[], line: Location | null, moves: number, text: string, hit?: number[], answer?: string }} Frame */

/**
 * report/shown.rs describes the fields.
 * @typedef {object} ShownCase
 * @property {string} id
 * @property {string} label
 * @property {"unrun" | "passed" | "failed" | "unchecked" | "waiting"} standing
 * @property {string} outcome
 * @property {Location | null} broke
 * @property {Location | null} blamed
 * @property {string | null} expected
 * @property {string} printed
 * @property {{ svg: string, world: string | null, frames: Frame[] } | null} scene
 * @property {{ input: string, output: string, figures: string } | null} streams
 * @property {string | null} [remark]
 * @property {number[][]} [reads] The lengths of the output and of the input at each prompt, to show the input as it was typed.
 * @property {import("./pages/race.js").Course | null} [race]
 * @property {{name: string, text: string}[]} [program] What ran, where a page lets that change.
 */

/** @typedef {{ frame: number, printed: number, read: number }} Moment How far a run has come. */

/** A longer trail could not be drawn at the frame rate. */
const MAX_TRAIL = 2000;
/** Nor could more text. */
const MAX_SHOWN_TEXT = 20_000;

/** One case at one moment: the robot in its world or the input, and what came beside what was expected. */
export class CaseView {
  /** @type {ShownCase | undefined} */
  #shown;
  /** The frame that is drawn. */
  #frame = -1;
  /** How much of the output is. */
  #printed = -1;

  /** @param {ParentNode} root */
  constructor(root) {
    this.root = part(root, ".case", HTMLElement);
    this.board = new Board(this.#part(".world .stage"));
  }

  /** @param {ShownCase} shown */
  open(shown) {
    const { scene, streams, expected, standing } = shown;
    this.#shown = shown;
    this.#frame = -1;
    this.#printed = -1;
    this.root.dataset.kind = scene ? "robot" : "text";
    this.root.dataset.standing = standing;
    this.board.show(scene?.svg ?? "");
    // gridlab's renderer has escaped all text in these two.
    this.#part(".ending").innerHTML = shown.outcome;
    this.#part(".figures").innerHTML = streams?.figures ?? "";
    this.#part(".remark").textContent = shown.remark ?? "";
    this.#part(".expected").hidden = expected === null && standing !== "failed";
    this.#write(".expected", expected ? [expected] : [], expected === null ? say("script-stepper-not-known") : undefined);
    this.#part(".printed").hidden = !shown.printed;
    this.#part(".printed h3").textContent = say("script-stepper-printed", { errors: !scene });
  }

  /**
   * @param {Moment} moment
   * @param {boolean} isEnd
   * @param {number} seconds How long the robot takes to get there.
   */
  show({ frame, printed, read }, isEnd, seconds) {
    if (!this.#shown) return;
    const { scene, streams, reads, standing } = this.#shown;
    const isOver = isEnd && standing !== "unrun" && standing !== "waiting";
    const nothing = say("script-stepper-nothing", { over: isOver });
    this.root.classList.toggle("over", isEnd);
    this.#write(".printed", [this.#shown.printed.slice(0, scene ? printed : Infinity)], nothing);
    if (streams) {
      const { input, output } = streams;
      this.#write(".input", [make("mark", input.slice(0, read)), input.slice(read)]);
      this.#write(".came", withEcho(output.slice(0, printed), input, reads ?? [], isEnd ? Infinity : read), nothing);
    } else if (scene) {
      const answer = standing === "unrun" ? undefined : answerAt(scene.frames, frame);
      this.#write(".came", answer ? [answer] : [], nothing);
      if (frame !== this.#frame) this.#moveRobot(scene.frames, frame, seconds);
    }
    if (printed !== this.#printed && (!isEnd || standing === "waiting")) {
      for (const box of this.root.querySelectorAll(":is(.came, .printed) pre")) box.scrollTop = box.scrollHeight;
    }
    this.#printed = printed;
  }

  /**
   * @param {Frame[]} frames
   * @param {number} frame
   * @param {number} seconds
   */
  #moveRobot(frames, frame, seconds) {
    const { at, hit, moves } = frames[frame];
    this.#frame = frame;
    this.board.slide(".robot", at, seconds);
    this.board.trace("trail", frames.slice(Math.max(0, frame - MAX_TRAIL), frame + 1).map((earlier) => earlier.at));
    this.board.trace("conflict", hit ? [at, [at[0] + hit[0] / 2, at[1] + hit[1] / 2]] : []);
    this.#part(".moves").textContent = say("script-moves", { moves });
  }

  /**
   * @param {string} stream
   * @param {(Node | string)[]} pieces
   * @param {string} [nothing] What to say if they hold no text.
   */
  #write(stream, pieces, nothing = say("script-stepper-nothing", { over: true })) {
    const end = (/** @type {string} */ text) => (text.length > MAX_SHOWN_TEXT ? `…${text.slice(-MAX_SHOWN_TEXT)}` : text);
    const nodes = pieces.map((piece) => (typeof piece === "string" ? new Text(end(piece)) : piece));
    updateChildren(this.#part(`${stream} pre`), nodes.some((node) => node.textContent) ? nodes : [make("em", nothing)]);
  }

  /** @param {string} selector */
  #part(selector) {
    return part(this.root, selector, HTMLElement);
  }
}

/**
 * @param {Frame[]} frames
 * @param {number} frame
 */
function answerAt(frames, frame) {
  while (frame > 0 && frames[frame].answer === undefined) frame--;
  return frames[frame].answer;
}

/**
 * The output with what was typed in its place, as a terminal shows them. That of a program with no prompts stays as it is.
 * @param {string} output
 * @param {string} input
 * @param {number[][]} reads
 * @param {number} read How much of the input the program has taken.
 */
function withEcho(output, input, reads, read) {
  if (reads.length === 0) return [output];
  const pieces = [];
  let printedBefore = 0;
  for (const [index, [printed, given]] of [[0, 0], ...reads].entries()) {
    if (printed > output.length) break;
    pieces.push(output.slice(printedBefore, printed), make("kbd", input.slice(given, Math.min(read, reads[index]?.[1] ?? Infinity))));
    printedBefore = printed;
  }
  return [...pieces, output.slice(printedBefore)];
}
