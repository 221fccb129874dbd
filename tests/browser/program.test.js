import assert from "node:assert/strict";
import { writeFileSync } from "node:fs";
import path from "node:path";
import { test } from "node:test";

import { assertAccessible, open, scratch } from "./harness.js";
import { keys, press, saved, serve, spot } from "./served.js";

const save = (name, text) => writeFileSync(path.join(scratch, name), text);
const wasteful = `# gridlab: robot-square
from robot import *
side = 1
while can_move("E"):
    move_robot("E")
    side += 1
while can_move("S"):
    move_robot("S")
display(side * side)
`;
save("count.py", wasteful);
const { address, at } = await serve("count.py");
const verdict = (page, text) => page.locator(".verdict", { hasText: text }).waitFor();

test("any world is replayed with its line lit, and raced", async (t) => {
  const page = await open(t, address, { reducedMotion: "reduce" });
  await verdict(page, "Accepted");
  assert.equal(page.url(), at("/program"));
  await page.getByRole("img", { name: "Moves against size" }).waitFor();
  await page.getByText("Hint 1 of").click();
  await page.getByText("Hint 2 of").waitFor();

  await page.getByText("Moves wasted").click();
  await page.mouse.click(...(await spot(page.locator(".tile:has-text('6×6') .waste .stage"), 0.5, 5.5)));
  await page.waitForURL("**/program?case=6x6-a6");
  await page.getByText("The reference wins by 5 moves.").waitFor();
  await page.getByLabel("Step").focus();
  await keys(page, "Home", "ArrowRight");
  assert.equal((await page.locator(".source [aria-current]").textContent()).trim(), 'move_robot("E")');
  assert.match(await saved(page, page.getByRole("button", { name: "Save SVG" })), /translate\(1, 0\)/);
  await assertAccessible(page);

  await page.emulateMedia({ reducedMotion: "no-preference" });
  await press(page, "Race");
  await page.getByText("Your robot: 10 moves").waitFor();
});

test("the program runs in a drawn world", async (t) => {
  const page = await open(t, address, { colorScheme: "dark", viewport: { width: 640, height: 720 } });
  await page.goto(at("/world?width=3&height=2&start=a2"));
  await page.getByRole("link", { name: "Run my program here" }).click();
  await page.locator(".cases option:checked", { hasText: "Wrong answer: h = 2, w = 3" }).waitFor({ state: "attached" });
  assert.ok(await page.evaluate(() => document.documentElement.scrollWidth <= innerWidth));
  await assertAccessible(page);
});

test("without the token, the page says where to get it", async (t) => {
  const page = await open(t, at("/program"));
  await page.getByText("This page needs its token").waitFor();
  assert.doesNotMatch(await page.content(), /move_robot/);
});

test("every save is judged with no reload, whatever the exercise", async (t) => {
  save("live.py", wasteful);
  const page = await open(t, (await serve("live.py")).address);
  await verdict(page, "Accepted");
  await page.evaluate(() => (window.isSamePage = true));
  save("live.py", `${wasteful}move_robot("S") # <img src=x>\n`);
  await verdict(page, "Illegal move");
  await page.locator(".blamed", { hasText: "<img src=x>" }).waitFor();

  save("live.py", "# gridlab: under-control\nprint(0)\n");
  await verdict(page, "Wrong answer");
  await page.getByText("The task").click();
  await page.getByRole("application").first().press("Enter");
  await page.locator(".exchange", { hasText: "Wrong answer:" }).waitFor();
  await assertAccessible(page);
  assert.ok(await page.evaluate(() => window.isSamePage));
});
