import { part } from "./board.js";
import { say } from "./say.js";

/** @typedef {import("./trace.js").Trace} Trace */

/**
 * What to move along. Without a trace, its steps are the robot's.
 * @typedef {{ length: number, trace?: Trace, hasRobot: boolean }} Track
 */

/** Each key's move and its direction. @type {Record<string, [string, 1 | -1] | undefined>} */
const STEPPER_KEYS = {
  ArrowRight: ["step", 1], ArrowLeft: ["step", -1], ArrowDown: ["over", 1], ArrowUp: ["over", -1],
  PageDown: ["move", 1], PageUp: ["move", -1], Home: ["start", 1], End: ["start", -1],
};

/** The buttons, the slider and the keys that move along a run. */
export class Transport {
  /** @type {Track} */
  #track = { length: 1, hasRobot: false };
  /** @type {number | undefined} */
  #timer;
  #onMove;
  position = 0;

  /**
   * @param {ParentNode} root
   * @param {(seconds: number) => void} onMove Told of each new position, and how long the robot may take to get there.
   */
  constructor(root, onMove) {
    this.#onMove = onMove;
    this.root = part(root, ".transport", HTMLElement);
    this.scrub = part(this.root, ".scrub", HTMLInputElement);
    this.speed = part(this.root, ".speed", HTMLSelectElement);
    this.playButton = part(this.root, ".play", HTMLButtonElement);
    this.live = part(this.root, ".live", HTMLElement);

    this.playButton.onclick = () => (this.#timer === undefined ? this.play() : this.pause());
    this.scrub.oninput = () => this.stopAt(Number(this.scrub.value));
    this.root.addEventListener("click", ({ target, shiftKey }) => {
      const button = target instanceof Element && target.closest("[data-go]");
      if (!(button instanceof HTMLElement)) return;
      this.#make(button.dataset.go ?? "", shiftKey ? -1 : 1);
      if (!button.checkVisibility()) this.button("step").focus();
    });
    this.root.addEventListener("keydown", (event) => this.#press(event));
  }

  /** @param {string} move */
  button(move) {
    return part(this.root, `[data-go=${move}]`, HTMLButtonElement);
  }

  /**
   * @param {Track} track
   * @param {number} position
   */
  open(track, position) {
    this.#track = track;
    this.scrub.max = `${track.length - 1}`;
    this.button("move").hidden = !track.hasRobot;
    const wrong = track.trace?.wrong?.step;
    this.root.classList.toggle("goes-wrong", wrong !== undefined);
    this.root.style.setProperty("--wrong", `${(wrong ?? 0) / Math.max(1, track.length - 1)}`);
    this.pause();
    this.#go(position, 0);
  }

  play() {
    this.pause();
    if (this.position === this.#track.length - 1) this.#go(0, 0);
    this.playButton.textContent = say("script-pause");
    // A screen reader could not keep up.
    this.live.ariaLive = "off";
    this.#schedule();
  }

  pause() {
    window.clearTimeout(this.#timer);
    this.#timer = undefined;
    this.playButton.textContent = say("script-play");
    this.live.ariaLive = "polite";
  }

  /** @param {number} position */
  stopAt(position) {
    this.pause();
    this.#go(position, Math.abs(position - this.position) < 10 ? 0.15 : 0);
  }

  #schedule() {
    const perSecond = Number(this.speed.value);
    const stride = Math.ceil(perSecond / 25);
    const seconds = stride / perSecond;
    this.#timer = window.setTimeout(() => {
      this.#go(this.position + stride, stride > 1 ? 0 : Math.min(seconds, 0.3));
      if (this.position === this.#track.length - 1) this.pause();
      else this.#schedule();
    }, seconds * 1000);
  }

  /**
   * @param {number} position
   * @param {number} seconds
   */
  #go(position, seconds) {
    const { length, trace } = this.#track;
    this.position = Math.max(0, Math.min(position, length - 1));
    this.scrub.value = `${this.position}`;
    for (const move of ["start", "back"]) this.button(move).ariaDisabled = `${this.position === 0}`;
    this.button("step").ariaDisabled = `${this.position === length - 1}`;
    this.button("wrong").hidden = (trace?.wrong?.step ?? this.position) === this.position;
    this.#onMove(seconds);
  }

  /**
   * Where there is no such step, it goes as far as it can.
   * @param {string} move
   * @param {1 | -1} direction
   */
  #make(move, direction) {
    const { trace, length } = this.#track;
    const from = this.position;
    /** @type {Record<string, () => number | null | undefined>} */
    const targets = {
      start: () => (direction > 0 ? 0 : length),
      back: () => from - 1,
      step: () => from + direction,
      over: () => (trace ? trace.over(from, direction) : from + direction),
      out: () => trace?.out(from, direction),
      move: () => (trace ? trace.toMove(from, direction) : from + direction),
      wrong: () => trace?.wrong?.step,
    };
    this.stopAt(targets[move]() ?? direction * length);
  }

  /** @param {KeyboardEvent} event */
  #press(event) {
    const move = STEPPER_KEYS[event.key];
    const needsKeys = event.target instanceof Element && event.target.matches("select, [type=text]");
    const isSliding = event.target === this.scrub && event.key.startsWith("Arrow");
    if (!move || needsKeys || isSliding || event.altKey || event.ctrlKey || event.metaKey) return;
    event.preventDefault();
    if (move[0] !== "move" || this.#track.hasRobot) this.#make(...move);
  }
}
