// The quiz, and a teacher's checker, generated cases and drivers, on the site.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import path from "node:path";
import { test } from "node:test";

import { assertAccessible, gridlab, scratch } from "../browser/harness.js";
import { startSite } from "./harness.js";
import { openExercise, run, type } from "./student.js";

const site = await startSite();

/** Packs an example, and opens it. */
function openExample(t, name) {
  const zip = `${name}.zip`;
  gridlab(0, "exercise", "pack", path.resolve("examples", name), "--out", zip);
  site.extra[new URL(zip, site.url).pathname] = readFileSync(path.join(scratch, zip));
  return openExercise(t, site, zip);
}

test("a student takes a quiz, then meets the checker", async (t) => {
  const page = await openExample(t, "two-sum");
  await page.locator("#quiz summary").click();
  const [number, choice] = await page.locator("#quiz form").all();
  await number.getByLabel("Your answer").fill("6");
  await page.keyboard.press("Enter");
  await number.getByText("Right.").waitFor();
  await choice.getByLabel("1 1").check();
  await choice.getByRole("button").click();
  await choice.getByText("must be different").waitFor();
  assert.equal(await page.locator("#quiz .tally").textContent(), "1 of 2 right at the first try.");
  await assertAccessible(page);

  await type(page, "print(1, 2)");
  assert.match(await run(page), /Wrong answer/);
  assert.match(await page.locator("#judged").textContent(), /have the sum 5, not 8/);
  const solution = readFileSync("examples/two-sum/solutions/seen.py", "utf8");
  await type(page, solution.replace("seen[wanted - number], position", "position, seen[wanted - number]"));
  assert.equal(await run(page), "Accepted, 100 of 100");
});

test("a function runs under its driver", async (t) => {
  const page = await openExample(t, "digit-sum");
  await type(page, readFileSync("examples/digit-sum/solutions/digits.py", "utf8"));
  assert.equal(await run(page), "Accepted, 100 of 100");
});
