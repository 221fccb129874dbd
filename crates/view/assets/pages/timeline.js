/**
 * All that an Explore page needs to show a position again: the `data-` attributes of its sheet.
 * `work` is the address without the fields that only say where one is looking.
 * @typedef {{ address: string, held: string, attached: string, work: string }} State
 */

const MAX_UNDOS = 200;
/** Browsers refuse to change the address as often as a drag would. */
const SAVE_PAUSE_MILLISECONDS = 350;

/** A page's states, for undo and redo. They are kept with the address, to survive Back and a reload. */
export class Timeline {
  /** @param {State} loaded What the address alone gives. */
  constructor(loaded) {
    const saved = history.state?.timeline;
    this.isRestored = saved?.present.address === loaded.address;
    /** @type {State} */
    this.present = this.isRestored ? saved.present : loaded;
    /** @type {State[]} */
    this.past = this.isRestored ? saved.past : [];
    /** @type {State[]} */
    this.future = this.isRestored ? saved.future : [];
    this.isSaved = true;
    this.timer = 0;
    window.addEventListener("beforeunload", () => this.save());
    // A `#` that was typed into the address makes a second entry, and Back may then bring another position.
    window.addEventListener("popstate", ({ state }) => {
      if (!state?.timeline || state.timeline.present.address === this.present.address) return;
      this.isSaved = true;
      location.reload();
    });
  }

  /** @param {State} state What the user has made. It is a step of its own if the work has changed. */
  advance(state) {
    if (state.work !== this.present.work) {
      this.past = [...this.past, this.present].slice(-MAX_UNDOS);
      this.future = [];
    }
    this.amend(state);
  }

  /** @param {State} state The step before the present one. */
  retreat(state) {
    this.past.pop();
    this.future.push(this.present);
    this.amend(state);
  }

  /** @param {State} state The step that was last undone. */
  redo(state) {
    this.future.pop();
    this.past.push(this.present);
    this.amend(state);
  }

  /** @param {State} state More of the present step, such as gridlab's reply to a move. */
  amend(state) {
    this.present = state;
    this.isSaved = false;
    if (!this.timer) this.saveAndPause();
  }

  saveAndPause() {
    this.save();
    this.timer = window.setTimeout(() => {
      this.timer = 0;
      if (!this.isSaved) this.saveAndPause();
    }, SAVE_PAUSE_MILLISECONDS);
  }

  save() {
    if (this.isSaved) return;
    this.isSaved = true;
    const { past, present, future } = this;
    try {
      history.replaceState({ timeline: { past, present, future } }, "", `?${present.address}`);
    } catch {
      // It is more than the browser will keep.
      history.replaceState(null, "", `?${present.address}`);
    }
  }
}
