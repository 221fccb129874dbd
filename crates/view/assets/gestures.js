import { placing } from "./motion.js";

/**
 * What was done on a board. Squares are `x,y` from the lower left, as the engines count them.
 * @typedef {{ fields: Record<string, string>, kind?: "preview" | "continuous" }} Gesture
 * @typedef {{ columns: string[], rows: number, notes: Record<string, string> }} Squares
 */

/**
 * A press that has not ended. A finger has hold of the board only after it has rested there.
 * @typedef {{ grip: DOMPoint, screen: number[], from: string, over: string, hasLeft: boolean, hasHold: boolean }} Drag
 */

/** @type {Record<string, [string, number, number]>} */
export const ARROWS = {
  ArrowUp: ["north", 0, 1], ArrowDown: ["south", 0, -1], ArrowRight: ["east", 1, 0], ArrowLeft: ["west", -1, 0],
};

const HOLD_MILLISECONDS = 400;
/** A finger that moves further than this, without a hold, is scrolling. */
const SWIPE_PIXELS = 10;

/**
 * A board's pointer and keyboard. The stage's `data-takes` lists what it takes: `squares` to choose,
 * `drags` of a piece, `previews` of where a drag would end, `points` anywhere on it, or `removals`.
 */
export class Gestures {
  /**
   * @param {HTMLElement} stage
   * @param {(gesture: Gesture) => void} tell
   * @param {(words: string) => void} announce
   */
  constructor(stage, tell, announce) {
    this.stage = stage;
    this.tell = tell;
    this.announce = announce;
    this.cursor = [0, 0];
    /** @type {Drag | undefined} */
    this.drag = undefined;
    this.holdTimer = 0;

    stage.onpointerdown = (event) => this.press(event);
    stage.onpointermove = (event) => this.move(event);
    stage.onpointerup = (event) => this.release(event);
    stage.onpointercancel = () => this.letGo()?.hasHold && tell({ fields: {} });
    stage.onkeydown = (event) => this.key(event);
    stage.onfocus = () => this.redraw();
    if (!this.canDrag()) return;
    stage.addEventListener("touchmove", (event) => this.drag?.hasHold && event.preventDefault(), { passive: false });
    stage.addEventListener("contextmenu", (event) => this.drag && event.preventDefault());
  }

  /** @param {string} way */
  takes(way) {
    return (this.stage.dataset.takes ?? "").split(" ").includes(way);
  }

  canDrag() {
    return ["drags", "previews", "points"].some((way) => this.takes(way));
  }

  /** @returns {Squares} */
  get squares() {
    return JSON.parse(this.stage.dataset.squares ?? "");
  }

  /** @param {PointerEvent} event Where it is, in squares from the lower left corner. */
  pointOf(event) {
    const toPicture = this.stage.querySelector("svg")?.getScreenCTM()?.inverse();
    const { x, y } = new DOMPoint(event.clientX, event.clientY).matrixTransform(toPicture);
    return new DOMPoint(x, this.squares.rows - y);
  }

  /** @param {DOMPoint} point Its square, or "" off the board. */
  squareOf({ x, y }) {
    const { columns, rows } = this.squares;
    return x >= 0 && y >= 0 && x < columns.length && y < rows ? `${Math.floor(x)},${Math.floor(y)}` : "";
  }

  /** @param {string} square */
  pieceOn(square) {
    const [x, y] = square.split(",").map(Number);
    const piece = this.stage.querySelector(`[data-at="${x},${this.squares.rows - 1 - y}"]`);
    return piece instanceof SVGElement ? piece : undefined;
  }

  /** @param {PointerEvent} event */
  press(event) {
    const grip = this.pointOf(event);
    const from = this.squareOf(grip);
    if (event.button !== 0 || !from || !event.isPrimary) return;
    this.stage.setPointerCapture(event.pointerId);
    const drag = { grip, screen: [event.clientX, event.clientY], from, over: from, hasLeft: false, hasHold: false };
    this.drag = drag;
    this.cursor = from.split(",").map(Number);
    this.redraw();
    const takeHold = () => {
      drag.hasHold = true;
      this.stage.classList.toggle("held", event.pointerType !== "mouse");
      if (this.takes("points")) this.tellPoint(grip, grip);
    };
    if (event.pointerType === "mouse") takeHold();
    else if (this.canDrag()) this.holdTimer = window.setTimeout(takeHold, HOLD_MILLISECONDS);
  }

