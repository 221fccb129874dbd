// What a student does on the site's pages.

import { readFileSync } from "node:fs";

import { open } from "../browser/harness.js";

export const RIGHT = readFileSync("crates/judge/solutions/robot-square/side.py", "utf8");

/** Loading a toolchain takes long on a busy machine. */
const RUN = { timeout: 180_000 };

export async function openExercise(t, site, exercise = "robot-square", options = {}) {
  const page = await open(t, `${site.url}index.html?exercise=${exercise}`, options);
  await page.locator(".cm-content").waitFor();
  return page;
}

/** Replaces the program, as pasting does. */
export async function type(page, text) {
  await page.locator(".cm-content").focus();
  await page.keyboard.press("Control+a");
  await page.locator(".cm-content").evaluate((editor, text) => {
    const clipboardData = { getData: () => text };
    editor.dispatchEvent(Object.assign(new Event("paste", { bubbles: true, cancelable: true }), { clipboardData }));
  }, text);
}

export async function program(page) {
  await page.locator(".cm-line").first().waitFor();
  return (await page.locator(".cm-line").allTextContents()).join("\n");
}

/** Presses the key for Run, and returns what the status line says at the end. */
export async function run(page) {
  await page.keyboard.press("Control+Enter");
  await isIdle(page);
  return page.locator("#status").textContent();
}

export function isIdle(page) {
  return page.waitForFunction(() => document.querySelector("#stop").hidden, null, RUN);
}

export function says(page, words) {
  return page.locator("#status", { hasText: words }).waitFor(RUN);
}

export function isKeptOffline(page) {
  return page.waitForFunction(() => navigator.serviceWorker.controller);
}

/** Presses Ctrl+S, and waits until the database has everything. */
export async function save(page) {
  await page.keyboard.press("Control+s");
  await says(page, "Saved in this browser. Download");
}

export async function secondTab(page) {
  const other = await page.context().newPage();
  await other.goto(page.url());
  await program(other);
  return other;
}

export const press = (page, name) => page.getByRole("button", { name, exact: true }).click();

/** What the dialog calls each earlier version, without its time. It stays open. */
export async function versions(page) {
  await press(page, "Earlier versions");
  return (await page.locator("#versions option").allTextContents()).map((label) => label.replace(/.* · /, ""));
}
