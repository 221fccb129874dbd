// A course on the site: from its link to the teacher's grades, and from one computer to another.

import assert from "node:assert/strict";
import { cpSync, mkdirSync, readFileSync, writeFileSync } from "node:fs";
import path from "node:path";
import { test } from "node:test";

import { assertAccessible, assertFits, gridlab, open, scratch } from "../browser/harness.js";
import { startSite } from "./harness.js";
import { RIGHT, isKeptOffline, press, program, run, type, versions } from "./student.js";

const site = await startSite();
const STORED = readFileSync("crates/gridlab/tests/stored/course-1/course.toml", "utf8");
const PICTURE = readFileSync("docs/report.png");

const simple = (title, exercises, more = "") => `format = 1\ntitle = "${title}"\n${more}\n[[part]]\ntitle = "One"\nexercises = ${JSON.stringify(exercises)}\n`;

/** Packs a course in `folder`, and puts it at `address`. */
function publish(address, spec, folder = "unit") {
  mkdirSync(path.join(scratch, folder), { recursive: true });
  writeFileSync(path.join(scratch, folder, "course.toml"), spec);
  gridlab(0, "course", "pack", folder, "--out", "packed.zip");
  site.extra[new URL(address, site.url).pathname] = readFileSync(path.join(scratch, "packed.zip"));
}

const follow = (page, name) => page.getByRole("link", { name }).first().click();

async function cards(page) {
  await page.locator("#course .cards").first().waitFor();
  return page.locator("#course .cards li").evaluateAll((all) => all.map((card) => card.querySelector("h3 + p").textContent));
}

async function write(page, address, text) {
  await page.goto(new URL(address, site.url).href);
  await type(page, text);
  assert.equal(await program(page), text);
}

async function downloaded(page, name) {
  const [download] = await Promise.all([page.waitForEvent("download"), page.getByRole("button", { name }).click()]);
  return { name: download.suggestedFilename(), mimeType: "application/octet-stream", buffer: readFileSync(await download.path()) };
}

test("a pair goes from the link to a file that gives both their grade", async (t) => {
  publish("loops.zip", STORED, "loops");
  const page = await open(t, `${site.url}index.html?course=loops.zip`, { timezoneId: "Europe/Madrid", locale: "en-US" });
  assert.equal((await cards(page)).length, 8);
  assert.match(await page.locator("time").first().textContent(), /Saturday, February 13, 2027.*4:59/);
  assert.equal(await page.locator("#exercises").isVisible(), false);
  await assertAccessible(page);

  await follow(page, "Begin here: Robot");
  await follow(page, /^Exercises$/);
  await follow(page, "Next: Quiz");
  await page.locator("#quiz").waitFor();
  for (const form of await page.locator("#quiz form").all()) {
    const field = form.locator("input").first();
    await ((await field.getAttribute("type")) === "radio" ? field.check() : field.fill("1"));
    await form.getByRole("button").click();
  }
  await page.locator(".next.primary").last().click();
  await type(page, RIGHT);
  assert.deepEqual(await page.locator("#language option").allTextContents(), ["Python"]);
  assert.match(await run(page), /^Accepted/);
  await follow(page, "Next: Explain it");
  await page.locator("#course textarea:focus").waitFor();
  await page.keyboard.type("One side <b>is</b> enough.");
  await page.reload();
  await page.locator("#course textarea:focus").waitFor();
  const chooser = page.getByLabel("Choose a picture");
  await chooser.setInputFiles({ name: "walk.png", mimeType: "image/png", buffer: Buffer.from("<svg onload='alert(1)'/>") });
  await page.getByText("not a picture").waitFor();
  await page.getByLabel("Your name").fill("Student One");
  await page.getByLabel("Your partner's name").fill("Student Two");
  await chooser.setInputFiles({ name: "walk.png", mimeType: "image/png", buffer: PICTURE });
  const file = await downloaded(page, "Download the file");
  assert.equal(file.name, "Counting-squares-Student-One-Student-Two.zip");
  assert.match(await page.locator(".missing").textContent(), /rectangle.*Your report/);
  assert.match(await page.getByRole("link", { name: "Open the course site" }).getAttribute("href"), /view\.php\?id=7$/);
  await assertAccessible(page);
  await page.setViewportSize({ width: 390, height: 844 });
  await assertFits(page);
  await page.locator("#course textarea").press("!");
  await page.getByText("Your work has changed since").waitFor();

  mkdirSync(path.join(scratch, "class"));
  writeFileSync(path.join(scratch, "class", file.name), file.buffer);
  const grading = ["grade", "class", "--course", "loops", "--part", "Counting squares", "--late-penalty", "0", "--out", "out", "--json"];
  const { students } = JSON.parse(gridlab(0, ...grading));
  assert.deepEqual(students.map(({ name, score }) => [name, score]), [["Student One", 100], ["Student Two", 100]]);
  const answer = (id) => readFileSync(path.join(scratch, "out", students[0].folder, students[0].hand_in.answers[id]));
  assert.equal(answer("robot-square/explanation").toString(), "One side <b>is</b> enough.");
  assert.deepEqual(answer("drawing"), PICTURE);
});