  /** @param {PointerEvent} event */
  move(event) {
    if (!this.drag) return;
    const { grip, screen, from, hasHold } = this.drag;
    if (!hasHold) {
      if (Math.hypot(event.clientX - screen[0], event.clientY - screen[1]) > SWIPE_PIXELS) this.letGo();
      return;
    }
    const point = this.pointOf(event);
    if (this.takes("points")) return this.tellPoint(grip, point);
    const over = this.squareOf(point);
    if (this.takes("previews") && over && over !== this.drag.over) {
      this.tell({ fields: { at: from, to: over }, kind: "preview" });
    }
    this.drag.over = over;
    this.drag.hasLeft ||= over !== from;
    const piece = this.takes("drags") && this.pieceOn(from);
    if (piece) piece.style.transform = placing([point.x - 0.5, this.squares.rows - point.y - 0.5]);
  }

  /**
   * @param {DOMPoint} grip
   * @param {DOMPoint} point
   */
  tellPoint(grip, point) {
    const fields = { grip_x: `${grip.x}`, grip_y: `${grip.y}`, point_x: `${point.x}`, point_y: `${point.y}` };
    this.tell({ fields, kind: "continuous" });
  }

  /** @param {PointerEvent} event */
  release(event) {
    const drag = this.letGo();
    if (!drag) return;
    if (this.takes("points")) {
      if (!drag.hasHold) this.tellPoint(drag.grip, drag.grip);
      return;
    }
    const to = this.squareOf(this.pointOf(event));
    const isDrag = drag.hasHold && this.canDrag() && to && to !== drag.from;
    if (isDrag) this.tell({ fields: { at: drag.from, to } });
    else this.tell({ fields: drag.hasLeft ? {} : { at: drag.from } });
  }

  letGo() {
    const { drag } = this;
    this.drag = undefined;
    window.clearTimeout(this.holdTimer);
    this.stage.classList.remove("held");
    return drag;
  }

  /** @param {KeyboardEvent} event */
  key(event) {
    // Escape goes on to the page, which puts down whatever is in hand.
    if (event.key === "Escape") this.letGo();
    if (!this.takes("squares") || event.altKey || event.ctrlKey || event.metaKey) return;
    const at = this.cursor.join();
    if (event.key in ARROWS) {
      this.moveCursor(event);
      // At its edge, a board among many leaves the key to them.
      if (at === this.cursor.join() && this.stage.closest("[data-roving]")) return;
    } else if (event.key === "Enter" || event.key === " ") {
      this.tell({ fields: { at } });
    } else if (event.key === "Delete" || event.key === "Backspace") {
      if (this.takes("removals")) this.tell({ fields: { at, act: "remove" } });
    } else {
      return;
    }
    event.preventDefault();
  }

  /** @param {KeyboardEvent} event */
  moveCursor({ key, shiftKey }) {
    const [, dx, dy] = ARROWS[key];
    const stride = shiftKey ? 10 : 1;
    this.cursor = [this.cursor[0] + dx * stride, this.cursor[1] + dy * stride];
    this.redraw();
    const { columns, notes } = this.squares;
    const [x, y] = this.cursor;
    this.announce(`${columns[x]}${y + 1}: ${notes[`${x},${y}`] ?? "empty"}`);
  }

  /** Keeps the cursor on the board, and draws it. */
  redraw() {
    if (!this.takes("squares")) return;
    const { columns, rows } = this.squares;
    this.cursor = [columns.length, rows].map((side, axis) => Math.max(0, Math.min(side - 1, this.cursor[axis])));
    const cursor = this.stage.querySelector(".cursor") ?? document.createElementNS("http://www.w3.org/2000/svg", "path");
    cursor.setAttribute("class", "cursor");
    cursor.setAttribute("d", `M${this.cursor[0]} ${rows - 1 - this.cursor[1]}h1v1h-1z`);
    this.stage.querySelector("svg")?.append(cursor);
  }
}
