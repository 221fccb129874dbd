// The lecture's code, its long work, and what every one of its pages must do.

import assert from "node:assert/strict";
import { test } from "node:test";

import { PHONE, assertAccessible, assertFits, isInSight, open } from "./harness.js";
import { choose, keys, press, saved, serve, status } from "./served.js";

const { at } = await serve();
const LAPTOP = { viewport: { width: 1366, height: 768 } };
const CODED = ["/ricochet", "/robot", "/tictactoe?moves=a1,b2,a2,c3&you=both", "/queens?queens=a1,b5,c3", "/checkers", "/control"];
const SLOW_SHAPE = "/shape?width=3*n&height=3*n&room=x/n==1+or+y/n==1&sizes=8";

const currentLine = (page) => page.locator(".code-lines [aria-current]");
const values = (page, text) => page.locator(".code-values", { hasText: text }).waitFor();
const boards = (page) => page.locator(".pair .stage").evaluateAll((stages) => stages.map((stage) => stage.innerHTML).join());

test("each topic's code steps with its boards, in sight of them", async (t) => {
  const page = await open(t, at("/"), LAPTOP);
  for (const path of CODED) {
    await page.goto(at(path));
    const atRest = await boards(page);
    await page.getByRole("button", { name: "Next line" }).focus();
    await keys(page, "Enter", "Enter");
    await values(page, "Step 2 of");
    assert.ok(await isInSight(currentLine(page)), path);
    assert.notEqual(await boards(page), atRest, path);
  }
});

test("the code shows its values, keeps its step in the address, and rests when the position changes", async (t) => {
  const page = await open(t, at("/queens?queens=a1,c3"), { ...PHONE, colorScheme: "dark" });
  await page.getByRole("slider", { name: "Step of the code" }).fill("6");
  await values(page, "rise[r] = 1");
  await page.waitForURL(/line=6/);
  await page.reload();
  await press(page, "Run");
  await values(page, "It returns False");
  assert.equal((await currentLine(page).textContent()).trim(), "return False");
  await assertAccessible(page);
  await assertFits(page);

  await page.getByText("Pair by pair").click();
  await page.locator(".code-lines", { hasText: "abs(x - u)" }).waitFor();
  await press(page, "Next line");
  await values(page, "Step 1 of");
  await choose(page, 4, 1);
  await currentLine(page).waitFor({ state: "detached" });
});

test("a long search shows its progress, and stopping it keeps the shape", async (t) => {
  const page = await open(t, at(SLOW_SHAPE));
  await page.locator("#work progress[value]").waitFor();
  await press(page, "Stop");
  await status(page, "The search is stopped.");
  assert.equal(await page.locator("[name=room]").inputValue(), "x/n==1 or y/n==1");
  await press(page, "Search again");
  await page.locator("#work").waitFor();
  await keys(page, "Escape");
  await page.locator("#work").waitFor({ state: "hidden" });
});

test("gridlab stops thinking until it is asked again", async (t) => {
  const page = await open(t, at("/checkers?moves=11-15&level=expert"));
  await press(page, "Stop");
  await status(page, "has stopped thinking");
  await press(page, "Let gridlab move");
  await status(page, "White played");
});

test("every picture has a button that saves it, and no other", async (t) => {
  const page = await open(t, at("/"));
  for (const path of [...CODED, "/search", "/world", "/shape"]) {
    await page.goto(at(path));
    const titles = await page.locator(".stage svg > title").allTextContents();
    const buttons = await page.locator("[data-save-svg]").all();
    assert.equal(buttons.length, titles.length, path);
    // A browser lets a page start only so many downloads in a second.
    const file = await saved(page, buttons.at(-1));
    assert.ok(file.replaceAll("&lt;", "<").includes(titles.at(-1)), path);
  }
});

test("Back leaves the page after the skip link", async (t) => {
  const page = await open(t, at("/"));
  await page.goto(at("/queens"));
  await keys(page, "Tab", "Enter");
  assert.equal(await page.evaluate(() => document.activeElement.id), "main");
  await choose(page, 0, 0);
  await page.waitForURL(/queens=a1/);
  await page.goBack();
  assert.equal(page.url(), at("/"));
});

test("code in a status or a problem is marked, with no backtick", async (t) => {
  const page = await open(t, at("/shape?room=x+%2B+z"));
  await page.locator(".status code").first().waitFor();
  await page.evaluate(async () => (await import("./assets/pages/tell.js")).complain(new Error("no `<b>` here")));
  assert.equal(await page.locator("#problem code").textContent(), "<b>");
  assert.doesNotMatch(await page.locator("main").innerText(), /`/);
});
