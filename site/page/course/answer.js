// What a student gives for one of a part's asks.

import * as store from "../store.js";

/** @typedef {{text: string} | {name: string, type: string, bytes: string}} Given A file's bytes are in base 64. */

export const ANSWERS = "answer/";
/** Answers that lost their place to a newer one from elsewhere. */
export const OTHER_ANSWERS = "other-answer/";

store.onOverwrite((key, value) => key.startsWith(ANSWERS) && keepOther(key, value));

/**
 * @param {Given | undefined} given
 * @returns {given is Given}
 */
export function isGiven(given) {
  return given !== undefined && !("text" in given && given.text.trim() === "");
}

/** @param {Given} given What an ask of this kind would take. */
export function kindOf(given) {
  if ("text" in given) return "text";
  return given.type.startsWith("image/") ? "picture" : "pdf";
}

/** @param {string} key An answer's. */
function othersOf(key) {
  // No ask has this sign in its id.
  return `${OTHER_ANSWERS}${key.slice(ANSWERS.length)}#`;
}

/**
 * @param {string} key An answer's.
 * @param {Given | undefined} given
 */
export function keepOther(key, given) {
  const isKept = store.keysFrom(othersOf(key)).some((other) => JSON.stringify(store.read(other)) === JSON.stringify(given));
  if (isGiven(given) && !isKept) store.write(othersOf(key) + store.newId(), given);
}

export class Answer {
  /**
   * @param {string} scope The course's.
   * @param {{id: string, kind: string}} ask
   */
  constructor(scope, { id, kind }) {
    this.key = `${ANSWERS}${scope}/${id}`;
    this.kind = kind;
  }

  /** The teacher may since have asked for another kind of answer. */
  get given() {
    const given = store.read(this.key);
    return isGiven(given) && kindOf(given) === this.kind ? given : undefined;
  }

  /** @returns {string} What is typed, even if it is only spaces so far. */
  get text() {
    return store.read(this.key)?.text ?? "";
  }

  /** @param {Given} given */
  save(given) {
    store.write(this.key, given);
  }

  /** An empty answer has a time, so that older work that is brought in does not put the file back. */
  clear() {
    this.save({ text: "" });
  }

  /** @returns {string | undefined} The key of the other answer that has waited longest. */
  get #otherKey() {
    return store.keysFrom(othersOf(this.key)).sort((one, other) => store.timeOf(one) - store.timeOf(other))[0];
  }

  /** @returns {Given | undefined} */
  get other() {
    return store.read(this.#otherKey ?? "");
  }

  /** Makes the other answer this one. This one waits in its turn. */
  swap() {
    const { given, other } = this;
    if (!other) return;
    store.remove(this.#otherKey ?? "");
    if (given) keepOther(this.key, given);
    this.save(other);
  }
}
