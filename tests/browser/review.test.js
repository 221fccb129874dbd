import assert from "node:assert/strict";
import { spawn } from "node:child_process";
import { once } from "node:events";
import { cpSync, mkdirSync, readFileSync } from "node:fs";
import path from "node:path";
import { createInterface } from "node:readline";
import { after, test } from "node:test";

import { PHONE, assertAccessible, assertFits, binary, env, gridlab, open, scratch, write } from "./harness.js";

const WRONG = "from robot import *\ndisplay(1)\n";
const RIGHT = "from robot import *\nn = 1\nwhile can_move('E'):\n    move_robot('E')\n    n += 1\ndisplay(n * n)\n";
const grade = (...args) => gridlab(0, "grade", ...args, "--no-sandbox");

/** Writes files in the scratch folder, with the folders above them. */
function writeAll(files) {
  for (const [name, text] of Object.entries(files)) {
    mkdirSync(path.dirname(path.join(scratch, name)), { recursive: true });
    write(name, text);
  }
}

writeAll({
  "class/first.py": `${WRONG}# <img src=x> ${"wide ".repeat(80)}\n`,
  "class/second.py": WRONG,
  "class/third/a.py": WRONG,
  "class/third/b.py": RIGHT,
  "class/Úna Søren.py": `# moves: about the size\n${RIGHT}`,
  "echo/exercise.toml": "format = 1\ntitle = 'Echo'\nkind = 'plain'\n[manual]\nstyle = 10\n[[group]]\nname = 'all'\npoints = 70\nfiles = ['cases']",
  "echo/cases/a.in": "x",
  "echo/cases/a.out": "x",
  "teams/Blue_9_assignsubmission_file/a.py": "print(input())",
  "teams/Green_8_assignsubmission_file/a.py": "print(input()",
  "teams/Red_7_assignsubmission_file/a.py": "if True:\nprint(input())",
  "sheet.csv": "Identifier,Full name,Group,Grade,Maximum grade\nParticipant 1,A,Blue,,110\nParticipant 2,B,Blue,,110\nParticipant 3,C,Green,,110\nParticipant 4,D,Red,,110",
  "unclear/one/x.py": "from robot import *\ndisplay('first of two')\n",
  "unclear/one/y.py": WRONG,
  "twice/exercise.toml": "format = 1\ntitle = 'Twice as much'\nkind = 'plain'\n[[group]]\nname = 'all'\npoints = 70\nfiles = ['hidden']",
  "twice/hidden/secret.in": "617283",
  "twice/hidden/secret.out": "1234566",
  "doubling/only.py": "print(input() * 2)",
});
grade("class", "--exercise", "robot-square", "--out", "squares");
grade("teams", "--exercise", "echo", "--out", "echoes", "--worksheet", "sheet.csv");
grade("unclear", "--exercise", "robot-square", "robot-rectangle", "--out", "questions");

let copies = 0;

// They outlive the pages, which may still be asking for something when a test ends.
const servers = [];
after(() => servers.forEach((server) => server.kill()));

/** Reviews a copy of the folder `graded`, which the test `t` has to itself. */
async function review(graded, adjustments) {
  const folder = `grades-${(copies += 1)}`;
  cpSync(path.join(scratch, graded), path.join(scratch, folder), { recursive: true });
  if (adjustments) write(`${folder}/adjustments.csv`, adjustments);
  const server = spawn(binary, ["review", folder, "--port", "0", "--no-open"], { cwd: scratch, env, stdio: ["ignore", "pipe", "ignore"] });
  servers.push(server);
  const [address] = await once(createInterface({ input: server.stdout }), "line");
  const read = (name) => readFileSync(path.join(scratch, folder, name), "utf8");
  const students = () => JSON.parse(read("grades.json")).students;
  return { address, folder, read, students, scores: () => students().map((student) => student.score) };
}

const saved = (page) => page.locator("#status").getByText("Saved.").waitFor();
const showing = (page, name) => page.locator("#who:not([inert]) h1").getByText(name).waitFor();

