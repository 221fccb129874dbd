// A teacher writes a course on author.html, and a student takes it from the site that the page makes.

import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { existsSync, mkdirSync, readFileSync, readdirSync, statSync, writeFileSync } from "node:fs";
import path from "node:path";
import { test } from "node:test";

import { PHONE, assertAccessible, assertFits, gridlab, scratch } from "../browser/harness.js";
import { startSite } from "./harness.js";
import { press, run, type } from "./student.js";
import { SLOW, checksSay, openAuthor, solve, startExercise, take } from "./teacher.js";

const GRADE = "score = int(input())\nif score >= 60:\n    print('pass')\nelse:\n    print('fail')\n";
const SVG = '<svg xmlns="http://www.w3.org/2000/svg" width="30" height="10"><script>console.error("ran")</script></svg>';

const site = await startSite();

const zipTool = (...args) => execFileSync("python3", ["-m", "zipfile", ...args], { cwd: scratch });

/** Each file under a folder of the scratch folder, by its path from there. */
function filesIn(folder) {
  const top = path.join(scratch, folder);
  const names = readdirSync(top, { recursive: true }).filter((name) => statSync(path.join(top, name)).isFile());
  return Object.fromEntries(names.map((name) => [name, readFileSync(path.join(top, name))]));
}

test("a course is written, checked, hosted in parts, and solved", async (t) => {
  const page = await openAuthor(t, site, { timezoneId: "America/Puerto_Rico" });
  await startExercise(page, "Input and output", "Pass or fail");
  await page.locator("#statement-text").fill("Read $s \\le 10^2$. It costs $5 and $10.");
  await page.getByLabel("Add a picture").setInputFiles({ name: "Mi dibujó.svg", mimeType: "image/svg+xml", buffer: Buffer.from(SVG) });
  await page.getByLabel("Input 2").fill("90");
  await solve(page, GRADE);
  await checksSay(page, "if score > 60:");
  assert.deepEqual(await page.locator("[data-output]").allTextContents(), ["fail", "pass", "fail", "pass"]);
  await assertAccessible(page);
  await page.locator(".variant", { hasText: "if score > 60:" }).getByRole("button").click();
  assert.equal(await page.getByLabel("Input 5").inputValue(), "60");

  await startExercise(page, "A robot's shape", "Stairs");
  await checksSay(page, "takes 40 moves at n = 6, where the least possible is 8");

  await press(page, "Course and downloads");
  await press(page, "Add a part");
  await press(page, "Move down: Stairs");
  await page.getByLabel("Due on").first().fill("2027-02-12");
  for (const language of ["C", "C++"]) await page.getByLabel(language, { exact: true }).uncheck();
  await page.getByLabel("Largest file").selectOption("10");
  await page.getByLabel("Title of the course").fill("Loops");
  zipTool("-e", await take(page, "Download the teacher's zip"), ".");
  assert.match(filesIn("loops")["course.toml"].toString(), /due = 2027-02-12T23:59:00-04:00\n[^]*\["stairs"\]/);
  assert.match(gridlab(0, "run", "loops/pass-or-fail/solutions/main.py", "-e", "loops/pass-or-fail"), /100 of 100/);

  await press(page, "See it as a student");
  await page.frameLocator("#preview iframe").getByRole("link", { name: "Stairs" }).first().waitFor(SLOW);
  await press(page, "Back to writing");

  await press(page, "Make the site");
  await page.getByRole("button", { name: "Download part 1" }).waitFor(SLOW);
  await assertAccessible(page);
  const count = await page.getByRole("button", { name: "Download part" }).count();
  assert.ok(count > 1);
  for (let number = 1; number <= count; number++) {
    const part = await take(page, `Download part ${number} of`);
    assert.ok(statSync(part).size <= 10_000_000);
    zipTool("-e", part, "hosted");
  }
  zipTool("-e", "hosted/course.zip", "students");
  const hosted = filesIn("hosted");
  assert.deepEqual([...Object.keys(hosted), ...Object.keys(filesIn("students"))].filter((name) => /llvm|author|solutions|hidden/.test(name)), []);

  for (const [name, bytes] of Object.entries(hosted)) site.extra[`/hosted/${name}`] = bytes;
  await page.goto(`${site.origin}/hosted/index.html`);
  await page.getByRole("link", { name: "Pass or fail" }).first().click(SLOW);
  await page.locator("#task math").waitFor();
  assert.match(await page.locator("#task").textContent(), /It costs \$5 and \$10/);
  assert.equal(await page.locator("#task img").evaluate((picture) => picture.decode().then(() => picture.naturalWidth)), 30);
  await type(page, GRADE.replace("input()", "input('Score: ')"));
  assert.equal(await run(page), "Accepted, 100 of 100");
});

