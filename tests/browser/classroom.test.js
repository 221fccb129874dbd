import assert from "node:assert/strict";
import { mkdirSync } from "node:fs";
import path from "node:path";
import { test } from "node:test";
import { pathToFileURL } from "node:url";

import { PHONE, assertAccessible, assertFits, gridlab, open, scratch, write } from "./harness.js";

const right = `# gridlab: robot-square
# moves: h - 1
from robot import *
side = 1
while can_move("E"):
    move_robot("E")
    side += 1
display(side * side)
`;
mkdirSync(path.join(scratch, "class"));
write("class/first.py", right);
write("class/second.py", "# gridlab: robot-square\nimport numpy\n");
gridlab(0, "grade", "class", "--exercise", "robot-square", "robot-pyramid", "--out", "grades", "--seed", "1", "--no-sandbox");
const overview = pathToFileURL(path.join(scratch, "grades/index.html")).href;

test("feedback counts the exercise that was not handed in, and the overview keeps its order", async (t) => {
  const page = await open(t, overview);
  const names = () => page.locator(".students tbody th a").allTextContents();
  await page.getByRole("button", { name: "Score" }).click();
  assert.deepEqual(await names(), ["second", "first"]);
  await page.locator(".students").getByRole("link", { name: "first", exact: true }).click();
  assert.equal(await page.locator(".total .score").textContent(), "100 of 200");
  await page.getByRole("row", { name: /robot-pyramid.*No program was found.*0 of 100/ }).waitFor();
  await assertAccessible(page);
  await page.goBack();
  assert.deepEqual(await names(), ["second", "first"]);
});

for (const colorScheme of ["light", "dark"]) {
  test(`the overview fits a phone and is accessible, in ${colorScheme}`, async (t) => {
    const page = await open(t, overview, { ...PHONE, colorScheme });
    await assertFits(page);
    await assertAccessible(page);
    const name = await page.locator(".ranking").getByRole("link").boundingBox();
    assert.ok(name.x + name.width < PHONE.viewport.width);
    assert.doesNotMatch(await page.locator("main").innerText(), /`/);
  });
}
