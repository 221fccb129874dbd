// author.html: a teacher writes exercises, and makes a course of them. Its address names the draft and the form.

import "../../crates/view/assets/pages/main.js";

import { part } from "../../crates/view/assets/board.js";
import { complain } from "../../crates/view/assets/pages/tell.js";
import { say } from "../../crates/view/assets/say.js";
import { learnEveryLocale } from "../judge/locale.js";
import { inSentences } from "../page/lab.js";
import * as store from "../page/store.js";
import { Checks } from "./checks.js";
import { Downloads } from "./downloads.js";
import { Draft } from "./draft.js";
import { showDrafts } from "./drafts.js";
import { Sheet } from "./sheet.js";
import { contentOf, openZip, pictureName } from "./uploads.js";

/** @typedef {import("./sheet.js").Place} Place */

// A course may be set to any of the locales.
await Promise.all([store.open(), learnEveryLocale()]);
const draft = chosenDraft();
const sheet = new Sheet(draft);
const checks = new Checks(draft, sheet);
const downloads = new Downloads(draft, sheet);
const undo = part(document, "#undo", HTMLButtonElement);

/** The one in the address, or else the last that was changed. */
function chosenDraft() {
  const id = new URLSearchParams(location.search).get("draft");
  if (id === "new") return Draft.blank();
  return id && /^\w+$/.test(id) ? new Draft(id) : (Draft.all()[0] ?? Draft.blank());
}

/** @returns {Place} */
function placeInAddress() {
  const fields = new URLSearchParams(location.search);
  const name = fields.get("exercise");
  if (name) return { form: "exercise", name };
  return { form: fields.get("form") === "new" || draft.paths().length === 0 ? "new" : "course" };
}

/** @param {Place} place */
function addressOf({ form, name }) {
  const address = new URL(location.href);
  for (const field of ["form", "exercise"]) address.searchParams.delete(field);
  address.searchParams.set("draft", draft.id);
  address.searchParams.set(name ? "exercise" : "form", name ?? form);
  return address;
}

/** @param {Place} place */
async function go(place) {
  // The course's form needs a course.
  if (place.form === "course" && draft.paths().length === 0) await sheet.changes.make({ change: "begin" });
  history.pushState(null, "", addressOf(place));
  sheet.place = place;
  await sheet.draw();
  sheet.find("h2[tabindex]")?.focus({ preventScroll: true });
}

/** @param {string} address A page that reads a draft from the store. */
async function leaveFor(address) {
  if (!(await store.isAllSaved())) throw new Error(say("script-author-unsaved"));
  location.assign(address);
}

/** The buttons, by their `data-act`. @type {Record<string, (button: HTMLButtonElement) => unknown>} */
const ACTS = {
  async new({ value: template }) {
    const [title, language, source] = ["title", "language", "source"].map((name) => sheet.note(name));
    const name = await sheet.changes.make({ change: "new", template, title, language, source });
    draft.setNote("field/title", undefined);
    navigator.storage?.persist?.();
    if (name) await go({ form: "exercise", name });
  },
  "remove-file": () => sheet.note("file") && sheet.changes.write({ [sheet.note("file")]: null }),
  drafts: () => showDrafts(draft),
  inputs: () => checks.addInputs(),
  search: () => checks.searchLonger(),
  preview: () => downloads.preview(),
  "teachers-zip": () => downloads.teachersZip(),
  "students-zip": () => downloads.studentsZip(),
  site: () => downloads.site(),
  async grade() {
    await sheet.changes.settled();
    await leaveFor(`teach.html?draft=${draft.id}`);
  },
};

/** The inputs that take a file, by their `data-act`. @type {Record<string, (file: File) => Promise<unknown>>} */
const UPLOADS = {
  async open(file) {
    const opened = await openZip(file, draft, sheet.changes);
    if (typeof opened === "string") return go({ form: "exercise", name: opened });
    await leaveFor(`author.html?draft=${opened.id}`);
  },
  async picture(file) {
    const folder = `${sheet.place.name}/`;
    const box = part(sheet.element, "#statement-text", HTMLTextAreaElement);
    const content = await contentOf(file);
    const name = pictureName(file, (name) => draft.content(folder + name) !== undefined);
    const description = say("script-author-describe-picture");
    // A box that was never typed in has its cursor before the title.
    const at = box.selectionEnd || box.value.length;
    box.setRangeText(`\n\n![${description}](${name})\n\n`, at, at);
    sheet.changes.write({ [folder + name]: content, [box.dataset.file ?? ""]: box.value });
    box.focus();
    box.setSelectionRange(at + "\n\n![".length, at + "\n\n![".length + description.length);
  },
  async file(file) {
    const path = `${sheet.place.name}/${file.name}`;
    const content = await contentOf(file);
    draft.setNote("field/file", path);
    sheet.changes.write({ [path]: content });
  },
};

/** @param {() => unknown} work */
async function orComplain(work) {
  complain(undefined);
  try {
    await work();
  } catch (error) {
    complain(inSentences(error));
  }
}

document.addEventListener("click", ({ target }) => {
  const button = target instanceof Element ? target.closest("button") : null;
  const { act, place } = button?.dataset ?? {};
  if (button && act) orComplain(() => ACTS[act](button));
  if (place) orComplain(() => go(JSON.parse(place)));
});
document.addEventListener("change", async ({ target }) => {
  if (!(target instanceof HTMLInputElement && target.files?.length)) return;
  const [file] = target.files;
  await orComplain(() => UPLOADS[target.dataset.act ?? ""](file));
  // So that the same file can be chosen again.
  target.value = "";
});
undo.addEventListener("click", () => sheet.changes.undo());
window.addEventListener("popstate", () => {
  sheet.place = placeInAddress();
  sheet.draw();
});
store.watchHealth((health) => {
  part(document, "#unsaved", HTMLElement).hidden = health === "saved";
  part(document, "#saved", HTMLElement).hidden = health !== "saved" || draft.paths().length === 0;
});
draft.keepOverwritten((path) => complain(new Error(say("script-author-overwritten", { path }))));
sheet.onShown = () => {
  undo.hidden = !sheet.changes.canUndo;
  checks.update();
  downloads.update();
};

sheet.place = placeInAddress();
history.replaceState(null, "", addressOf(sheet.place));
sheet.changes.resume();
await sheet.draw();
part(document, "#author", HTMLElement).hidden = false;
document.documentElement.classList.remove("loading");