test("a replaced course keeps its work, and another course has none of it", async (t) => {
  cpSync("examples/digit-sum", path.join(scratch, "unit/digit-sum"), { recursive: true });
  publish("/revision/1/course.zip", simple("Loops", ["robot-square", "digit-sum"]));
  const page = await open(t, `${site.origin}/revision/1/index.html`);
  assert.deepEqual(await cards(page), ["Not started", "Not started"]);
  await isKeptOffline(page);
  await write(page, "/revision/1/index.html?exercise=robot-square", "# square");
  await write(page, "/revision/1/index.html?exercise=digit-sum", "# digits");

  publish("/revision/1/course.zip", simple("Loops, corrected", ["queens", "robot-square"]));
  await page.reload();
  await page.getByText("digit-sum is not part of this course").waitFor();
  await follow(page, "Back to the course");
  assert.deepEqual(await cards(page), ["Not started", "Started"]);
  assert.equal((await downloaded(page, "Download digit-sum.py")).buffer.toString(), "# digits");

  site.extra["/revision/2/course.zip"] = site.extra["/revision/1/course.zip"];
  await page.goto(`${site.origin}/revision/2/index.html`);
  assert.deepEqual(await cards(page), ["Not started", "Started"]);

  publish("other.zip", simple("Grids", ["robot-square"]));
  await page.goto(`${site.url}index.html?course=other.zip`);
  assert.deepEqual(await cards(page), ["Not started"]);
  assert.equal(await page.locator("#withdrawn").isVisible(), false);

  delete site.extra["/revision/1/course.zip"];
  await page.goto(`${site.origin}/revision/1/index.html`);
  assert.equal(await page.locator("[data-key=robot-square] .standing:visible").textContent(), "Not started");
});

test("work moves to another computer, where the newer of two counts and neither is lost", async (t) => {
  publish("moving.zip", `${simple("Moving", ["robot-square", "queens"])}[[part.ask]]\nname = "why"\ntitle = "Why?"\n`, "moving");
  const home = `${site.url}index.html?course=moving.zip`;
  const [first, second] = [await open(t, home), await open(t, home)];
  const answer = async (page, text) => {
    await page.goto(`${home}&hand-in=1`);
    await page.locator("#course textarea").fill(text);
  };
  await write(second, `${home}&exercise=queens`, "# older, here");
  await write(first, `${home}&exercise=queens`, "# newer, there");
  await write(first, `${home}&exercise=robot-square`, "# older, there");
  await answer(first, "Older");
  await write(second, `${home}&exercise=robot-square`, "# newer, here");
  await answer(second, "Newer");
  await first.goto(home);
  const file = await downloaded(first, "Save all my work");

  await second.goto(home);
  const bring = async (buffer, words) => {
    await second.locator("#move-work:visible input").setInputFiles({ ...file, buffer });
    await second.locator("#move-work", { hasText: words }).waitFor();
  };
  await bring(Buffer.from(file.buffer.toString().replace('"files":[', '"files":[7,')), "Nothing has changed");
  await bring(file.buffer, /Brought in 1 program.*For 2, your work here is newer/);
  await second.goto(`${home}&exercise=queens`);
  assert.equal(await program(second), "# newer, there");
  assert.ok((await versions(second)).includes("Before work was brought in from a file"));
  await second.goto(`${home}&exercise=robot-square`);
  assert.equal(await program(second), "# newer, here");
  assert.ok((await versions(second)).includes("From a file of saved work"));
  await second.goto(`${home}&hand-in=1`);
  await press(second, "Use that one instead");
  assert.equal(await second.locator("#course textarea").inputValue(), "Older");
  assert.match(await second.locator(".other").textContent(), /Newer/);
});

test("a stored file of work still opens", async (t) => {
  publish("loops.zip", STORED, "loops");
  const page = await open(t, `${site.url}index.html?course=loops.zip`);
  await page.locator("#move-work:visible input").setInputFiles("tests/site/stored/work-1.json");
  await page.getByText("Brought in 2").waitFor();
  assert.deepEqual((await cards(page)).slice(0, 4), ["✓ Opened", "Not answered", "✓ Solved, 100 of 100", "✓ Saved in this browser"]);
});
