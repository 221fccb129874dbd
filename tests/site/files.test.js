// A program of several files, from opening to handing in.

import assert from "node:assert/strict";
import path from "node:path";
import { test } from "node:test";

import { assertAccessible, gridlab, scratch } from "../browser/harness.js";
import { startSite } from "./harness.js";
import { openExercise, press, program, run, says, secondTab, type } from "./student.js";

const site = await startSite();

const MAIN = "from robot import *\nfrom walk import side\n\nn = side()\ndisplay(n * n)\n";
const WALK = `from robot import *


def side():
    rooms = 1
    while can_move("E"):
        move_robot("E")
        rooms += 1
    return rooms
`;

const tabs = (page) => page.locator("#files [role=group] button").allTextContents();
const shownTab = (page) => page.locator("#files [aria-pressed=true]").textContent();

function choose(page, files) {
  const chosen = Object.entries(files).map(([name, text]) => ({ name, buffer: Buffer.from(text), mimeType: "text/plain" }));
  return page.locator("#open").setInputFiles(chosen);
}

test("a program of several files", async (t) => {
  const page = await openExercise(t, site);

  await t.test("is opened, and a cause is underlined in its own file", async () => {
    await choose(page, { "walk.py": WALK.replace("return rooms", "return roms"), "main.py": MAIN });
    await says(page, "Opened main.py and 1 other file.");
    assert.deepEqual([await tabs(page), await program(page)], [["main.py", "walk.py"], MAIN]);
    assert.match(await run(page), /Crash/);
    assert.equal(await shownTab(page), "walk.py");
    assert.equal(await page.locator(".cm-lintRange-error").textContent(), "return roms");
    await page.getByText("Show where the mistake is").click();
    await page.locator(".cm-lintRange-error", { hasText: /^roms$/ }).waitFor();
    await assertAccessible(page);
  });

  await t.test("leads from the cause to its rule's explanation", async () => {
    await page.locator(".cm-lintRange-error").last().hover();
    await page.locator(".cm-diagnosticAction").click();
    await page.locator("#judged details[data-rule][open]").waitFor();
  });

  await t.test("is edited, and comes back whole after a reload", async () => {
    await type(page, WALK);
    await page.reload();
    assert.equal(await program(page), WALK);
    await press(page, "main.py");
    assert.equal(await program(page), MAIN);
    assert.match(await run(page), /Accepted/);
  });

  // Firefox's driver does not report the download of any blob.
  await t.test("is downloaded as a zip that earns the same grade", { skip: Boolean(process.env.FIREFOX) }, async () => {
    const [download] = await Promise.all([page.waitForEvent("download"), press(page, "Download")]);
    assert.equal(download.suggestedFilename(), "robot-square.zip");
    await download.saveAs(path.join(scratch, "class/student/robot-square.zip"));
    const { students } = JSON.parse(gridlab(0, "grade", "class", "--exercise", "robot-square", "--out", "grades", "--json"));
    assert.equal(await page.locator("#status").textContent(), `Accepted, ${students[0].score} of 100`);
  });

  await t.test("gains and loses files, in both tabs, and nothing is lost", async () => {
    const other = await secondTab(page);
    await press(page, "New file");
    await page.keyboard.type("Walk.py\n");
    assert.match(await page.getByLabel("Its name").evaluate((field) => field.validationMessage), /already/);
    await page.getByLabel("Its name").fill("notes.py");
    await page.keyboard.type("\nx = 1");
    await press(other, "notes.py");
    await other.locator(".cm-line", { hasText: "x = 1" }).waitFor();
    await press(page, "Remove this file");
    assert.deepEqual(await tabs(page), ["main.py", "walk.py"]);
    for (const name of ["Earlier versions", "Go back to this version", "notes.py"]) await press(page, name);
    assert.equal(await program(page), "x = 1");
  });
});

test("C is offered, and a header can be added to its starter", async (t) => {
  const page = await openExercise(t, site, "robot-square&lang=c");
  assert.equal(await page.locator("#language").inputValue(), "c");
  await type(page, '#include "robot.h"\n#include "side.h"\nint main(void) { int n = side(); display(n * n); return 0; }\n');
  await choose(page, { "side.h": "static int side(void) {\n  int n = 1;\n  while (canMove('E')) { moveRobot('E'); n++; }\n  return n;\n}\n" });
  await says(page, "Opened side.h.");
  assert.deepEqual(await tabs(page), ["robot-square.c", "side.h"]);
  assert.match(await run(page), /Accepted/);
});
