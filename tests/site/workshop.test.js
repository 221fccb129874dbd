// The student's page: the editor, a run and its report.

import assert from "node:assert/strict";
import { readFileSync, statSync } from "node:fs";
import path from "node:path";
import { test } from "node:test";

import { assertAccessible, assertFits, gridlab, isInSight, open, scratch, write } from "../browser/harness.js";
import { startSite } from "./harness.js";
import { SITE } from "./server.js";
import { RIGHT, openExercise, program, run, says, type } from "./student.js";

const site = await startSite();
const LAPTOP = { viewport: { width: 1280, height: 680 } };
const TABLET = { viewport: { width: 768, height: 1024 }, hasTouch: true };

test("the first page and the editor need under 3.5 MB, and no toolchain", async (t) => {
  // The service worker also fetches the lecture's pages, but nothing waits for those.
  const page = await open(t, site.url, { serviceWorkers: "block" });
  assert.equal(await page.locator(".cards a").count(), 15);
  await page.getByRole("link", { name: "pyramid" }).click();
  assert.match(await program(page), /gridlab: robot-pyramid/);
  await type(page, "print(1)");
  const files = new Set(site.requests.map((address) => address.split("/lab/")[1] || "index.html"));
  // The page asks for it, but this site has none.
  files.delete("course.zip");
  const bytes = [...files].reduce((sum, file) => sum + statSync(path.join(SITE, file)).size, 0);
  t.diagnostic(`${bytes} bytes`);
  assert.ok(bytes < 3.5e6, `${bytes} bytes: ${[...files]}`);
});

test("a student solves an exercise", async (t) => {
  const page = await openExercise(t, site, "robot-square", LAPTOP);

  await t.test("the robot's calls are completed", async () => {
    await type(page, "");
    await page.keyboard.type("can_");
    await page.getByRole("option", { name: "can_move" }).click();
    assert.match(await program(page), /can_move\("N"\)/);
  });

  await t.test("an error is marked on its line", async () => {
    await type(page, "from robot import *\nif can_move('E')\n    display(1)\n");
    assert.match(await run(page), /Compile error/);
    assert.equal(await page.locator(".cm-line:has(.cm-lintRange-error)").textContent(), "if can_move('E')");
  });

  await t.test("a right program gets the whole report, beside the editor", async () => {
    await type(page, RIGHT);
    assert.equal(await run(page), "Accepted, 100 of 100");
    assert.equal(await page.locator(".cm-lintRange-error").count(), 0);
    for (const shown of ["#run", ".verdict"]) assert.ok(await isInSight(page.locator(shown)), shown);
    for (const shown of [".case .world svg", "#race", "#worlds", ".chart"]) await page.locator(shown).first().waitFor();
    await page.getByRole("button", { name: "7×7" }).click();
    await page.waitForFunction(() => document.querySelector(".cases").value.startsWith("7x7"));
  });

  await t.test("both themes are accessible, on a laptop and on a tablet", async () => {
    for (const [colorScheme, { viewport }] of [["light", TABLET], ["dark", LAPTOP]]) {
      await page.emulateMedia({ colorScheme, reducedMotion: "reduce" });
      await page.setViewportSize(viewport);
      await assertFits(page);
      await assertAccessible(page);
    }
  });

  await t.test("an edit makes the report stale, and a long run can be stopped", async () => {
    await type(page, `for i in range(9_000_000): pass\n${RIGHT}`);
    assert.match(await page.locator(".staleness").textContent(), /has changed/);
    await page.keyboard.press("Control+Enter");
    await page.locator("#count", { hasText: "cases" }).waitFor({ timeout: 60_000 });
    await page.getByRole("button", { name: "Stop" }).click();
    await says(page, "Stopped.");
    assert.equal(await page.evaluate(() => document.activeElement.id), "run");
  });

  await t.test("the keyboard can leave the editor", async () => {
    await page.locator(".cm-content").focus();
    for (const key of ["Escape", "Tab"]) await page.keyboard.press(key);
    assert.ok(await page.evaluate(() => !document.activeElement.closest(".cm-editor")));
  });

  await t.test("a drawn world is run too", async () => {
    await type(page, RIGHT);
    await page.goto(`${site.url}world.html?width=4&height=2`);
    await page.getByRole("link", { name: "Run my program here" }).click();
    await program(page);
    await run(page);
    await page.locator(".ending", { hasText: "8 rooms" }).waitFor();
  });

  await t.test("the first page shows the progress", async () => {
    await page.goto(site.url);
    await page.getByText("Solved, 100 of 100").waitFor();
    assert.equal(await page.locator("#solved").textContent(), "You have solved 1 of 15.");
    await assertAccessible(page);
  });
});