/** Types `keys` one by one, where a new line is Enter, and waits until all is saved. */
async function typeAndSave(page, keys) {
  await page.keyboard.type(keys);
  await saved(page);
}

test("a teacher comments, shares a comment, chooses a program and accepts a claim", async (t) => {
  const { address, read, students, scores } = await review("squares", "Week 1\nid;name;exercise;add;set;comment;mine\nsecond;;;1;;;keep me\n");
  const page = await open(t, address);
  await assertAccessible(page);
  await page.getByRole("button", { name: "Comment on line 2" }).click();
  await page.keyboard.type("As in the lecture, line 7: measure a side");
  await page.getByLabel("Set to").fill("2,5");
  await page.getByRole("button", { name: "Save for all 2" }).click();
  await saved(page);
  assert.deepEqual(scores(), [2.5, 3.5, null, 90]);
  assert.deepEqual(students().flatMap((student) => student.comments), ["first.py, line 2: As in the lecture, line 7: measure a side", "As in the lecture, line 7: measure a side"]);

  await page.keyboard.press("l");
  await page.getByRole("button", { name: "Count a.py" }).click();
  await page.getByText("gives 0 points").waitFor();
  await page.getByRole("button", { name: "Count b.py" }).click();
  await page.getByText("gives 90 points").waitFor();
  assert.deepEqual(scores(), [2.5, 3.5, 90, 90]);
  assert.doesNotMatch(read("reports/third.html"), /Wrong answer/);
  await page.getByRole("button", { name: "Remove" }).click();
  await page.locator(".score").getByText("No grade").waitFor();
  assert.match(read("adjustments.csv"), /Week 1\nid;name;.*;mine;.*\nsecond;;;1;;;keep me;\n/);

  await page.keyboard.type("/una sor\n");
  await page.getByRole("button", { name: "Accept the claim" }).click();
  await saved(page);
  assert.equal(scores()[3], 100);
  assert.doesNotMatch(await page.locator("main").innerText(), /earned nothing|unreadable/);
});

test("no key and no text is lost while the server is slow", async (t) => {
  const { address, students } = await review("squares");
  const page = await open(t, address);
  let release;
  const released = new Promise((resolve) => (release = resolve));
  await page.route("**/*", async (route) => route.continue(await released));
  await page.keyboard.type("cnp, a note\na2\nncfor the second\ncunfinished");
  await page.keyboard.press("Escape");
  await page.keyboard.type("pcstill typing");
  release();
  await saved(page);
  await page.keyboard.type(" on");
  assert.deepEqual(students().slice(0, 2).map(({ score, comments }) => [score, comments]), [[2, ["np, a note"]], [0, ["for the second"]]]);
  assert.equal(await page.getByLabel("Comment c").inputValue(), "still typing on");
  await page.getByText("typed something for second").waitFor();
  await page.getByRole("button", { name: "Next n" }).click();
  assert.equal(await page.getByLabel("Comment c").inputValue(), "unfinished");
});

test("two tabs' changes are merged, and a true conflict keeps the text", async (t) => {
  const { address, scores } = await review("squares");
  const [one, other] = [await open(t, address), await open(t, address)];
  await other.keyboard.press("n");
  await showing(other, "second");
  await typeAndSave(one, "s10\n");
  await typeAndSave(other, "s20\n");
  assert.deepEqual(scores().slice(0, 2), [10, 20]);

  await other.keyboard.press("p");
  await showing(other, "first");
  await typeAndSave(one, "s30\n");
  await other.keyboard.type("ca long thought");
  await other.keyboard.press("Escape");
  await other.keyboard.type("s40\n");
  await other.getByRole("alert").getByText("someone else has just changed").waitFor();
  await other.getByText("gives 30 points").waitFor();
  assert.equal(scores()[0], 30);
  assert.equal(await other.getByLabel("Comment c").inputValue(), "a long thought");
  await typeAndSave(other, "s\n");
  assert.equal(scores()[0], 40);
});

