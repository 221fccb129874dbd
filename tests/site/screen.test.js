// One screen: the layout, the stepper, one's own input, links, and clearing a shared computer.

import assert from "node:assert/strict";
import { test } from "node:test";
import { gzipSync } from "node:zlib";

import { assertAccessible, isInSight } from "../browser/harness.js";
import { startSite } from "./harness.js";
import { RIGHT, isIdle, openExercise, press, program, run, save, secondTab, type, versions } from "./student.js";

const site = await startSite();
const LAPTOP = { viewport: { width: 1366, height: 768 }, reducedMotion: "reduce" };
const PHONE = { width: 390, height: 844 };

const INTO_WALL = `from robot import *
def go(way):
    move_robot(way)
    return 1
side = 1
while side < 9:
    side += go("E")
display(side * side)`;

const QUEENS = `def place(board, row):
    if row == n:
        return True
    for column in range(n):
        if all(board[r][c] == "." or (c != column and abs(c - column) != row - r) for r in range(row) for c in range(n)):
            board[row][column] = "Q"
            if place(board, row + 1):
                return True
            board[row][column] = "."
    return False
n = int(input("Size? "))
board = [["."] * n for _ in range(n)]
print(*[row.index("Q") for row in board] if place(board, 0) else ["none"])`;

const text = (page, selector) => page.locator(selector).first().textContent();
const litLine = async (page) => (await text(page, '.cm-line:is([data-role="next"], [data-role="wrong"])')).trim();
const valueOf = (page, name) => page.locator(".variable", { has: page.getByText(name, { exact: true }) }).locator("dd code").first().textContent();
const scrolls = (page) => page.evaluate(() => document.documentElement.scrollHeight > innerHeight || document.documentElement.scrollWidth > innerWidth);
const linkOf = (json) => `#share=1.${gzipSync(json).toString("base64url")}`;

async function stepThrough(page) {
  await press(page, "Step through");
  await page.locator('#workshop[data-steps="lines"]').waitFor({ timeout: 120_000 });
}

async function toLine(page, line) {
  await page.getByLabel("To line").fill(`${line}`);
  await page.keyboard.press("Enter");
}

test("a robot's program is written, judged, stepped through and shared on one screen", async (t) => {
  const page = await openExercise(t, site, "robot-square", LAPTOP);

  await t.test("the world is drawn before any run, and a failure has the expected answer beside it", async () => {
    assert.ok(await isInSight(page.locator(".case .world .robot")));
    await type(page, INTO_WALL);
    assert.match(await run(page), /Illegal move/);
    for (const part of ["#title", "#editor", ".case .world svg", ".verdict", ".expected", ".came"]) assert.ok(await isInSight(page.locator(part)), part);
    assert.deepEqual([await text(page, ".expected pre"), await text(page, ".came pre")], ["4", "nothing"]);
    assert.equal(await page.locator(".source").count(), 0);
    assert.equal(await scrolls(page), false);
  });

  await t.test("it opens where it goes wrong, and goes both ways with the robot", async () => {
    await stepThrough(page);
    assert.equal(await litLine(page), "move_robot(way)");
    assert.deepEqual([await valueOf(page, "way"), await valueOf(page, "side"), await text(page, ".moves")], ["'E'", "2", "1 move"]);
    await page.keyboard.press("Home");
    assert.equal(await text(page, ".moves"), "0 moves");
    await toLine(page, 7);
    await press(page, "Over");
    assert.deepEqual([await litLine(page), await text(page, ".moves")], ["while side < 9:", "1 move"]);
    assert.match(await text(page, ".variable.changed"), /^side2was 1/);
    assert.equal(await page.locator('[data-role="next"]').getAttribute("data-values"), "side = 2");
    for (const key of ["ArrowUp", "ArrowRight"]) await page.keyboard.press(key);
    assert.deepEqual(await page.locator(".calls code").allTextContents(), ["go"]);
    await press(page, "Next move");
    assert.deepEqual([await litLine(page), await text(page, ".moves")], ["return 1", "1 move"]);
  });

  await t.test("both themes are accessible, and a phone has tabs", async () => {
    await assertAccessible(page);
    await page.emulateMedia({ colorScheme: "dark" });
    await page.setViewportSize(PHONE);
    await page.getByRole("tab", { name: "Watch" }).click();
    for (const part of [".case .world svg", '[data-role="next"]', "[data-go=step]", ".variables"]) assert.ok(await isInSight(page.locator(part)), part);
    assert.equal(await scrolls(page), false);
    await assertAccessible(page);
    await page.getByRole("tab", { name: "Code" }).click();
    await versions(page);
    for (const part of ["#versions", "#versions .remove"]) assert.ok(await isInSight(page.locator(part)), part);
    await page.keyboard.press("Escape");
    await page.setViewportSize(LAPTOP.viewport);
  });

  await t.test("an edit takes the marks and the status away, and undoing it brings them back", async () => {
    await page.locator(".cm-content").focus();
    await page.keyboard.type(" ");
    assert.equal(await page.locator(".cm-line[data-role]").count(), 0);
    assert.match(await text(page, "#status"), /saved/);
    await page.keyboard.press("Control+z");
    assert.deepEqual([await litLine(page), await text(page, "#status")], ["return 1", "Illegal move, 0 of 100"]);
  });

  await t.test("a link holds the program, the case and the step, and runs and overwrites nothing", async () => {
    const counter = await text(page, ".counter");
    await press(page, "Share");
    const link = await page.locator("#sharing[open] input").inputValue();
    await page.keyboard.press("Escape");
    await type(page, RIGHT);
    await page.goto(link);
    await page.locator("#guest").waitFor();
    assert.equal(await program(page), INTO_WALL);
    assert.match(await text(page, ".cases option:checked"), /h = 2, w = 2/);
    assert.equal(await page.locator(".verdict, #stop:not([hidden])").count(), 0);
    await stepThrough(page);
    assert.equal(await text(page, ".counter"), counter);
    await type(page, "changed = 1");
    await press(page, "Go to my own program");
    assert.deepEqual([await program(page), new URL(page.url()).hash], [RIGHT, ""]);
  });

  await t.test("a drawn world is run, and a reload keeps the result", async () => {
    await run(page);
    await press(page, "Draw a world");
    await page.getByText("rooms, starting at").last().waitFor();
    await page.getByLabel("Width").fill("2");
    await page.getByLabel("Height").fill("4");
    await press(page, "Run here");
    await page.locator('.case[data-standing="failed"]').waitFor();
    assert.deepEqual([await text(page, ".expected pre"), await text(page, ".came pre")], ["8", "4"]);
    await page.reload();
    await page.locator(".verdict", { hasText: "Accepted" }).waitFor();
    await page.getByText("8 rooms, starting at").waitFor();
    assert.equal(await text(page, "#status"), "Accepted, 100 of 100");
  });
});

