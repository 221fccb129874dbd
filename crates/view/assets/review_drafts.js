// What is typed and not saved, for each student. The fields stay on the page while students change.

/** @typedef {Record<string, string>} Draft The typed values, by their fields' ids. */

/** @type {Map<string, Draft>} */
const drafts = new Map();

/** @param {ParentNode} within */
function fieldsIn(within) {
  return /** @type {HTMLInputElement[]} */ ([...within.querySelectorAll("[data-blank]")]);
}

/**
 * What is typed in the fields `within`. A choice or a line counts only together with some text.
 * @param {ParentNode} within
 * @returns {Draft}
 */
export function typedIn(within) {
  const changed = fieldsIn(within).filter((field) => field.value !== field.dataset.blank);
  return changed.some((field) => field.type === "text") ? Object.fromEntries(changed.map((field) => [field.id, field.value])) : {};
}

/** @param {ParentNode} within */
export function clearFields(within) {
  for (const field of fieldsIn(within)) field.value = field.dataset.blank ?? "";
}

/**
 * Gives `field` the value that it shows until something else is typed.
 * @param {HTMLInputElement} field
 * @param {string} blank
 */
export function setBlank(field, blank) {
  const isTyped = field.value !== field.dataset.blank;
  field.dataset.blank = blank;
  if (isTyped || field.value === blank) return;
  field.value = blank;
  if (document.activeElement === field) field.select();
}

/**
 * Keeps `draft` for the student with this `key`, beside what was typed since.
 * @param {string} key
 * @param {Draft} draft
 */
export function keepDraft(key, draft) {
  const newer = drafts.get(key) ?? {};
  const both = { ...draft, ...newer };
  if (draft.comment && newer.comment) both.comment = `${draft.comment} ${newer.comment}`;
  if (Object.keys(both).length > 0) drafts.set(key, both);
}

/**
 * Moves a student's draft into the fields. A comment that is being typed keeps its cursor.
 * @param {string} key
 */
export function restoreDraft(key) {
  const draft = drafts.get(key) ?? {};
  drafts.delete(key);
  for (const field of fieldsIn(document).filter(({ id }) => id in draft)) {
    if (field.value === field.dataset.blank) field.value = draft[field.id];
    else if (field.id === "comment") field.setRangeText(`${draft.comment} `, 0, 0, "preserve");
  }
}

/** The keys of the students, other than the one on the page, who have a draft. */
export function waitingDrafts() {
  return [...drafts.keys()];
}
