// The language in which an exercise opens.

import * as store from "./store.js";

/** @typedef {import("./exercise.js").Exercise} Exercise */
/** @typedef {import("./exercise.js").Starter} Starter */

/**
 * The language that `&lang=` names, by its id, its title or its files' ending, in any case.
 * @param {Starter[]} starters
 * @param {string | undefined} field
 */
export function askedFor(starters, field) {
  // In an address, the `+` of `C++` stands for a space.
  const word = field?.replaceAll(" ", "+").toLowerCase();
  return starters.find(({ language, title, file }) => {
    return [language, title, file.replace(/.*\./, "")].some((name) => name.toLowerCase() === word);
  });
}

/**
 * A reload shows what the tab showed. A link has its way, unless the student has followed it before,
 * and then chosen another language.
 * @param {Exercise} exercise
 * @param {Starter | undefined} asked
 */
export function firstStarter({ key, starters }, asked) {
  const offered = starters.filter(({ text }) => text !== "").map(({ language }) => language);
  const choices = [
    history.state?.language,
    asked && store.read(`language-after-link/${key}/${asked.language}`),
    asked?.language,
    store.read(`language/${key}`),
    ...[store.read("language"), "python"].filter((language) => offered.includes(language)),
    ...offered,
  ];
  return choices.flatMap((language) => starters.filter((starter) => starter.language === language))[0] ?? starters[0];
}

/**
 * @param {Exercise} exercise
 * @param {Starter | undefined} asked
 * @param {Starter} shown
 */
export function noteLanguage({ key }, asked, { language }) {
  history.replaceState({ language }, "");
  store.write("language", language);
  store.write(`language/${key}`, language);
  if (asked) store.write(`language-after-link/${key}/${asked.language}`, language);
}
