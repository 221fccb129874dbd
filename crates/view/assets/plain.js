const sameLetter = new Intl.Collator("en", { sensitivity: "base" });
const LATIN = [..."abcdefghijklmnopqrstuvwxyz", "ae", "oe"];
/** @type {Map<string, string>} */
const plainLetters = new Map();

/** @param {string} letter */
function plainLetter(letter) {
  const plain = plainLetters.get(letter) ?? LATIN.find((latin) => sameLetter.compare(latin, letter) === 0) ?? letter;
  plainLetters.set(letter, plain);
  return plain;
}

/**
 * `text` as a search takes it: in lower case, and with no accents or strokes on its letters.
 * @param {string} text
 */
export function plain(text) {
  const unaccented = text.normalize("NFKD").replace(/\p{Mark}/gu, "");
  // By way of capitals, `ß` becomes `ss`.
  return unaccented.toUpperCase().toLowerCase().replace(/(?![a-z])\p{Letter}/gu, plainLetter).trim();
}
