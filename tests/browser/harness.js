import assert from "node:assert/strict";
import { spawnSync } from "node:child_process";
import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import path from "node:path";
import { after } from "node:test";

import AxeBuilder from "@axe-core/playwright";

import { launch } from "./launch.js";

export const binary = path.resolve(process.env.GRIDLAB_BINARY ?? "target/debug/gridlab");
export const scratch = mkdtempSync(path.join(tmpdir(), "gridlab-browser-"));
export const env = { ...process.env, GRIDLAB_LOCALE: "en", GRIDLAB_CACHE: path.join(path.dirname(binary), "../tmp/cache") };

export const PHONE = { viewport: { width: 390, height: 844 }, hasTouch: true, isMobile: true };

/** Writes a file in the scratch folder. */
export const write = (name, text) => writeFileSync(path.join(scratch, name), text);

const browser = await launch();
after(async () => {
  await browser.close();
  rmSync(scratch, { recursive: true, force: true });
});

/** Runs gridlab in the scratch folder, and checks its exit status. */
export function gridlab(status, ...args) {
  const ran = spawnSync(binary, args, { cwd: scratch, env, encoding: "utf8" });
  assert.equal(ran.status, status, ran.stdout + ran.stderr);
  return ran.stdout;
}

/** Opens `url`. The test `t` fails if the page logs an error or asks for anything from an origin that is neither its own nor `reaches`. */
export async function open(t, url, { reaches = undefined, savesData = true, ...options } = {}) {
  const context = await browser.newContext({ locale: "en-US", ...options });
  // Otherwise every exercise's page would start a compiler, which most tests do not use.
  if (savesData) await context.addInitScript(() => Object.defineProperty(navigator, "connection", { value: { saveData: true } }));
  const page = await context.newPage();
  page.setDefaultTimeout(20_000);
  const errors = [];
  page.on("pageerror", (error) => errors.push(error.message));
  page.on("console", (message) => {
    // The site's first page looks for a course, which need not be there.
    const isLookingForCourse = message.location().url.endsWith("/course.zip");
    if (message.type() === "error" && !isLookingForCourse) errors.push(message.text());
  });
  page.on("request", (request) => {
    const asked = new URL(request.url());
    if (asked.protocol !== "blob:" && ![new URL(url).origin, reaches].includes(asked.origin)) errors.push(request.url());
  });
  t.after(async () => {
    await context.close();
    assert.deepEqual(errors, []);
  });
  await page.goto(url);
  return page;
}

/** Fails on axe-core's serious and critical findings. */
export async function assertAccessible(page) {
  const { violations } = await new AxeBuilder({ page }).analyze();
  const serious = violations.filter(({ impact }) => impact === "serious" || impact === "critical");
  assert.deepEqual(serious.flatMap(({ id, nodes }) => nodes.map(({ html }) => `${id}: ${html}`)), []);
}

export async function assertFits(page) {
  const { width } = page.viewportSize();
  assert.ok(await page.evaluate((width) => document.documentElement.scrollWidth <= width, width), page.url());
}

/** Whether all of it is on the screen, with no scrolling. */
export async function isInSight(locator) {
  const { x, y, width, height } = await locator.boundingBox();
  const screen = locator.page().viewportSize();
  return x >= 0 && y >= 0 && x + width <= screen.width && y + height <= screen.height;
}
