// Takes the place of crates/view/assets/messages.js: on the site, a locale is chosen after loading.

/**
 * A locale other than English, as site/build/locales.js packs it.
 * @typedef {object} Translation
 * @property {string} tag
 * @property {typeof MESSAGES} messages The scripts'.
 * @property {Record<string, string>} [files] Its folder, for the judge.
 */

/** site/build/output.js fills this in. @type {Record<string, import("../../crates/view/assets/messages.js").MessagePart[]>} */
// @ts-expect-error The build defines it.
const english = ENGLISH_MESSAGES; // eslint-disable-line no-undef

export let LOCALE = "en";
export let MESSAGES = english;
/** The one in use, or none for English. @type {Translation | null} */
let translation = null;
/** Those that a judge knows besides. @type {Translation[]} */
let others = [];

/** @param {Translation | null} chosen */
export function useTranslation(chosen) {
  translation = chosen;
  LOCALE = chosen?.tag ?? "en";
  MESSAGES = chosen?.messages ?? english;
}

/** @param {Translation[]} all */
export function knowTranslations(all) {
  others = all;
}

/**
 * What a new worker is told of locales.
 * @param {boolean} [wordsReports] If not, it needs only the scripts' messages.
 */
export function speech(wordsReports = true) {
  if (wordsReports) return { translation, others };
  return { translation: translation && { tag: translation.tag, messages: translation.messages }, others: [] };
}

/** The requests that teach a judge these locales. */
export function localeRequests() {
  const all = [...others.filter(({ tag }) => tag !== LOCALE), ...(translation?.files ? [translation] : [])];
  return all.map(({ tag, files }) => ({ op: "locale", tag, files, choose: tag === LOCALE }));
}
