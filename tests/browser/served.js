import { spawn } from "node:child_process";
import { once } from "node:events";
import { readFileSync } from "node:fs";
import { createInterface } from "node:readline";
import { after } from "node:test";

import { binary, env, scratch } from "./harness.js";

const children = [];
after(() => children.forEach((child) => child.kill()));

/** Starts `gridlab serve` in the scratch folder, until the tests end. */
export async function serve(...args) {
  const options = { cwd: scratch, env, stdio: ["ignore", "pipe", "ignore"] };
  const anyPort = args.includes("--port") ? [] : ["--port", "0"];
  const child = spawn(binary, ["serve", "--no-open", ...anyPort, ...args], options);
  children.push(child);
  const [address] = await once(createInterface(child.stdout), "line");
  return { child, address, at: (path) => new URL(path, address).href };
}

/** Waits until the page's status line has `text`. */
export const status = (page, text) => page.locator(".status", { hasText: text }).waitFor();

export const press = (page, name) => page.getByRole("button", { name, exact: true }).click();

export const upload = (page, name, text) => page.setInputFiles("[type=file]", { name, mimeType: "text/plain", buffer: Buffer.from(text) });

/** Where a point of a board is on the screen. It is counted in squares from the lower left corner. */
export async function spot(stage, x, y) {
  await stage.scrollIntoViewIfNeeded();
  return stage.evaluate((element, [x, y]) => {
    const { rows } = JSON.parse(element.dataset.squares);
    const point = new DOMPoint(x, rows - y).matrixTransform(element.querySelector("svg").getScreenCTM());
    return [point.x, point.y];
  }, [x, y]);
}

/** Moves the mouse to the middle of a square of the page's first board that takes it. */
export async function hover(page, x, y) {
  await page.mouse.move(...(await spot(page.locator("[data-takes]").first(), x + 0.5, y + 0.5)));
}

export async function drag(page, from, to) {
  await hover(page, ...from);
  await page.mouse.down();
  await hover(page, ...to);
  await page.mouse.up();
}

export const choose = (page, x, y) => drag(page, [x, y], [x, y]);

export async function keys(page, ...names) {
  for (const name of names) await page.keyboard.press(name);
}

/** The text of the file that a button saves. */
export async function saved(page, button) {
  const [download] = await Promise.all([page.waitForEvent("download"), button.click()]);
  return readFileSync(await download.path(), "utf8");
}