test("a spreadsheet that was opened earlier erases nothing, and a row can still be deleted", async (t) => {
  const { address, folder, read, scores } = await review("squares");
  const opened = read("adjustments.csv");
  const page = await open(t, address);
  await typeAndSave(page, "s10\n");
  write(`${folder}/adjustments.csv`, `${opened}second,,,,20,\r\n`);
  assert.match(grade("class", "--exercise", "robot-square", "--out", folder), /older copy of adjustments.csv/);
  assert.deepEqual(scores().slice(0, 2), [10, 20]);

  write(`${folder}/adjustments.csv`, read("adjustments.csv").replace(/^first.*\n/m, ""));
  await typeAndSave(page, "cHello\n");
  assert.deepEqual(scores().slice(0, 2), [0, 20]);
});

test("a mark replaces the one before, reaches the whole team, and leaves other fields alone", async (t) => {
  const { address, scores } = await review("echoes");
  const page = await open(t, address);
  await page.keyboard.type("chalf a thought");
  await page.keyboard.press("Escape");
  await typeAndSave(page, "m8\n");
  await typeAndSave(page, "m9\n");
  assert.deepEqual(scores(), [109, 109, 0, 0]);
  assert.equal(await page.getByLabel("Comment c").inputValue(), "half a thought");

  await page.keyboard.type("m80\n");
  await page.getByRole("alert").getByText("80 is more than echo/style is worth").waitFor();
  assert.equal(await page.getByLabel("style").inputValue(), "80");

  await page.keyboard.type("nn");
  await showing(page, "C (3)");
  assert.equal(await page.getByRole("button", { name: "Save for all" }).count(), 0, "two compile errors are not one failure");
});

test("arrows scroll a source, and move through the list", async (t) => {
  const page = await open(t, (await review("squares")).address);
  await page.locator(".lines").focus();
  await page.keyboard.press("ArrowRight");
  await page.waitForFunction(() => document.querySelector(".lines").scrollLeft > 0);
  assert.equal(await page.locator("h1").innerText(), "first");
  await page.locator("#student").focus();
  for (const key of ["ArrowDown", "ArrowDown", "ArrowDown", "ArrowUp"]) await page.keyboard.press(key);
  await showing(page, "third");
  await page.keyboard.press("Escape");
  await page.keyboard.press("ArrowLeft");
  await showing(page, "second");
});

test("the overview finds a name without its accents", async (t) => {
  const page = await open(t, `file://${path.join(scratch, "squares/index.html")}`);
  await page.getByRole("searchbox").pressSequentially("una soren");
  assert.deepEqual(await page.locator(".students tbody tr:visible th a").allInnerTexts(), ["Úna Søren"]);
});

test("a question about a program shows its source, also on a phone", async (t) => {
  const page = await open(t, (await review("questions")).address, PHONE);
  await page.getByText("display('first of two')").waitFor();
  await assertFits(page);
});

test("a hidden case that fails is shown to the teacher, and in no file for others", async (t) => {
  grade("doubling", "--exercise", "twice", "--out", "doubled");
  const { address, read, students } = await review("doubled");
  const page = await open(t, address);
  assert.match(await page.locator("#work").innerText(), /Twice as much[^]*secret[^]*1234566[^]*is hidden[^]*Input\s+617283/);
  for (const name of [students()[0].report, "grades.json", "grades.csv", "index.html"]) assert.doesNotMatch(read(name), /617283|1234566/);
});

test("nothing is read or saved without the token", async () => {
  const { address, read } = await review("squares");
  const url = new URL(address);
  const edit = (search, change, headers) => fetch(`${url.origin}/edit${search}`, { method: "POST", body: JSON.stringify(change), headers });
  const before = read("adjustments.csv");
  const change = { id: "first", name: "first", comment: "Hello" };
  assert.equal((await fetch(url.origin)).status, 403);
  assert.equal((await edit("", change)).status, 403);
  assert.equal((await edit(url.search, change, { origin: "http://example.test" })).status, 403);
  assert.match(await (await edit(url.search, { ...change, id: "nobody" })).text(), /no student has the id/);
  assert.equal(read("adjustments.csv"), before);
});
