// Every page on a phone, and for a screen reader, in both themes.

import assert from "node:assert/strict";
import { test } from "node:test";

import { PHONE, assertAccessible, assertFits, isInSight, open, write } from "./harness.js";
import { serve, spot, status } from "./served.js";

write("walk.py", `# gridlab: robot-square\nfrom robot import *\n${"# A line.\n".repeat(40)}move_robot("N")\n`);
const { address, at } = await serve("walk.py");
const PAGES = ["", "ricochet", "robot", "world", "shape", "tictactoe", "queens", "search", "checkers", "control"];

/** Puts a finger on `from`, rests for `milliseconds`, and moves it to `to`. */
async function swipe(page, from, to, milliseconds = 0) {
  const input = await page.context().newCDPSession(page);
  const touch = (type, ...points) => input.send("Input.dispatchTouchEvent", { type, touchPoints: points.map(([x, y]) => ({ x, y })) });
  await touch("touchStart", from);
  await page.waitForTimeout(milliseconds);
  for (const part of [0.25, 0.5, 0.75, 1]) await touch("touchMove", from.map((start, axis) => start + (to[axis] - start) * part));
  await touch("touchEnd");
}

for (const colorScheme of ["light", "dark"]) {
  test(`every page fits a phone and is accessible, in ${colorScheme}`, async (t) => {
    const page = await open(t, address, { ...PHONE, colorScheme, reducedMotion: "reduce" });
    await page.locator(".verdict").waitFor();
    for (const name of ["program", ...PAGES]) {
      if (name !== "program") await page.goto(at(`/${name}`));
      await assertFits(page);
      await assertAccessible(page);
    }
  });
}

test("a swipe scrolls, a tap chooses, and a resting finger drags", async (t) => {
  const page = await open(t, at("/control?width=5&height=5&pieces=Ra1"), PHONE);
  const stage = page.getByRole("application");
  const [x, y] = await spot(stage, 0.5, 0.5);
  const top = await page.evaluate(() => scrollY);
  await swipe(page, [x, y], [x, y - 150]);
  await page.waitForFunction((top) => scrollY > top, top);
  await page.reload();
  await page.touchscreen.tap(...(await spot(stage, 2.5, 2.5)));
  await page.waitForURL(/pieces=Ra1,Rc3$/);
  await swipe(page, await spot(stage, 2.5, 2.5), await spot(stage, 2.5, 3.5), 700);
  await page.waitForURL(/pieces=Ra1,Rc4$/);
});

test("the board stays still as the text above it changes", async (t) => {
  const page = await open(t, at("/queens?n=8&queens=a1"), PHONE);
  const stage = page.getByRole("application");
  const point = await spot(stage, 1.5, 1.5);
  const before = await stage.boundingBox();
  await page.touchscreen.tap(...point);
  await status(page, "column - row");
  assert.deepEqual(await stage.boundingBox(), before);
});

test("Unfold is in sight of what it unfolds, and the digits can be read", async (t) => {
  const page = await open(t, at("/ricochet"), PHONE);
  assert.ok(await isInSight(page.getByRole("button", { name: "Unfold", exact: true })));
  assert.ok(await isInSight(page.locator(".stage:not([data-takes])")));
  await page.goto(at("/control"));
  assert.ok((await page.locator(".sum .label").first().boundingBox()).height >= 10);
  await page.goto(at("/checkers"));
  const bit = await page.locator(".bits [data-bit='0']").first().boundingBox();
  assert.ok(bit.width >= 24 && bit.x + bit.width <= PHONE.viewport.width);
});

test("the robot and its lit line share a screen, and a case is large enough to tap", async (t) => {
  const page = await open(t, address, { ...PHONE, reducedMotion: "reduce" });
  await page.getByRole("button", { name: "Step through" }).tap();
  await page.locator(".source [aria-current]").waitFor();
  await page.locator(".replay").evaluate((replay) => replay.scrollIntoView());
  for (const part of [".world .stage", ".source [aria-current]", ".play"]) assert.ok(await isInSight(page.locator(part)), part);

  const squareSize = (tile) => page.locator(`${tile} svg`).last().evaluate((svg) => svg.getBoundingClientRect().width / svg.viewBox.baseVal.width);
  assert.ok((await squareSize(".tile .result")) >= 24);
  write("walk.py", "# gridlab: under-control\nprint(0)\n");
  await page.locator(".cells").first().waitFor();
  assert.ok((await squareSize(".cells")) >= 24);
  await assertFits(page);
});
