import assert from "node:assert/strict";
import { readFileSync, renameSync } from "node:fs";
import path from "node:path";
import { test } from "node:test";

import { assertAccessible, assertFits, gridlab, open, scratch, write } from "./harness.js";
import { keys, press, saved, serve, spot } from "./served.js";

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
write("count.py", wasteful);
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
  await page.getByRole("slider").focus();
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
  await page.locator(".ending", { hasText: "There are 6 rooms" }).waitFor();
  await press(page, "Step through");
  await page.locator(".variable", { hasText: "side" }).waitFor();
  await assertFits(page);
  await assertAccessible(page);
});

test("without the token, the page says where to get it", async (t) => {
  const page = await open(t, at("/program"));
  await page.getByText("This page needs its token").waitFor();
  assert.doesNotMatch(await page.content(), /move_robot/);
});

test("every save is judged with no reload, whatever the exercise", async (t) => {
  write("live.py", wasteful);
  const page = await open(t, (await serve("live.py")).address);
  await verdict(page, "Accepted");
  await page.evaluate(() => (window.isSamePage = true));
  write("live.py", `${wasteful}move_robot("S") # <img src=x>\n`);
  await verdict(page, "Illegal move");
  await page.locator(".blamed", { hasText: "<img src=x>" }).waitFor();

  write("live.py", "# gridlab: under-control\nprint(0)\n");
  await verdict(page, "Wrong answer");
  await page.getByText("The task").click();
  await page.locator("#worlds").getByRole("application").first().press("Enter");
  await page.locator(".case .expected").waitFor();
  await press(page, "Own input");
  await press(page, "Run on it");
  await page.locator('.case[data-standing="failed"] .came', { hasText: "0" }).waitFor();
  await assertAccessible(page);
  assert.ok(await page.evaluate(() => window.isSamePage));
});

const shownCase = (page, text) => page.locator(".cases option:checked", { hasText: text }).waitFor({ state: "attached" });

test("a save keeps the focus and the chosen case, but hides no new failure", async (t) => {
  write("chosen.py", wasteful);
  const page = await open(t, (await serve("chosen.py")).address, { reducedMotion: "reduce" });
  await page.getByLabel("Case to replay").selectOption("5x5-a5");
  await page.waitForURL(/case=5x5/);
  await page.getByRole("button", { name: "Play" }).focus();

  write("chosen.py", `${wasteful}# Saved again.\n`);
  await page.getByText("# Saved again.").waitFor();
  await shownCase(page, "h = 5, w = 5");
  assert.equal(await page.locator(":focus").textContent(), "Play");

  write("chosen.py", wasteful.replace("side * side", "side * side + (side == 3)"));
  await verdict(page, "Wrong answer");
  await page.waitForURL("**/program");
  await shownCase(page, "Wrong answer: h = 3");
});

test("the printed text and the red line are those of the chosen case", async (t) => {
  write("text.py", "# gridlab: queens\nimport sys\nn = int(input())\nprint('size', n, file=sys.stderr)\nif n == 4:\n    1 / 0\n[][n]\n");
  const page = await open(t, (await serve("text.py")).address);
  await page.locator(".printed", { hasText: "size 4" }).waitFor();
  await page.locator(".blamed", { hasText: "1 / 0" }).waitFor();
  const stage = page.locator("#worlds").getByRole("application").first();
  const { rows } = JSON.parse(await stage.getAttribute("data-squares"));
  await page.mouse.click(...(await spot(stage, 1.5, rows - 0.5)));
  await page.locator(".printed", { hasText: "size 5" }).waitFor();
  assert.equal(await page.locator(".blamed").textContent(), "[][n]");
});

test("a result that may be out of date says so", async (t) => {
  write("stale.py", wasteful);
  const first = await serve("stale.py");
  const page = await open(t, first.address);
  const staleness = (text) => page.locator(".staleness", { hasText: text }).waitFor();
  await verdict(page, "Accepted");
  renameSync(path.join(scratch, "stale.py"), path.join(scratch, "moved.py"));
  await staleness("There is no file stale.py");
  renameSync(path.join(scratch, "moved.py"), path.join(scratch, "stale.py"));
  await page.locator(".staleness:empty").waitFor({ state: "attached" });

  // The browser logs each request that fails.
  page.removeAllListeners("console");
  first.child.kill();
  await staleness("The server has stopped");
  await serve("stale.py", "--port", new URL(first.address).port);
  await staleness("The server was started again");
});

test("the grid of worlds is one stop of the Tab key, and the arrows go through it", async (t) => {
  const page = await open(t, address, { reducedMotion: "reduce" });
  await verdict(page, "Accepted");
  assert.equal(await page.locator(".grid :is(button, [tabindex]):not([tabindex='-1'])").count(), 1);
  await page.getByRole("radio", { name: "Result" }).focus();
  await keys(page, "Tab", "PageDown", "ArrowRight", "Shift+ArrowUp", "Enter");
  await page.waitForURL(/case=3x3-a3/);
});

test("a withheld formula is given away by neither the race nor the robot's page", async (t) => {
  gridlab(0, "exercise", "copy", "robot-square", "secret");
  const settings = readFileSync(path.join(scratch, "secret/exercise.toml"), "utf8");
  write("secret/exercise.toml", `withhold_formula = true\n${settings}`);
  const served = await serve("count.py", "--exercise", "secret");
  const page = await open(t, served.address);
  const answer = await page.waitForResponse(/program\/case/);
  assert.equal((await answer.json()).race, null);
  assert.equal(await page.locator("#race").count(), 0);
  await page.goto(served.at("/robot?family=square&guess=1"));
  await page.getByText("for you to find").waitFor();
  assert.doesNotMatch(await page.content(), /h²|reference strategy|fewer than/);
});