test("a zip comes back as it was opened, and nothing typed is lost", async (t) => {
  mkdirSync(path.join(scratch, "unit"));
  gridlab(0, "exercise", "new", "unit/stairs");
  gridlab(0, "exercise", "least", "unit/stairs");
  const course = "# Mine\r\nformat = 1\r\ntitle = 'Unit'\r\n\r\n[[part]]\r\ntitle = 'One'\r\nexercises = ['stairs']\r\n\r\n[[part.ask]]\r\nname = 'why'\r\ntitle = 'Why?'\r\n";
  const more = { "course.toml": course, "notes.pdf": Buffer.from([0, 255, 1]), "stairs/statement.es.md": Buffer.from("# Escalera\r\n¿Cuántas?", "latin1") };
  for (const [name, bytes] of Object.entries(more)) writeFileSync(path.join(scratch, "unit", name), bytes);
  zipTool("-c", "unit.zip", "unit");

  const page = await openAuthor(t, site, { ...PHONE, colorScheme: "dark" });
  await page.getByLabel("Open a zip").setInputFiles(path.join(scratch, "unit.zip"));
  await page.getByLabel("Title of part 1").waitFor(SLOW);
  await assertFits(page);
  zipTool("-e", await take(page, "Download the teacher's zip"), "again");
  assert.deepEqual(filesIn("again/unit"), filesIn("unit"));

  await press(page, "Count the rooms");
  await page.getByLabel("A room where").fill("x + y <");
  await page.getByRole("textbox", { name: "Hints" }).pressSequentially("Go west.");
  await page.getByLabel("Title", { exact: true }).fill("Steps");
  await page.reload();
  await page.locator(".refusal .fault").waitFor(SLOW);
  await page.getByRole("button", { name: "Steps" }).waitFor();
  assert.equal(await page.getByLabel("A room where").inputValue(), "x + y <");
  await assertFits(page);
  await assertAccessible(page);

  const other = await page.context().newPage();
  await other.goto(page.url());
  await other.getByLabel("A room where").fill("y <= x", SLOW);
  await other.getByRole("textbox", { name: "Hints" }).press("Control+End");
  await other.keyboard.type(" Then south.");
  await page.getByRole("listitem").filter({ hasText: "Go west. Then south." }).waitFor();
  await page.locator(".prose code", { hasText: "y <= x" }).waitFor();
  await other.close();

  await press(page, "Delete this exercise");
  await page.getByText("This part is empty").or(page.getByText("It also has one")).waitFor();
  await press(page, "Undo the last change");
  await page.getByRole("button", { name: "Steps", exact: true }).waitFor();
  await press(page, "Course and downloads");
  await page.locator("h2[tabindex]:focus").waitFor();
  zipTool("-e", await take(page, "Download the teacher's zip"), "edited");
  const edited = filesIn("edited/unit");
  assert.match(edited["stairs/exercise.toml"].toString(), /title = "Steps"[^]*room = "y <= x"/);
  for (const name of Object.keys(more)) assert.deepEqual(edited[name], filesIn("unit")[name]);
  assert.ok(existsSync(path.join(scratch, "edited/unit/stairs/hints.md")));
});

test("a press counts while the form changes, and the course goes with the teacher to grade", async (t) => {
  const page = await openAuthor(t, site);
  await startExercise(page, "A robot's shape", "Stairs");
  const other = await page.context().newPage();
  await other.goto(page.url());
  const title = other.getByLabel("Title", { exact: true });
  await title.waitFor(SLOW);

  await page.getByRole("button", { name: "+ New exercise" }).hover();
  await page.mouse.down();
  await title.fill("A title that is long enough to push the next button from under the pointer");
  await other.getByRole("button", { name: "A title that is long" }).waitFor();
  await other.close();
  await page.mouse.up();
  await page.getByRole("heading", { name: "New exercise" }).waitFor();

  await press(page, "Course and downloads");
  await page.getByLabel("Title of the course").fill("Loops");
  await press(page, "Grade a class with it");
  await page.locator("#given", { hasText: "Loops" }).waitFor(SLOW);
});
