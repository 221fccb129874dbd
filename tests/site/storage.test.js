// Nothing that a student writes is lost.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";

import { assertAccessible, open } from "../browser/harness.js";
import { startSite } from "./harness.js";
import { RIGHT, openExercise, press, program, run, save, says, secondTab, type, versions } from "./student.js";

const site = await startSite();
/** The `localStorage` of a student of the last release that kept work there. It never changes. */
const FORMAT_1 = JSON.parse(readFileSync("tests/site/stored/format-1.json", "utf8"));

const shows = (page, text) => page.locator(".cm-line", { hasText: text }).waitFor();

/** As Moodle does at each login. */
const clearLocalStorage = (page) => page.evaluate(() => localStorage.clear());

/** Makes the page's writes to its database fail with the error of this name, or work again. */
function failWrites(page, name) {
  return page.evaluate((name) => {
    globalThis.put ??= IDBObjectStore.prototype.put;
    const fail = () => {
      throw new DOMException("No", name);
    };
    IDBObjectStore.prototype.put = name ? fail : globalThis.put;
  }, name);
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

test("the last key survives a reload that follows it at once, and all survives a login", async (t) => {
  const page = await openExercise(t, site);
  await page.evaluate(() => (navigator.storage.persist = async () => (globalThis.hasAsked = true)));
  await type(page, "");
  assert.ok(await page.evaluate(() => globalThis.hasAsked));
  await page.keyboard.type("rooms = 1");
  // This write never reaches the database.
  await page.evaluate(() => (IDBDatabase.prototype.transaction = () => ({ objectStore: () => ({ get() {}, put() {} }), commit() {} })));
  await page.keyboard.type("2");
  await page.reload();
  assert.equal(await program(page), "rooms = 12");
  await save(page);
  await clearLocalStorage(page);
  await page.reload();
  assert.equal(await program(page), "rooms = 12");
});

test("all that format 1 stored is brought over, once", async (t) => {
  const page = await open(t, `${site.url}lecture.html`);
  const visit = async (exercise) => {
    await page.goto(`${site.url}index.html?exercise=${exercise}`);
    return program(page);
  };
  const stored = (key) => JSON.parse(FORMAT_1[`gridlab/1/${key}`]);
  const store = (entries) => page.evaluate((entries) => Object.assign(localStorage, entries) && null, entries);
  await store({ ...FORMAT_1, "gridlab/1/draft/queens/cpp": "{damaged", "gridlab/1/version/queens/java/1": "7" });
  assert.equal(await visit("queens"), stored("draft/queens/java"));
  await type(page, "class Newer {}");
  await save(page);
  assert.equal(await visit("queens"), "class Newer {}");

  await t.test("a tab of that release that goes on writing loses nothing, and overwrites nothing", async () => {
    await store({ "gridlab/1/draft/queens/java": '"class Older {}"' });
    assert.equal(await visit("queens"), "class Newer {}");
    assert.equal((await versions(page))[0], "From another tab");
    assert.equal(await page.locator("#versions pre").textContent(), "class Older {}");
    await page.keyboard.press("Escape");
    await save(page);
  });

  await clearLocalStorage(page);
  assert.equal(await visit("ricochet"), "");
  assert.equal(await visit("robot-square"), stored("draft/robot-square/cpp"));
  await page.locator("#language").selectOption("Python");
  assert.equal(await program(page), stored("draft/robot-square/python"));
  assert.deepEqual(await versions(page), ["Before opening mine.py", "Run: Accepted, 90 of 100", "Run: Wrong answer, 0 of 100", "The starter"]);
  await page.goto(site.url);
  await page.locator("[data-key=robot-square]").getByText("Solved, 90 of 100").waitFor();
  assert.match(await page.locator("#visited li").innerText(), /Week 5: stairs.*Not right yet, 10 of 100/s);
});

test("the accepted version outlasts any number of others, and removing it can be undone", async (t) => {
  const page = await openExercise(t, site);
  await type(page, RIGHT);
  assert.equal(await run(page), "Accepted, 100 of 100");
  for (let number = 0; number < 43; number++) await type(page, `${number} `.repeat(50));
  const kept = await versions(page);
  assert.deepEqual(kept.slice(39), ["Before a large change", "Run: Accepted, 100 of 100", "The starter"]);

  await page.locator("#versions select").selectOption({ index: 40 });
  for (const name of ["Remove this version", "Remove this version", "Close"]) await press(page, name);
  assert.equal((await versions(page)).length, 40);
  for (const name of ["Undo removing", "Undo removing", "Go back to this version"]) await press(page, name);
  assert.equal(await program(page), RIGHT);
});

test("an address names a language in any way, and does not hide the work in another", async (t) => {
  const page = await openExercise(t, site);
  const languageAt = async (field) => {
    await page.goto(`${site.url}lecture.html`);
    await page.goto(`${site.url}index.html?exercise=robot-square&lang=${field}`);
    await program(page);
    return page.locator("#language").inputValue();
  };
  for (const [field, language] of [["C++", "cpp"], ["Python", "python"], ["RS", "rust"], ["cpp", "cpp"]]) {
    assert.equal(await languageAt(field), language);
  }
  await page.locator("#language").selectOption("Python");
  await type(page, "mine = 1");
  await page.reload();
  assert.equal(await program(page), "mine = 1");
  assert.equal(await languageAt("cpp"), "python");
  assert.equal(await languageAt("java"), "java");
  await says(page, "You have a program in Python");
  await languageAt("cobol");
  assert.match(await page.locator("#problem").textContent(), /cobol/);
});

test("two tabs show the same program, each with its own cursor and its own Undo", async (t) => {
  const page = await openExercise(t, site);
  await type(page, "a = 1\nb = 2\nc = 3");
  await page.keyboard.press("ArrowUp");
  await page.keyboard.type("0");
  const other = await secondTab(page);
  await other.locator(".cm-content").focus();
  await other.keyboard.type("# Theirs\n");
  await shows(page, "# Theirs");
  await page.bringToFront();
  await page.waitForFunction(() => document.querySelectorAll(".cm-line").length === 4);
  await page.keyboard.type("5");
  assert.equal(await program(page), "# Theirs\na = 1\nb = 205\nc = 3");
  while ((await program(page)).includes("20")) await page.keyboard.press("Control+z");
  assert.equal(await program(page), "# Theirs\na = 1\nb = 2\nc = 3");
  await other.locator(".cm-line", { hasText: /^b = 2$/ }).waitFor();
});

test("a tab that missed a change keeps it as a version", async (t) => {
  const page = await openExercise(t, site);
  await type(page, "first = 1");
  await save(page);
  const other = await secondTab(page);
  await other.evaluate(() => (BroadcastChannel.prototype.postMessage = () => {}));
  await type(other, "missed = 2");
  await save(other);
  await page.keyboard.type("0");
  await save(page);
  assert.equal((await versions(page))[0], "From another tab");
  assert.equal(await page.locator("#versions pre").textContent(), "missed = 2");
});

test("storage that is full or refused is told of, and the work stays in the tab", async (t) => {
  const page = await openExercise(t, site);
  await failWrites(page, "QuotaExceededError");
  await type(page, RIGHT);
  await page.getByText("storage is full").waitFor();
  await failWrites(page, undefined);
  await page.keyboard.type("#");
  await page.getByText("storage is full").waitFor({ state: "hidden" });

  await page.addInitScript(() => {
    const refuse = () => {
      throw new DOMException("Refused", "SecurityError");
    };
    for (const name of ["indexedDB", "localStorage", "sessionStorage"]) Object.defineProperty(globalThis, name, { get: refuse });
  });
  await page.reload();
  await page.getByText("refuses to store it").waitFor();
  await type(page, "kept = 1");
  for (const language of ["C++", "Python"]) await page.locator("#language").selectOption(language);
  assert.equal(await program(page), "kept = 1");
});
