// teach.html, as a teacher uses it.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import path from "node:path";
import { test } from "node:test";

import { assertAccessible, assertFits, gridlab, open, scratch } from "../browser/harness.js";
import { RIGHT, downloadOf, worksheetOf, zipTool } from "./class.js";
import { startSite } from "./harness.js";

const site = await startSite();
const MARKUP = "<img src=x onerror=alert(1)>";
const STUDENTS = [
  ["Student One", "main.py", RIGHT],
  [`Student ${MARKUP}`, "main.py", `# ${MARKUP}</pre><script>alert(1)</script>\nfrom robot import *\ndisplay("${MARKUP}")\n`],
  ["Student Three", "main.py", `${RIGHT}# Again.\n`],
  ["Student Four", "Main.java", readFileSync("examples/Anywhere.java", "utf8")],
];
const PATIENT = { timeout: 180_000 };

async function download(page, name) {
  const [file] = await Promise.all([page.waitForEvent("download"), page.getByRole("button", { name, exact: true }).click()]);
  await file.saveAs(path.join(scratch, "saved", file.suggestedFilename()));
  return path.join(scratch, "saved", file.suggestedFilename());
}

test("a class is graded, kept, reviewed, saved, removed and opened again", async (t) => {
  const page = await open(t, `${site.url}teach.html`, { viewport: { width: 1366, height: 768 } });
  const dialogs = [];
  page.on("dialog", (dialog) => dialogs.push(dialog.message()));
  const press = (name) => page.getByRole("button", { name, exact: true }).first().click();

  await t.test("the form says what is missing", async () => {
    await press("Grade");
    await page.getByText("There are no submissions yet.").waitFor();
    await page.locator("#choose-files").setInputFiles([downloadOf("class", STUDENTS), worksheetOf(STUDENTS)]);
    await press("Grade");
    await page.getByText("No exercise is chosen.").waitFor();
    await page.getByText("the work of 4 students or teams").waitFor();
    await assertAccessible(page);
  });

  await t.test("a run outlasts Stop and a reload, and a second tab waits for it", async () => {
    await page.locator("input[value=robot-square]").check();
    await press("Grade");
    await press("Stop");
    await press("Continue");
    await page.locator("#judged-students li").first().waitFor(PATIENT);
    await page.reload();
    await page.getByRole("heading", { name: "Grading the class" }).waitFor();
    const second = await page.context().newPage();
    await second.goto(page.url());
    for (const tab of [second, page]) await tab.getByText("Graded 3 of 4 students").waitFor(PATIENT);
    await page.locator("#save").waitFor(PATIENT);
    await second.close();
    assert.match(await page.locator("#undecided").innerText(), /Student Four.*Java cannot be compiled in a browser/s);
    await assertAccessible(page);
  });

  await t.test("the overview leads to reports and files, where a student's text stays text", async () => {
    await page.getByRole("link", { name: "See the overview" }).click();
    await page.frameLocator("iframe").locator(".students").getByRole("link", { name: MARKUP }).click();
    await page.waitForURL(/file=reports/);
    await page.frameLocator("iframe").getByText(MARKUP).first().waitFor();
    await page.goBack();
    await page.frameLocator("iframe").getByRole("link", { name: "main.py" }).first().click();
    await page.locator("#viewer pre").getByText("<script>alert(1)</script>").waitFor();
    await page.getByRole("link", { name: "Back to the class" }).click();
  });

  await t.test("a review changes the worksheet", async () => {
    await page.locator("#undecided").getByRole("link", { name: "Student Four" }).click();
    await page.getByRole("heading", { name: "Student Four" }).waitFor();
    await page.locator("#set").pressSequentially("50");
    await page.keyboard.press("Enter");
    await page.getByRole("status").getByText("Saved").waitFor();
    await page.getByRole("link", { name: "Back to the class" }).click();
    await page.getByText("Graded 4 of 4 students").waitFor();
    assert.match(readFileSync(await download(page, "worksheet.csv"), "utf8"), /Student Four.*,10(\.00)?,20/);
    await page.setViewportSize({ width: 390, height: 844 });
    await assertFits(page);
  });

  await t.test("the saved zip is the command's output folder, and that folder opens here", async () => {
    zipTool(scratch, "-e", await download(page, "Save the class as a zip"), "out");
    const again = JSON.parse(gridlab(0, "grade", "class.zip", "--exercise", "robot-square", "--worksheet", "worksheet.csv", "--out", "out", "--json"));
    assert.equal(again.students.find(({ name }) => name === "Student Four").score, 50);

    await press("Remove this class");
    await page.getByRole("dialog").getByRole("button", { name: "Remove this class" }).click();
    await page.getByRole("heading", { name: "What to grade" }).waitFor();
    const countFiles = () => new Promise((resolve) => {
      indexedDB.open("gridlab-class").onsuccess = ({ target }) => {
        target.result.transaction("files").objectStore("files").count().onsuccess = (event) => resolve(event.target.result);
      };
    });
    assert.equal(await page.evaluate(countFiles), 0);

    await page.locator("#choose-folder").setInputFiles(path.join(scratch, "out"));
    await page.getByText("Graded 4 of 4 students").waitFor();
  });
  assert.deepEqual(dialogs, []);
});

test("a run that format 1 stored goes on, and a page among its files cannot act as the site", async (t) => {
  const page = await open(t, `${site.url}teach.html`);
  await page.getByRole("heading", { name: "What to grade" }).waitFor();
  const store = (files) => new Promise((resolve) => {
    indexedDB.open("gridlab-class").onsuccess = ({ target }) => {
      const transaction = target.result.transaction(["files", "revision"], "readwrite");
      for (const [name, text] of Object.entries(files)) transaction.objectStore("files").put(new Blob([text]), name);
      transaction.objectStore("revision").put("sample", "revision");
      transaction.oncomplete = resolve;
    };
  });
  await page.evaluate(store, JSON.parse(readFileSync("tests/site/stored/class-1.json", "utf8")));
  await page.reload();
  await page.getByRole("button", { name: "Continue" }).click();
  await page.getByText("Graded 1 of 2 students, with seed 7. Median 60").waitFor(PATIENT);

  await page.evaluate(store, { "grades/reports/other.html": "<body><script>document.write(`Its origin is ${origin}.`)</script>" });
  await page.goto(`${site.url}teach.html?file=reports/other.html`);
  await page.frameLocator("iframe").getByText("Its origin is null.").waitFor();
});
