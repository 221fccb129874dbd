// Changes that gridlab makes to a draft's files, one after another.
//
// What is typed in a field is noted at once, and the note goes when the files have it. So neither a
// reload nor a value that is refused loses anything.

import { ask } from "./ask.js";

/** @typedef {import("./draft.js").Written} Written */

const TYPED = "typed/";

export class Changes {
  #draft;
  #onChange;
  /** @type {Promise<unknown>} */
  #last = Promise.resolve();
  /** Why each field's value is not in force, by the field's `data-change`. @type {Map<string, unknown>} */
  refusals = new Map();
  /** The last change that was not typed, and what would undo it. @type {{before: Written, after: Written} | undefined} */
  #undoable;

  /**
   * @param {import("./draft.js").Draft} draft
   * @param {() => void} onChange
   */
  constructor(draft, onChange) {
    this.#draft = draft;
    this.#onChange = onChange;
  }

  /** Takes up what was typed before the page was loaded, or in another tab. */
  resume() {
    const fields = this.#draft.notesFrom(TYPED).map((name) => name.slice(TYPED.length));
    for (const field of this.refusals.keys()) if (!fields.includes(field)) this.refusals.delete(field);
    for (const field of fields) this.#inTurn(() => this.#applyTyped(field));
  }

  /** What was typed in a field, unless the files have it. @param {string} field */
  typed(field) {
    return this.#draft.note(TYPED + field);
  }

  /**
   * @param {string} field A change as JSON, without its value.
   * @param {unknown} value
   */
  type(field, value) {
    this.#draft.setNote(TYPED + field, value);
    this.#inTurn(() => this.#applyTyped(field));
  }

  /**
   * Makes a change that can be undone.
   * @param {object} change
   * @returns {Promise<string | null>} The name of an exercise that it adds.
   */
  make(change) {
    return this.#inTurn(async () => {
      const { written, added } = await this.#ask(change);
      this.write(written);
      return added;
    });
  }

  /** @param {Written} written Can be undone. */
  write(written) {
    if (Object.keys(written).length > 0) this.#undoable = { before: this.#draft.write(written), after: written };
    this.#onChange();
  }

  /** Undoing would lose what has been typed in the same files since. */
  get canUndo() {
    const isAsLeft = (/** @type {[string, unknown]} */ [path, content]) => (this.#draft.content(path) ?? null) === content;
    return Boolean(this.#undoable && Object.entries(this.#undoable.after).every(isAsLeft));
  }

  undo() {
    if (this.#undoable && this.canUndo) this.#draft.write(this.#undoable.before);
    this.#undoable = undefined;
    this.#onChange();
  }

  /** Waits until every change so far is made or refused. */
  async settled() {
    for (let last; last !== this.#last; ) await (last = this.#last);
  }

  /**
   * @template T
   * @param {() => Promise<T>} work
   */
  #inTurn(work) {
    const done = this.#last.then(work);
    this.#last = done.catch(() => {});
    return done;
  }

  /** @param {string} field */
  async #applyTyped(field) {
    const value = this.typed(field);
    if (value === undefined) return;
    const change = { ...JSON.parse(field), value };
    const isGone = change.exercise && !this.#draft.paths().some((path) => path.startsWith(`${change.exercise}/`));
    try {
      if (!isGone) this.#draft.write((await this.#ask(change)).written);
      if (this.typed(field) === value) this.#draft.setNote(TYPED + field, undefined);
      this.refusals.delete(field);
    } catch (error) {
      this.refusals.set(field, error);
    }
    this.#onChange();
  }

  /**
   * Asks again if a file that the answer would replace has been typed in meanwhile.
   * @param {Record<string, any>} change
   * @returns {Promise<{written: Written, added: string | null}>}
   */
  async #ask(change) {
    for (;;) {
      const files = this.#draft.filesFor(change.exercise, change.source);
      const answer = await ask({ ask: "change", files, id: `course-${this.#draft.id}`, change });
      if (Object.keys(answer.written).every((path) => !(path in files) || files[path] === this.#draft.content(path))) return answer;
    }
  }
}
