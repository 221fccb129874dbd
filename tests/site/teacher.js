// What a teacher does on author.html.

import { open } from "../browser/harness.js";
import { press } from "./student.js";

/** Loading a toolchain takes long on a busy machine. */
export const SLOW = { timeout: 180_000 };

export async function openAuthor(t, site, options = {}) {
  const page = await open(t, `${site.url}author.html`, options);
  await page.getByRole("heading", { name: "New exercise" }).waitFor(SLOW);
  return page;
}

export async function startExercise(page, template, title) {
  await press(page, "+ New exercise");
  await page.getByRole("heading", { name: "New exercise" }).waitFor();
  await page.getByLabel("Title", { exact: true }).fill(title);
  await press(page, template);
  await page.getByRole("heading", { name: "Checks" }).waitFor();
}

/** Replaces the solution, as pasting does. */
export async function solve(page, text) {
  const editor = page.locator("[data-editor=solution] .cm-content");
  await editor.focus();
  await page.keyboard.press("Control+a");
  await editor.evaluate((editor, text) => {
    const clipboardData = { getData: () => text };
    editor.dispatchEvent(Object.assign(new Event("paste", { bubbles: true, cancelable: true }), { clipboardData }));
  }, text);
}

/** Waits until the checks are up to date and say `words`. */
export async function checksSay(page, words) {
  await page.locator(".checks", { hasText: words }).filter({ hasText: "up to date" }).waitFor(SLOW);
}

/** Presses a button, and gives the path of the file that it downloads. */
export async function take(page, name) {
  const [download] = await Promise.all([page.waitForEvent("download", SLOW), page.getByRole("button", { name }).click(SLOW)]);
  return download.path();
}
