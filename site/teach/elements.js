// Small helpers for the teacher's page. Whatever they show is text, never markup.

import { part } from "../../crates/view/assets/board.js";

/** @param {string} id */
export const byId = (id) => part(document, `#${id}`, HTMLElement);

/** @param {string} id */
export const field = (id) => part(document, `#${id}`, HTMLInputElement);

/**
 * A copy of the template with this `id`.
 * @param {string} id
 * @param {Record<string, string>} texts By the selectors of the elements that get them.
 */
export function filled(id, texts) {
  const copy = /** @type {HTMLElement} */ (part(document, `#${id}`, HTMLTemplateElement).content.children[0].cloneNode(true));
  for (const [selector, text] of Object.entries(texts)) part(copy, selector, HTMLElement).textContent = text;
  return copy;
}

/** Shows the dialog with this `id`, and says whether the teacher agreed. @param {string} id */
export async function agrees(id) {
  const dialog = part(document, `#${id}`, HTMLDialogElement);
  dialog.returnValue = "";
  dialog.showModal();
  await new Promise((resolve) => dialog.addEventListener("close", resolve, { once: true }));
  return dialog.returnValue === "yes";
}

/**
 * Downloads a file. Its type keeps the browser from showing it as a page of this site.
 * @param {string} name
 * @param {Blob} file
 */
export function save(name, file) {
  const href = URL.createObjectURL(new Blob([file], { type: "application/octet-stream" }));
  Object.assign(document.createElement("a"), { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}