test("files are opened as they were saved, dropped, and downloaded", async (t) => {
  const page = await openExercise(t, site);
  const text = "// gridlab: queens\n// Año\nint main() {}\n";
  const choose = (name, buffer) => page.locator("#open").setInputFiles({ name, buffer, mimeType: "text/plain" });
  await choose("MINE.CPP", Buffer.from(`\ufeff${text.replaceAll("\n", "\r\n")}`, "utf16le"));
  await says(page, "is for queens");
  assert.deepEqual([await program(page), await page.locator("#language").inputValue()], [text, "cpp"]);

  await choose("report.pdf", Buffer.from("%PDF\0\0\x01"));
  await page.getByText("report.pdf is not a program's text").waitFor();
  // Firefox's driver does not report the download of any blob.
  if (!process.env.FIREFOX) {
    const [download] = await Promise.all([page.waitForEvent("download"), page.locator("#download").click()]);
    assert.deepEqual([download.suggestedFilename(), readFileSync(await download.path(), "utf8")], ["robot-square.cpp", text]);
  }

  await page.goto(site.url);
  await page.getByText("Started", { exact: true }).waitFor();
  const dataTransfer = await page.evaluateHandle((text) => {
    const dropped = new DataTransfer();
    dropped.items.add(new File([text], "mine.cpp"));
    return dropped;
  }, text);
  await page.dispatchEvent("h1", "drop", { dataTransfer });
  await says(page, "Opened mine.cpp.");
  assert.match(page.url(), /exercise=queens/);
});

test("Java can be written, and the page says how to run it", async (t) => {
  const page = await openExercise(t, site);
  await page.locator("#language").selectOption("Java");
  assert.match(await program(page), /Robot\.canMove/);
  assert.match(await page.locator("#install").innerText(), /Java cannot be compiled.*install gridlab.*gridlab run Main\.java/s);
  assert.match(await run(page), /Java cannot run/);
});

test("a teacher's exercise opens from its address, as text, and nothing runs by itself", async (t) => {
  const markup = "<img src=x onerror=alert(1)><script>alert(2)</script>";
  gridlab(0, "exercise", "copy", "robot-square", "week5");
  const spec = readFileSync(path.join(scratch, "week5/exercise.toml"), "utf8");
  write("week5/exercise.toml", spec.replace(/title = .*/, `title = "${markup}"`));
  write("week5/statement.md", `Count. ${markup} [here](javascript:alert(3))`);
  gridlab(0, "exercise", "pack", "week5", "--out", "week5.zip");
  site.extra[new URL("week5.zip", site.url).pathname] = readFileSync(path.join(scratch, "week5.zip"));

  site.requests.length = 0;
  const page = await openExercise(t, site, "week5.zip");
  assert.equal(await page.locator("#title").textContent(), markup);
  assert.equal(await page.locator("#workshop :is(img:not(.cm-widgetBuffer), script, [href^=javascript])").count(), 0);
  assert.deepEqual(site.requests.filter((address) => /python|sandbox/.test(address)), []);
  await type(page, RIGHT);
  assert.equal(await run(page), "Accepted, 100 of 100");
  await page.goto(site.url);
  assert.equal(await page.locator("#visited .solved a").textContent(), markup);
});

test("an address that leads to no exercise says why", async (t) => {
  const page = await open(t, site.url);
  // The browser logs the missing file.
  page.removeAllListeners("console");
  for (const [exercise, words] of [
    ["robot-sqare", /Did you mean robot-square/],
    ["absent.zip", /Cannot download the exercise absent\.zip/],
    ["lecture.html", /Cannot download the exercise lecture\.html/],
    ["http://localhost:1/week5.zip", /on another site/],
  ]) {
    await page.goto(`${site.url}index.html?exercise=${exercise}`);
    await page.locator("#unopened .cause", { hasText: words }).waitFor();
  }
});