test("a search shows its board as it backtracks, and a program can be typed at", async (t) => {
  const page = await openExercise(t, site, "queens", LAPTOP);
  const board = async () => (await page.locator(".matrix tbody td").allTextContents()).join("");
  await type(page, QUEENS);
  await stepThrough(page);
  await toLine(page, 9);
  assert.equal(await board(), "Q.....Q.........");
  assert.deepEqual(await page.locator(".matrix .pointer").allTextContents(), ["column", "row"]);
  assert.deepEqual(await page.locator(".calls small").allTextContents(), ["row=0, column=0", "row=1, column=2"]);
  await press(page, "Step");
  assert.deepEqual([await board(), await page.locator(".matrix td.changed").count()], ["Q...............", 1]);

  await press(page, "Own input");
  await page.keyboard.press("Delete");
  await press(page, "Run on it");
  await page.locator(".prompt input:focus").waitFor();
  assert.equal(await text(page, ".came pre"), "Size? ");
  await page.keyboard.type("3\n");
  await isIdle(page);
  assert.deepEqual([await text(page, ".came pre"), await text(page, ".expected pre")], ["Size? 3\nnone\n", "none\n"]);
  await assertAccessible(page);
});

test("a link that is cut, too large or not a program says so, and shows one's own", async (t) => {
  const page = await openExercise(t, site);
  const address = page.url();
  const shared = (changes) => JSON.stringify({ language: "python", files: [{ name: "a.py", text: "theirs = 1" }], choice: {}, ...changes });
  await type(page, "mine = 1");
  for (const [fragment, words] of [
    [linkOf(shared()).slice(0, -4), /cut short/],
    [linkOf(shared({ files: [{ name: "a.py", text: 7 }] })), /damaged/],
    [linkOf(shared({ files: [{ name: "a.py", text: "x".repeat(20 << 20) }] })), /more than gridlab opens/],
    [linkOf(shared({ language: "cobol" })), /does not offer/],
  ]) {
    await page.goto(address + fragment);
    await page.locator("#problem", { hasText: words }).waitFor();
    assert.equal(await program(page), "mine = 1");
  }
  await page.goto(`${address}${linkOf(shared())}).`);
  await press(page, "Keep it as my program");
  assert.equal(await program(page), "theirs = 1");
  assert.equal((await versions(page))[0], "Before keeping a shared program");
});

test("clearing reaches another tab, and what an earlier release kept", async (t) => {
  const page = await openExercise(t, site);
  await page.evaluate(() => localStorage.setItem("gridlab/1/draft/queens/python", '"secret = 1"'));
  await type(page, "secret = 2");
  await save(page);
  const other = await secondTab(page);
  await press(page, "Clear my work");
  await Promise.all([page.waitForEvent("load"), other.waitForEvent("load"), press(page, "Clear everything")]);
  for (const tab of [page, other]) {
    assert.doesNotMatch(await program(tab), /secret/);
    assert.doesNotMatch(await tab.evaluate(() => JSON.stringify([localStorage, sessionStorage])), /secret/);
  }
  assert.deepEqual(await versions(other), ["The starter"]);
});

test("Tab and Shift+Tab indent, and leave the editor where there is nothing to do", async (t) => {
  const page = await openExercise(t, site);
  const keys = async (...names) => {
    for (const name of names) await page.keyboard.press(name);
    return [await program(page), await page.evaluate(() => Boolean(document.activeElement.closest(".cm-editor")))];
  };
  await type(page, "    x = 1");
  assert.deepEqual(await keys("Tab"), ["    x = 1   ", true]);
  assert.deepEqual(await keys("Escape", "Tab", "Shift+Tab", "Shift+Tab"), ["    x = 1   ", false]);
  assert.deepEqual(await keys("Tab", "End", "Shift+Tab"), ["x = 1   ", true]);
  assert.deepEqual(await keys("Shift+Tab"), ["x = 1   ", false]);
});
