// Nothing that a student writes is lost.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import path from "node:path";
import { test } from "node:test";

import { assertAccessible } from "../browser/harness.js";
import { startSite } from "./harness.js";
import { SITE } from "./server.js";
import { RIGHT, isKeptOffline, openExercise, program, run, type } from "./student.js";

const site = await startSite();

async function secondTab(page) {
  const other = await page.context().newPage();
  await other.goto(page.url());
  return other;
}

test("work survives a reload and a closed tab, for each exercise and language", async (t) => {
  const page = await openExercise(t, site);
  await type(page, "python = 1");
  await page.locator("#language").selectOption("C++");
  await type(page, "int cpp;");
  await page.reload();
  assert.equal(await program(page), "int cpp;");

  await type(page, "int last;");
  const address = page.url();
  await page.close();
  const later = await page.context().newPage();
  await later.goto(address);
  assert.equal(await program(later), "int last;");
  await later.locator("#language").selectOption("Python");
  assert.equal(await program(later), "python = 1");
  await later.goto(address.replace("robot-square", "queens"));
  assert.match(await program(later), /gridlab: queens/);
});

test("a program that was pasted over can be brought back, and so can the one after it", async (t) => {
  const page = await openExercise(t, site);
  const goBackTo = async (index) => {
    await page.getByRole("button", { name: "Earlier versions" }).click();
    await page.locator("#versions select").selectOption({ index });
    await assertAccessible(page);
    await page.getByRole("button", { name: "Go back to this version" }).click();
    return program(page);
  };
  await type(page, RIGHT);
  await type(page, "oops");
  await page.reload();
  assert.equal(await goBackTo(0), RIGHT);
  assert.equal(await goBackTo(0), "oops");
  assert.match(await goBackTo(2), /TODO/);
});

test("two tabs show the same program, and one that missed a change keeps it", async (t) => {
  const page = await openExercise(t, site);
  const other = await secondTab(page);
  await program(other);
  await type(page, "first = 1");
  await other.locator(".cm-line", { hasText: "first = 1" }).waitFor();

  // A page is not told of its own writes, as a sleeping tab is not told of another's.
  await page.evaluate(() => localStorage.setItem("gridlab/1/draft/robot-square/python", '"missed = 2"'));
  await page.keyboard.type("0");
  await page.getByRole("button", { name: "Earlier versions" }).click();
  assert.match(await page.locator("#versions option").first().textContent(), /From another tab/);
  assert.equal(await page.locator("#versions pre").textContent(), "missed = 2");
});

test("storage that is full or refused is told of, and the work stays in the tab", async (t) => {
  const page = await openExercise(t, site);
  await page.evaluate(() => {
    for (let size = 1 << 22, key = 0; size >= 1; key++) {
      try {
        localStorage.setItem(`filler${key}`, "x".repeat(size));
      } catch {
        size >>= 1;
      }
    }
  });
  await type(page, RIGHT);
  await page.getByText("storage is full").waitFor();
  await page.evaluate(() => localStorage.removeItem("filler0"));
  await page.keyboard.type("#");
  await page.getByText("storage is full").waitFor({ state: "hidden" });

  await page.addInitScript(() => {
    const refuse = () => {
      throw new DOMException("Refused", "SecurityError");
    };
    for (const name of ["localStorage", "sessionStorage"]) Object.defineProperty(globalThis, name, { get: refuse });
  });
  await page.reload();
  await page.getByText("refuses to store it").waitFor();
  await type(page, "kept = 1");
  for (const language of ["C++", "Python"]) await page.locator("#language").selectOption(language);
  assert.equal(await program(page), "kept = 1");
});

test("after a first visit the site works with its host gone, and through a new release", async (t) => {
  const own = await startSite();
  const page = await openExercise(t, own);
  await type(page, RIGHT);
  await run(page);
  await isKeptOffline(page);

  const folder = new URL(own.url).pathname;
  const built = (name) => readFileSync(path.join(SITE, name), "utf8");
  own.extra[`${folder}index.html`] = built("index.html").replace("<main ", "<main data-release=2 ");
  own.extra[`${folder}service-worker.js`] = `${built("service-worker.js")}// 2`;
  await page.evaluate(async () => {
    const taken = new Promise((resolve) => (navigator.serviceWorker.oncontrollerchange = resolve));
    await (await navigator.serviceWorker.ready).update();
    await taken;
  });

  own.close();
  page.removeAllListeners("console");
  await page.reload();
  assert.equal(await page.locator("main").getAttribute("data-release"), "2");
  assert.equal(await program(page), RIGHT);
  assert.equal(await run(page), "Accepted, 100 of 100");
  await page.goto(`${own.url}queens.html?n=4&queens=a2,b4,c1,d3`);
  await page.getByText("Solved: 4 queens").waitFor();
});
