import { Board, part } from "../board.js";
import { wantsStillness } from "../motion.js";
import { say } from "../say.js";

/** @typedef {{ svg: string, lanes: { rooms: number[][], moves: number }[], result: string }} Course */

/** The longest that a race takes, in ticks. */
const MAX_TICKS = 60;
const TICK_SECONDS = 0.2;

/** Two robots in one world, a move for a move. */
export class Race {
  /** @param {HTMLElement} root */
  constructor(root) {
    this.root = root;
    this.lanes = [...root.querySelectorAll(".lane")].map((lane) => ({
      board: new Board(part(lane, ".stage", HTMLElement)),
      count: part(lane, "span", HTMLElement),
    }));
    this.result = part(root, ".result", HTMLElement);
    this.timer = 0;
  }

  /** @param {Course} course Shows its finish, until the button runs it. */
  open(course) {
    for (const { board } of this.lanes) board.show(course.svg);
    this.root.hidden = false;
    part(this.root, "button", HTMLButtonElement).onclick = () => this.run(course, wantsStillness() ? Infinity : 0);
    this.run(course, Infinity);
  }

  /**
   * @param {Course} course
   * @param {number} moves How many each robot has made, if it makes that many.
   */
  run(course, moves) {
    this.stop();
    const longest = Math.max(...course.lanes.map(({ rooms }) => rooms.length - 1));
    const stride = Math.ceil(longest / MAX_TICKS);
    const slides = stride === 1 && moves > 0 && Number.isFinite(moves);
    course.lanes.forEach(({ rooms, moves: total }, index) => {
      const { board, count } = this.lanes[index];
      const way = rooms.slice(0, moves + 1);
      board.slide(".robot", way[way.length - 1], slides ? TICK_SECONDS : 0);
      board.trace("trail", way);
      const made = way.length === rooms.length ? total : moves;
      count.textContent = say("script-moves", { moves: made });
    });
    this.result.textContent = moves >= longest ? course.result : "";
    if (moves < longest) this.timer = window.setTimeout(() => this.run(course, moves + stride), TICK_SECONDS * 1000);
  }

  close() {
    this.stop();
    this.root.hidden = true;
  }

  stop() {
    window.clearTimeout(this.timer);
  }
}
