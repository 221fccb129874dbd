import assert from "node:assert/strict";
import { spawn } from "node:child_process";
import { once } from "node:events";
import { mkdirSync, readFileSync } from "node:fs";
import path from "node:path";
import { createInterface } from "node:readline";
import { after, test } from "node:test";

import { PHONE, assertAccessible, assertFits, binary, env, gridlab, open, scratch, write } from "./harness.js";

const WRONG = "from robot import *\ndisplay(1)\n";
const RIGHT = "from robot import *\nn = 1\nwhile can_move('E'):\n    move_robot('E')\n    n += 1\ndisplay(n * n)\n";

mkdirSync(path.join(scratch, "class/third"), { recursive: true });
write("class/first.py", `${WRONG}# <img src=x>\n`);
write("class/second.py", WRONG);
write("class/third/a.py", WRONG);
write("class/third/b.py", RIGHT);
gridlab(0, "grade", "class", "--exercise", "robot-square", "--out", "grades", "--no-sandbox");
write("grades/adjustments.csv", "Week 1\nid;name;exercise;add;set;comment;mine\nsecond;;;1;;;keep me\n");

const server = spawn(binary, ["review", "grades", "--port", "0", "--no-open"], { cwd: scratch, env, stdio: ["ignore", "pipe", "ignore"] });
after(() => server.kill());
const [address] = await once(createInterface({ input: server.stdout }), "line");
const read = (name) => readFileSync(path.join(scratch, "grades", name), "utf8");
const scores = () => JSON.parse(read("grades.json")).students.map((student) => student.score);

test("a teacher comments, shares a comment, and chooses a program", async (t) => {
  const page = await open(t, address);
  await assertAccessible(page);
  await page.getByRole("button", { name: "Comment on line 2" }).click();
  await page.keyboard.type("measure a side");
  assert.equal(await page.locator("[name=comment]").inputValue(), "first.py, line 2: measure a side");
  await page.getByLabel("Add").fill("2,5");
  await page.getByRole("button", { name: "Save for all 2" }).click();
  await page.getByText("Saved.").waitFor();
  assert.deepEqual(scores(), [2.5, 3.5, null]);
  assert.match(read("reports/second.html"), /added\. measure a side/);

  await page.keyboard.press("l");
  await page.getByRole("button", { name: "Count a.py" }).click();
  await page.getByText("gives 0 points").waitFor();
  await page.getByRole("button", { name: "Count b.py" }).click();
  await page.getByText("gives 90 points").waitFor();
  assert.deepEqual(scores(), [2.5, 3.5, 90]);
  await page.getByRole("button", { name: "Remove" }).click();
  await page.locator(".score").getByText("No grade").waitFor();
  assert.match(read("adjustments.csv"), /Week 1\nid;name;.*;mine\nsecond;;;1;;;keep me\n/);
});

test("nothing is read or saved without the token, or over a newer file", async () => {
  const url = new URL(address);
  const edit = (search, change, headers) => fetch(`${url.origin}/edit${search}`, { method: "POST", body: JSON.stringify(change), headers });
  const version = /data-version="(\w+)"/.exec(await (await fetch(url)).text())[1];
  const before = read("adjustments.csv");
  const change = { version, add: [{ id: "first", set: "100" }] };
  assert.equal((await fetch(url.origin)).status, 403);
  assert.equal((await edit("", change)).status, 403);
  assert.equal((await edit(url.search, change, { origin: "http://example.test" })).status, 403);
  assert.match(await (await edit(url.search, { ...change, version: "old" })).text(), /has changed/);
  assert.match(await (await edit(url.search, { version, add: [{ id: "nobody", set: "1" }] })).text(), /no student has the id/);
  assert.equal(read("adjustments.csv"), before);
});

test("the page fits a phone", async (t) => {
  await assertFits(await open(t, address, PHONE));
});
