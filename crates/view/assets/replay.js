import { Board, part } from "./board.js";
import { wantsStillness } from "./motion.js";
import { say } from "./say.js";


/**
 * A frame's `html` is its `text` with code marked, where it has any.
 * @typedef {{ at: number[], line: import("./listing.js").Location | null, moves: number, text: string, html?: string, hit?: number[], variables?: string[][] }} Frame
 * @typedef {{ id: string, label: string, svg: string, frames: Frame[] } & import("./listing.js").Traces} Scene
 */

/** Plays a robot's walk, with the source line of each step lit. */
export class Replay {
  /**
   * @param {HTMLElement} root The `.replay` section of a report.
   * @param {Scene[]} scenes
   * @param {import("./listing.js").Listing} listing
   */
  constructor(root, scenes, listing) {
    this.listing = listing;
    this.scenes = scenes;
    this.frames = scenes[0].frames;
    this.position = 0;
    /** @type {number | undefined} */
    this.timer = undefined;

    this.board = new Board(part(root, ".stage", HTMLElement));
    this.caption = part(root, ".caption", HTMLElement);
    this.variables = part(root, ".variables", HTMLElement);
    this.moves = part(root, ".moves", HTMLElement);
    this.scrub = part(root, ".scrub", HTMLInputElement);
    this.speed = part(root, ".speed", HTMLSelectElement);
    this.cases = part(root, ".cases", HTMLSelectElement);
    this.button = part(root, ".play", HTMLButtonElement);

    this.cases.replaceChildren(...scenes.map((scene) => new Option(scene.label, scene.id)));
    this.cases.onchange = () => this.open(this.cases.selectedIndex);
    this.button.onclick = () => (this.timer === undefined ? this.play() : this.pause());
    this.scrub.oninput = () => this.stopAt(Number(this.scrub.value));
    part(root, ".back", HTMLButtonElement).onclick = () => this.stopAt(this.position - 1);
    part(root, ".step", HTMLButtonElement).onclick = () => this.stopAt(this.position + 1);
    this.open(0);
  }

  /** @param {number} index */
  open(index) {
    const scene = this.scenes[index];
    this.cases.selectedIndex = index;
    this.frames = scene.frames;
    this.scrub.max = String(scene.frames.length - 1);
    this.variables.hidden = scene.frames.every((frame) => !frame.variables);
    this.board.show(scene.svg);
    this.listing.show(scene);
    this.stopAt(0);
  }

  /**
   * Puts a scene in the list of cases, and returns its index there.
   * @param {Scene} scene
   */
  add(scene) {
    const known = this.scenes.findIndex(({ id }) => id === scene.id);
    const index = known < 0 ? this.scenes.length : known;
    this.scenes[index] = scene;
    this.cases.options[index] = new Option(scene.label, scene.id);
    return index;
  }

  /** Plays, or shows the end to one who wants less motion. */
  begin() {
    if (wantsStillness()) this.stopAt(Infinity);
    else this.play();
  }

  play() {
    if (this.position === this.frames.length - 1) this.go(0, 0);
    this.button.textContent = say("script-pause");
    // A screen reader could not keep up.
    this.caption.ariaLive = "off";
    this.schedule();
  }

  schedule() {
    const perSecond = Number(this.speed.value);
    const stride = Math.ceil(perSecond / 25);
    const seconds = stride / perSecond;
    this.timer = window.setTimeout(() => {
      this.go(this.position + stride, stride > 1 ? 0 : Math.min(seconds, 0.3));
      if (this.position === this.frames.length - 1) this.pause();
      else this.schedule();
    }, seconds * 1000);
  }

  pause() {
    window.clearTimeout(this.timer);
    this.timer = undefined;
    this.button.textContent = say("script-play");
    this.caption.ariaLive = "polite";
  }

  /** @param {number} position */
  stopAt(position) {
    this.pause();
    this.go(position, Math.abs(position - this.position) === 1 ? 0.15 : 0);
  }

  /**
   * @param {number} position
   * @param {number} seconds How long the robot takes to get there.
   */
  go(position, seconds) {
    this.position = Math.max(0, Math.min(position, this.frames.length - 1));
    const { at, line, moves, text, html, hit } = this.frames[this.position];
    this.board.slide(".robot", at, seconds);
    this.board.trace("trail", this.frames.slice(0, this.position + 1).map((frame) => frame.at));
    this.board.trace("conflict", hit ? [at, [at[0] + hit[0] / 2, at[1] + hit[1] / 2]] : []);
    if (html) this.caption.innerHTML = html;
    else this.caption.textContent = text;
    this.moves.textContent = movesInWords(moves);
    this.scrub.value = String(this.position);
    this.scrub.ariaValueText = this.caption.textContent;
    this.listing.light(line);
    this.showVariables();
  }

  /** Lists this step's variables, and marks those that differ from the step before. */
  showVariables() {
    const before = this.frames[this.position - 1]?.variables ?? [];
    const items = (this.frames[this.position].variables ?? []).map(([name, value]) => {
      const item = document.createElement("li");
      item.appendChild(document.createElement("code")).textContent = `${name} = ${value}`;
      item.classList.toggle("changed", before.some((old) => old[0] === name && old[1] !== value));
      return item;
    });
    this.variables.replaceChildren(...items);
  }
}

/** @param {number} moves */
export function movesInWords(moves) {
  return say("script-moves", { moves });
}
