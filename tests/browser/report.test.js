import assert from "node:assert/strict";
import { mkdirSync, writeFileSync } from "node:fs";
import path from "node:path";
import { test } from "node:test";
import { pathToFileURL } from "node:url";

import { assertAccessible, assertFits, gridlab, open, scratch } from "./harness.js";

function report(name, status, source) {
  writeFileSync(path.join(scratch, `${name}.py`), source);
  gridlab(status, "run", `${name}.py`, "--exercise", "robot-square", "--html", `${name}.html`);
  return pathToFileURL(path.join(scratch, `${name}.html`)).href;
}

const right = report("right", 0, `# moves: h - 1
from robot import *
side = 1
while can_move("E"):
    move_robot("E")
    side += 1
display(side * side)
`);
const hostile = "</script><img src=x onerror=alert(1)>";
const wrong = report("wrong", 1, `from robot import *
print("${hostile}")
display("${hostile}")
while True:
    move_robot("S")
`);

const litLine = (page) => page.locator(".source [aria-current]").textContent();
const robotAt = (page) => page.locator(".robot").evaluate((robot) => robot.style.transform);

test("a case is stepped by line, and one with no trace by move", async (t) => {
  const page = await open(t, right, { reducedMotion: "reduce" });
  await page.getByRole("button", { name: "Step through" }).click();
  assert.match(await robotAt(page), /translate\(0px, 0px\)/);
  await page.getByRole("button", { name: "Next move" }).click();
  assert.match(await robotAt(page), /translate\(1px, 0px\)/);
  assert.match(await litLine(page), /side \+= 1/);
  await page.locator(".source li", { hasText: "display" }).click();
  assert.deepEqual([await page.locator(".variable dd").textContent(), await page.locator(".moves").textContent()], ["4", "3 moves"]);

  await page.getByLabel("Case to replay").selectOption("10x10-a10");
  await page.getByText("--case 10x10-a10").waitFor();
  await page.getByRole("button", { name: "Back" }).click();
  assert.match(await litLine(page), /display/);
  await page.getByLabel("Speed").selectOption("slow");
  await page.getByRole("button", { name: "Play" }).click();
  await page.getByRole("button", { name: "Pause" }).click();
  await page.getByLabel("Speed").selectOption("fastest");
  await page.getByRole("button", { name: "Play" }).click();
  await page.locator(".ending", { hasText: "Right, after 9 moves." }).waitFor();
  assert.equal(await page.locator(".chart .own circle").count(), 10);
});

test("a failure opens at its line, and the program's text stays text", async (t) => {
  const page = await open(t, wrong);
  await page.locator(".caption", { hasText: "hits a wall" }).waitFor();
  assert.match(await litLine(page), /move_robot\("S"\)/);
  assert.deepEqual(await page.locator(":is(.came, .printed) pre").allTextContents(), [hostile, `${hostile}\n`]);
  assert.equal(await page.locator("img").count(), 0);
});

for (const colorScheme of ["light", "dark"]) {
  test(`reports are accessible and fit half a screen, in ${colorScheme}`, async (t) => {
    for (const url of [right, wrong]) {
      const viewport = { width: 600, height: 800 };
      const page = await open(t, url, { colorScheme, viewport, reducedMotion: "reduce" });
      await assertAccessible(page);
      await assertFits(page);
    }
  });
}

test("the printed text and the red line follow the case", async (t) => {
  const page = await open(t, report("varied", 1, `from robot import *
print("wide" if can_move("E") else "narrow")
if can_move("E"):
    move_robot("N")
import numpy
`), { reducedMotion: "reduce" });
  const traces = () => Promise.all([".printed pre", ".blamed"].map((part) => page.locator(part).textContent()));
  assert.match((await traces()).join("|"), /^wide.*\| +move_robot\("N"\)$/s);
  await page.getByLabel("Case to replay").selectOption("1x1-a1");
  assert.match((await traces()).join("|"), /^narrow.*\|import numpy$/s);
});

test("code in a message is shown as code", async (t) => {
  const page = await open(t, report("imports", 1, "import numpy\n"));
  assert.equal(await page.locator(".problem code").first().textContent(), "robot");
  assert.doesNotMatch(await page.locator("main").innerText(), /`/);
});

test("the stepper follows the robot from one file into another", async (t) => {
  mkdirSync(path.join(scratch, "two"));
  writeFileSync(path.join(scratch, "two/main.py"), "from robot import *\nimport walk\nwalk.east()\ndisplay(9)\n");
  writeFileSync(path.join(scratch, "two/walk.py"), 'from robot import *\ndef east():\n    move_robot("E")\n');
  gridlab(0, "run", "two", "--exercise", "robot-square", "--case", "3x3-a3", "--html", "two.html");
  const page = await open(t, pathToFileURL(path.join(scratch, "two.html")).href, { reducedMotion: "reduce" });
  assert.deepEqual(await page.locator(".source .file").allTextContents(), ["main.py", "walk.py"]);
  await page.getByRole("button", { name: "Next move" }).click();
  await page.getByRole("button", { name: "Back" }).click();
  assert.match(await litLine(page), /move_robot/);
  await page.getByRole("button", { name: "Out" }).click();
  assert.match(await litLine(page), /display/);
});
