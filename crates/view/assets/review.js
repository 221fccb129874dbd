// The page is never loaded again, so no key and no text is lost. Requests go one after another, and
// the server draws the parts that show a student.

import "./review_pdf.js";

import { morph } from "./pages/morph.js";
import { plain } from "./plain.js";
import { clearFields, keepDraft, restoreDraft, setBlank, typedIn, waitingDrafts } from "./review_drafts.js";
import { onFocus, onKey } from "./review_keys.js";
import { askReview, sendEdit } from "./review_server.js";
import { say } from "./say.js";

/** @typedef {{ key: string, id: string, name: string, label: string, index: number }} Student */

const byId = (/** @type {string} */ id) => /** @type {HTMLInputElement} */ (document.getElementById(id));
const list = /** @type {HTMLSelectElement} */ (document.querySelector("#student"));
const marks = /** @type {HTMLInputElement[]} */ ([...document.querySelectorAll("[data-key=m]")]);
const regions = /** @type {HTMLElement[]} */ ([...document.querySelectorAll("[data-region]")]);
const address = new URL(location.href);

/** @type {Map<string, string>} Why a change was not saved, by its student's key. */
const refusals = new Map();
let student = studentOf(list.selectedOptions[0]);
/** The key of the student whom the regions show. */
let shown = student.key;
let requests = Promise.resolve();
let unsent = 0;

/**
 * @param {HTMLOptionElement} option
 * @returns {Student}
 */
function studentOf({ dataset: { id = "", name = "", label = "" }, index }) {
  return { key: JSON.stringify([id, name]), id, name, label, index };
}

/** @param {string} key */
function optionOf(key) {
  return [...list.options].find((option) => studentOf(option).key === key);
}

/** @param {string} text */
function tell(text) {
  byId("status").textContent = text;
}

/** Brings all that depends on the script's own state up to date. */
function draw() {
  list.selectedIndex = student.index;
  byId("previous").disabled = student.index === 0;
  byId("next").disabled = student.index === list.length - 1;
  for (const region of regions) region.inert = shown !== student.key;
  byId("spot").hidden = !byId("line").value;
  byId("spot").textContent = say("script-review-spot", { file: byId("file").value, line: byId("line").value });

  const unsaved = waitingDrafts().filter((key) => !refusals.has(key));
  const notices = unsaved.map((key) => say("script-review-draft", { student: optionOf(key)?.dataset.label ?? key }));
  const lines = [...refusals.values(), ...notices].join("\n");
  if (byId("problems").textContent !== lines) byId("problems").textContent = lines;
}

/** Asks the server for the current student, and shows what has changed. */
async function refresh() {
  const asked = student;
  const { html, message = "" } = await askReview(address);
  if (html === undefined) return tell(message);
  const page = new DOMParser().parseFromString(html, "text/html");
  const options = /** @type {HTMLSelectElement} */ (page.querySelector("#student"));
  const served = studentOf(options.selectedOptions[0]);
  list.replaceChildren(...options.options);
  // Grading again may have moved students in the list, or taken some out.
  const current = optionOf(student.key);
  if (!current) return go(list.options[served.index]);
  student = studentOf(current);
  if (served.key === student.key) show(page);
  else if (asked.key === student.key) go(current);
  draw();
}

/** @param {Document} page The current student's. */
function show(page) {
  document.title = page.title;
  for (const region of regions) {
    const fresh = /** @type {HTMLElement} */ (page.getElementById(region.id));
    if (shown === student.key) morph(region, fresh, () => false);
    else region.replaceChildren(...fresh.childNodes);
  }
  for (const mark of marks) setBlank(mark, page.getElementById(mark.id)?.dataset.blank ?? "");
  if (shown !== student.key) scrollTo(0, 0);
  shown = student.key;
}

