import { Gestures } from "./gestures.js";
import { animate, placing } from "./motion.js";

/** A board that Rust has drawn as SVG. It moves pieces and tells what was done, and knows no rules. */
export class Board {
  /** @param {HTMLElement} stage The element that holds the picture. */
  constructor(stage) {
    this.stage = stage;
    /** @type {Gestures | undefined} */
    this.gestures = undefined;
  }

  /** @param {string} svg Markup from gridlab's renderer, which has escaped all text in it. */
  show(svg) {
    this.stage.innerHTML = svg;
    this.gestures?.redraw();
  }

  /**
   * Shows the next position, and moves each piece there from where it was.
   * @param {string} svg
   */
  change(svg) {
    const before = this.stage.querySelector("svg");
    this.show(svg);
    const after = this.stage.querySelector("svg");
    if (before && after) animate(before, after);
  }

  /**
   * Takes clicks, drags and keys, in the ways that the stage's `data-takes` lists.
   * @param {(gesture: import("./gestures.js").Gesture) => void} tell
   * @param {(words: string) => void} announce Gets what is under the keyboard's cursor.
   */
  listen(tell, announce) {
    this.gestures = new Gestures(this.stage, tell, announce);
  }

  /**
   * Slides a piece to a square, counted from the top left.
   * @param {string} selector
   * @param {number[]} square
   * @param {number} seconds
   */
  slide(selector, square, seconds) {
    const piece = this.stage.querySelector(selector);
    if (!(piece instanceof SVGElement)) return;
    piece.style.setProperty("--pace", `${seconds}s`);
    piece.style.transform = placing(square);
    this.keepInSight(square);
  }

  /** @param {number[]} square Where a picture shows only a part of its world, moves that part to it. */
  keepInSight(square) {
    const svg = this.stage.querySelector("svg");
    const whole = svg?.dataset.whole?.split(" ").map(Number);
    if (!svg || !whole) return;
    const { x, y, width, height } = svg.viewBox.baseVal;
    const left = follow(square[0], x, width, whole[0]);
    const top = follow(square[1], y, height, whole[1]);
    svg.setAttribute("viewBox", `${left} ${top} ${width.toFixed(3)} ${height.toFixed(3)}`);
  }

  /**
   * Draws the line of one stroke through the centres of squares, under the pieces.
   * @param {"trail" | "conflict"} stroke
   * @param {number[][]} squares
   */
  trace(stroke, squares) {
    let line = this.stage.querySelector(`polyline.${stroke}`);
    if (!line) {
      line = document.createElementNS("http://www.w3.org/2000/svg", "polyline");
      line.setAttribute("class", `line ${stroke}`);
      line.setAttribute("stroke-width", "0.16");
      this.stage.querySelector(".piece")?.before(line);
    }
    line.setAttribute("points", squares.map(([x, y]) => `${x + 0.5},${y + 0.5}`).join(" "));
  }
}

/**
 * Where a view starts on one axis. It stays until the square nears its edge, and then centres on it.
 * @param {number} square
 * @param {number} start
 * @param {number} span How much is in view, with the margins.
 * @param {number} whole How many squares there are.
 */
function follow(square, start, span, whole) {
  if (square > start + 1 && square < start + span - 2) return start;
  const shown = Math.floor(span);
  const first = Math.max(0, Math.min(square - Math.floor(shown / 2), whole - shown));
  return first - (span - shown) / 2;
}

/**
 * The element that must be there.
 * @template {Element} T
 * @param {ParentNode} root
 * @param {string} selector
 * @param {new () => T} type
 * @returns {T}
 */
export function part(root, selector, type) {
  const element = root.querySelector(selector);
  if (!(element instanceof type)) throw new Error(`the page has no ${selector}`);
  return element;
}
