import { wantsStillness } from "../motion.js";
import { askPage } from "./server.js";
import { complain } from "./tell.js";
import { Timeline } from "./timeline.js";
import { WorkBar } from "./work.js";

/**
 * Something done on the page. A `preview` is shown but not kept. A `search` may take long, and
 * gives way to anything else; so does a `sequel`, which the page asks for by itself. Of a run of
 * previews or `continuous` deeds only the last matters.
 * @typedef {object} Deed
 * @property {Record<string, string>} fields
 * @property {"preview" | "continuous" | "search" | "sequel" | "undo" | "redo"} [kind]
 * @property {Blob} [file]
 * @property {() => void} [done] Called if it succeeds.
 */
/** @typedef {import("./timeline.js").State} State */

/** Continuous deeds that are nearer than this are undone together. */
const STROKE_MILLISECONDS = 800;

/** Sends each deed with the position that the one before it led to. */
export class Session {
  /**
   * @param {HTMLElement} sheet Its `data-` attributes hold the position.
   * @param {(html: string) => void} show Makes the sheet like `html`.
   */
  constructor(sheet, show) {
    this.sheet = sheet;
    this.show = show;
    /** @type {Deed[]} */
    this.queue = [];
    /** @type {{ deed: Deed, asking: AbortController } | undefined} */
    this.current = undefined;
    this.timeline = new Timeline(this.shownState());
    this.keptHtml = sheet.outerHTML;
    this.bar = new WorkBar(() => this.stop());
    this.hasFailed = false;
    this.sequelTimer = 0;
    this.strokeEnd = 0;
    /** @type {Promise<unknown> | undefined} No answer is shown before this is over. */
    this.hold = undefined;
    /** @type {Map<Deed, ((succeeded: boolean) => void)[]>} Who waits for each deed. */
    this.waiting = new Map();
    this.offerUndo();
    if (this.timeline.isRestored) this.send({ fields: {} });
    else this.followUp();
  }

  /** @param {Deed} deed */
  send(deed) {
    window.clearTimeout(this.sequelTimer);
    const running = this.current?.deed.kind;
    if (running === "search" || running === "sequel") this.current?.asking.abort();
    const waiting = this.queue.at(-1)?.kind;
    const isRepeat = waiting === deed.kind && (waiting === "continuous" || waiting === "search");
    if (waiting === "preview" || isRepeat) this.queue.pop();
    this.queue.push(deed);
    if (!this.current) this.work();
  }

  /** Gives up the present deed. The page is told, so that it does not ask for the same again. */
  stop() {
    this.current?.asking.abort();
    this.send({ fields: { act: "stop" } });
  }

  /**
   * If some of what the user has done is not shown yet, whether it turns out to succeed.
   * @returns {Promise<boolean> | undefined}
   */
  outstanding() {
    const deeds = [this.current?.deed, ...this.queue];
    const last = deeds.findLast((deed) => deed && deed.kind !== "preview" && deed.kind !== "sequel");
    return last && new Promise((resolve) => this.waiting.set(last, [...(this.waiting.get(last) ?? []), resolve]));
  }

  async work() {
    for (let deed; (deed = this.queue.shift()); ) {
      this.current = { deed, asking: new AbortController() };
      document.body.dataset.busy = deed.kind ?? "";
      this.bar.begin();
      try {
        await this.perform(deed, this.current.asking.signal);
      } catch (error) {
        this.hasFailed = true;
        this.show(this.keptHtml);
        complain(error);
      }
      this.bar.end();
      this.offerUndo();
      for (const resolve of this.waiting.get(deed) ?? []) resolve(!this.hasFailed);
      this.waiting.delete(deed);
    }
    const wasPreview = this.current?.deed.kind === "preview";
    this.current = undefined;
    delete document.body.dataset.busy;
    if (!wasPreview) this.followUp();
  }

  /**
   * @param {Deed} deed
   * @param {AbortSignal} signal
   */
  async perform(deed, signal) {
    const start = this.startOf(deed);
    if (!start) return;
    const { address, held, attached } = start.state;
    const query = new URLSearchParams(`${address}&${held}`);
    for (const [name, value] of Object.entries(start.fields)) query.set(name, value);
    if (wantsStillness()) query.set("still", "");
    const file = deed.file ?? (attached ? new Blob([attached]) : undefined);

    const asking = askPage(this.sheet.dataset.page ?? "", query, file, signal, (progress) => this.bar.show(progress));
    const html = await asking.finally(() => this.hold);
    if (deed.kind !== "sequel") complain(undefined);
    this.hasFailed = !html;
    this.show(html ?? this.keptHtml);
    if (!html || deed.kind === "preview") return;
    this.keptHtml = html;
    this.record(deed);
    deed.done?.();
  }

  /**
   * The state that a deed starts from, and what it does there; or nothing if it cannot be done.
   * @param {Deed} deed
   * @returns {{ state: State, fields: Record<string, string> } | undefined}
   */
  startOf({ kind, fields }) {
    const { past, present, future } = this.timeline;
    if (kind !== "undo" && kind !== "redo") return { state: present, fields };
    const state = (kind === "undo" ? past : future).at(-1);
    if (state) return { state, fields: { act: "cancel" } };
    // A game that came in an address has moves from before this page.
    return kind === "undo" && this.canTakeBack() ? { state: present, fields: { act: "undo" } } : undefined;
  }

  /** @param {Deed} deed What has just led to the position that is shown. */
  record({ kind }) {
    const state = this.shownState();
    const isSameStroke = kind === "continuous" && performance.now() < this.strokeEnd;
    const hasChanged = state.work !== this.timeline.present.work;
    if (kind === "undo") this.timeline.retreat(state);
    else if (kind === "redo") this.timeline.redo(state);
    else if (kind === "sequel" || isSameStroke) this.timeline.amend(state);
    else this.timeline.advance(state);
    const isInStroke = isSameStroke || (kind === "continuous" && hasChanged);
    this.strokeEnd = isInStroke ? performance.now() + STROKE_MILLISECONDS : 0;
  }

  /** @returns {State} */
  shownState() {
    const { address = "", held = "", attached = "", work = "" } = this.sheet.dataset;
    return { address, held, attached, work };
  }

  canTakeBack() {
    return "takesBack" in this.sheet.dataset;
  }

  offerUndo() {
    const { past, future } = this.timeline;
    const canUndo = past.length > 0 || this.canTakeBack();
    this.sheet.querySelector("[data-kind=undo]")?.setAttribute("aria-disabled", `${!canUndo}`);
    this.sheet.querySelector("[data-kind=redo]")?.setAttribute("aria-disabled", `${future.length === 0}`);
  }

  /** Asks for what the sheet says comes next: gridlab's own move, or a frame. */
  followUp() {
    const { then: act, after } = this.sheet.dataset;
    if (!act) return;
    const wait = this.hasFailed ? 2000 : Number(after);
    this.sequelTimer = window.setTimeout(() => this.send({ fields: { act }, kind: "sequel" }), wait);
  }
}
