// teach.html with a Moodle of its own: the stand-in that the command's tests use.

import assert from "node:assert/strict";
import { spawn } from "node:child_process";
import { once } from "node:events";
import { after, test } from "node:test";

import { PHONE, assertAccessible, assertFits, open } from "../browser/harness.js";
import { RIGHT } from "./class.js";
import { startSite } from "./harness.js";

const TOKEN = "0123456789abcdef0123456789abcdef";
const MARKUP = "<img src=x onerror=alert(1)>";
const PATIENT = { timeout: 180_000 };

const site = await startSite();
const server = spawn("python3", ["crates/gridlab/tests/moodle_stand_in.py"], { stdio: ["pipe", "pipe", "inherit"] });
after(() => server.stdin.end());
const moodle = String((await once(server.stdout, "data"))[0]).trim();

/** Merges `change` into the stand-in's state, and gives that. */
const control = async (change = {}) => (await fetch(`${moodle}/control`, { method: "POST", body: JSON.stringify(change) })).json();

/** All that the page's origin has stored, as text. */
async function stored() {
  const result = (request) => new Promise((resolve) => (request.onsuccess = () => resolve(request.result)));
  const database = await result(indexedDB.open("gridlab-class"));
  const files = await result(database.transaction("files").objectStore("files").getAll());
  database.close();
  return (await new Blob(files).text()) + JSON.stringify([localStorage, sessionStorage]);
}

test("a class comes from Moodle, and its grades go back", async (t) => {
  const files = { "main.py": RIGHT };
  await control({ students: { 4: { name: "Student One", files }, 5: { name: `Student ${MARKUP}`, files } } });
  const page = await open(t, `${site.url}teach.html`, { ...PHONE, reaches: new URL(moodle).origin });
  const press = (name) => page.getByRole("button", { name, exact: true }).click(PATIENT);
  const plan = page.locator("#plan");

  await t.test("a wrong address or token is told, and asked for again", async () => {
    await page.locator("input[value=robot-square]").check();
    await page.locator("#moodle-address").fill(`${moodle}/course/view.php?id=1`);
    await press("Grade");
    await page.getByText("not the address of an assignment").waitFor();
    await page.locator("#moodle-address").fill(`${moodle}/mod/assign/view.php?id=7`);
    await press("Grade");
    await page.locator("#moodle-token").fill("expired");
    await assertAccessible(page);
    await page.keyboard.press("Enter");
    await page.getByText("does not accept the token").waitFor();
    await press("Grade");
    await page.locator("#moodle-token").fill(TOKEN);
    await press("Connect");
    await page.getByText("Graded 2 of 2 students").waitFor(PATIENT);
  });

  await t.test("what would change is shown first, and a change in Moodle is kept", async () => {
    await control({ students: { 5: { saved: 5, grade: 3 } } });
    await press("Show what would change");
    await plan.getByText("was changed in Moodle to 3").waitFor();
    await plan.getByText(MARKUP).waitFor();
    assert.ok(!(await control()).log.includes("mod_assign_save_grade"));
    await assertAccessible(page);
    await assertFits(page);
    await press("Send 1 student to Moodle");
    await plan.getByText("1 student was sent.").waitFor();
    const { students } = await control();
    assert.deepEqual([students[4].grade, students[5].grade], [20, 3]);
    assert.match(students[4].feedback_files["gridlab-report.html"], /Student One/);
  });

  await t.test("the token is not kept, and a password gets another", async () => {
    const text = await page.evaluate(stored);
    assert.ok(text.includes("Student One") && !text.includes(TOKEN));
    await page.reload();
    await press("Show what would change");
    await page.getByText("Or use your Moodle password").click();
    await page.getByLabel("Username").fill("teacher");
    await page.getByLabel("Password").fill("secret");
    await press("Connect");
    await plan.getByText("1 student is up to date").waitFor();
    await plan.getByRole("button", { name: "Send anyway" }).click();
    await press("Send 1 student to Moodle");
    await plan.getByText("1 student was sent.").waitFor();
    assert.equal((await control()).log.filter((call) => call === "mod_assign_save_grade").length, 2);
  });
});
