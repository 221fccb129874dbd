// A graded class on the teacher's page.

import { part } from "../../crates/view/assets/board.js";
import { marked } from "../../crates/view/assets/pages/tell.js";
import { byId, filled, save } from "./elements.js";
import { cabinet } from "./kept.js";
import { offerPublishing } from "./moodle-publish.js";

/**
 * crates/wasm/src/class/summary.rs makes it.
 * @typedef {object} Summary
 * @property {{name: string, title: string}[]} exercises
 * @property {string[]} figures
 * @property {{index: number, name: string, reason: string}[]} undecided
 * @property {string[]} sections
 * @property {{name: string, purpose: string}[]} downloads
 * @property {import("./moodle.js").Place | null} moodle The assignment that the class is from.
 * @property {{message: string, help?: string} | null} problem What keeps the grades from being final.
 * @property {Partial<import("./grading.js").Order>} options
 */

/**
 * @param {Summary} summary
 * @param {(work: () => Promise<unknown>) => void} attempt Does what a button asks, and shows its failure.
 */
export function showResult({ exercises, figures, undecided, sections, downloads, moodle }, attempt) {
  byId("result-title").textContent = exercises.map(({ title }) => title).join(" · ");
  byId("figures").textContent = figures.join(" ");
  const links = sections.map((section) => Object.assign(document.createElement("a"), { href: `?review&${new URLSearchParams({ section })}`, textContent: section }));
  byId("sections").replaceChildren(byId("sections").children[0], ...links);
  byId("sections").hidden = sections.length < 2;
  byId("undecided").hidden = undecided.length === 0;
  const students = undecided.map(({ index, name, reason }) => {
    const row = filled("undecided-row", { a: name });
    part(row, "span", HTMLElement).append(...marked(reason));
    part(row, "a", HTMLAnchorElement).href = `?review&student=${index}`;
    return row;
  });
  part(byId("undecided"), "ul", HTMLElement).replaceChildren(...students);
  const buttons = downloads.map(({ name, purpose }) => {
    const row = filled("download-row", { button: name, span: purpose });
    part(row, "button", HTMLButtonElement).onclick = () => attempt(() => download(name));
    return row;
  });
  byId("downloads").replaceChildren(...buttons);
  offerPublishing(moodle, attempt);
}

/** Gives the file as it is now, whatever another tab has changed since the page was drawn. @param {string} name */
async function download(name) {
  for (const file of (await cabinet.output(name)).values()) save(name, file);
}