/** @param {HTMLOptionElement | undefined} option */
function go(option) {
  if (!option) return;
  keepDraft(student.key, typedIn(document));
  student = studentOf(option);
  for (const mark of marks) mark.dataset.blank = "";
  clearFields(document);
  restoreDraft(student.key);
  address.searchParams.set("student", String(student.index));
  history.replaceState(null, "", address);
  if (unsent === 0) tell("");
  draw();
  const asked = student.key;
  requests = requests.then(() => (student.key === asked ? refresh() : undefined));
}

/**
 * @param {Student} whom
 * @param {object} change
 */
function send({ key, id, name }, change) {
  return sendEdit(address, { id, name, version: optionOf(key)?.dataset.version, ...change });
}

/**
 * Saves `change` for the current student. If that fails, what was `typed` comes back.
 * @param {object} change
 * @param {import("./review_drafts.js").Draft} typed
 */
function save(change, typed = {}) {
  const whom = student;
  unsent += 1;
  refusals.delete(whom.key);
  tell(say("script-review-saving"));
  draw();
  requests = requests.then(async () => {
    const { saved, message } = await send(whom, change);
    await refresh();
    unsent -= 1;
    if (!saved) {
      refusals.set(whom.key, say("script-review-refused", { student: whom.label, reason: message ?? "" }));
      keepDraft(whom.key, typed);
      restoreDraft(student.key);
    }
    if (unsent === 0) tell(saved ? [say("script-review-saved"), message ?? ""].join(" ").trim() : "");
    draw();
  });
}

/**
 * Goes to the next student who `fits`, from the top again if need be.
 * @param {(option: HTMLOptionElement) => boolean} fits
 */
function goToNext(fits) {
  const all = [...list.options];
  const next = [...all.slice(student.index + 1), ...all.slice(0, student.index + 1)].find(fits);
  go(next);
  return next !== undefined;
}

/** @param {HTMLFormElement} form */
function search(form) {
  const wanted = plain(byId("find").value);
  if (!goToNext((option) => plain(option.dataset.label ?? "").includes(wanted))) return tell(say("script-review-not-found"));
  form.reset();
  byId("find").blur();
}

document.addEventListener("submit", (event) => {
  event.preventDefault();
  const form = /** @type {HTMLFormElement} */ (event.target);
  if (form.role === "search") return search(form);
  const { file, line, ...cells } = Object.fromEntries(new FormData(form));
  if (![cells.add, cells.set, cells.comment].some((cell) => String(cell ?? "").trim())) return;
  const { failure, audience = "student" } = event.submitter?.dataset ?? {};
  const typed = typedIn(form);
  for (const mark of marks.filter((mark) => form.contains(mark))) mark.dataset.blank = mark.value;
  clearFields(form);
  if (document.activeElement instanceof HTMLElement) document.activeElement.blur();
  save({ ...cells, audience: failure ? { failure } : audience, spot: line ? { file, line: Number(line) } : null }, typed);
});

document.addEventListener("click", ({ target }) => {
  const button = target instanceof Element ? target.closest("button") : null;
  if (!button) return;
  const file = button.closest("ol")?.dataset.file;
  if (button.dataset.step) {
    go(list.options[student.index + Number(button.dataset.step)]);
  } else if (button.dataset.remove) {
    save({ remove: button.dataset.remove });
  } else if (button.id === "look") {
    if (!goToNext((option) => "look" in option.dataset)) tell(say("script-review-none-to-look-at"));
  } else if (file || button.id === "spot") {
    byId("file").value = file ?? "";
    byId("line").value = file ? (button.textContent ?? "") : "";
    draw();
    byId("comment").focus();
  }
});

document.addEventListener("keydown", onKey);
document.addEventListener("focusin", onFocus);
list.addEventListener("change", () => go(list.selectedOptions[0]));
addEventListener("beforeunload", (event) => {
  if (unsent > 0 || waitingDrafts().length > 0 || Object.keys(typedIn(document)).length > 0) event.preventDefault();
});
draw();
