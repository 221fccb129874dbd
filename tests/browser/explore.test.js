import assert from "node:assert/strict";
import { test } from "node:test";

import { assertAccessible, assertFits, open } from "./harness.js";
import { choose, drag, hover, keys, press, saved, serve, spot, status, upload } from "./served.js";

const { at } = await serve();

test("the front page leads through every topic, and each fits half a screen in the dark", async (t) => {
  const page = await open(t, at("/"), { colorScheme: "dark", viewport: { width: 640, height: 720 } });
  await assertAccessible(page);
  await page.getByRole("link", { name: "Begin with the first" }).click();
  for (const name of ["ricochet", "robot", "tictactoe", "queens", "checkers", "control", "program"]) {
    await page.waitForURL(`**/${name}`);
    await assertFits(page);
    await assertAccessible(page);
    if (name !== "program") await page.locator("[rel=next]").click();
  }
});

test("robot: the arrows drive it, only what it has seen is sent, and a guess shows the rest", async (t) => {
  const page = await open(t, at("/robot?family=square&world=1"));
  await keys(page, "ArrowUp");
  await status(page, "There is a wall to the north");
  await keys(page, "ArrowRight", "ArrowRight", "ArrowDown");
  await status(page, "3 moves so far");
  await page.getByRole("img", { name: "The robot has been in 4 rooms" }).waitFor();
  await page.getByLabel("Rooms", { exact: true }).fill("1");
  await keys(page, "Enter");
  await status(page, "Not 1: there are");
  await page.getByRole("heading", { name: "The reference strategy" }).waitFor();
  await assertAccessible(page);
  await page.locator("[name=kind]").selectOption("maze");
  await status(page, "0 moves so far");
});

test("world: it is drawn, checked, saved and opened again", async (t) => {
  const page = await open(t, at("/world?width=3&height=2"));
  await drag(page, [1, 0], [1, 1]);
  await status(page, "cannot reach c2");
  await choose(page, 1, 1);
  await page.getByText("Start", { exact: true }).click();
  await choose(page, 2, 0);
  await status(page, "5 rooms, starting at c1");
  const file = await saved(page, page.getByRole("button", { name: "Save file" }));
  await press(page, "Fill with rooms");
  await status(page, "6 rooms");
  await upload(page, "world.txt", file);
  await status(page, "5 rooms, starting at c1");
  await assertAccessible(page);
});

test("control: the count follows a drag, and the position has an address and an SVG", async (t) => {
  const page = await open(t, at("/control?width=5&height=5&pieces="));
  await page.getByTitle("Bishop", { exact: true }).click();
  await choose(page, 0, 0);
  await status(page, "4 squares");
  await page.mouse.down();
  await hover(page, 2, 2);
  await status(page, "8 squares");
  await page.mouse.up();
  await page.waitForURL("**/control?width=5&height=5&pieces=Bc3");
  await page.getByLabel("Width").fill("3");
  await keys(page, "Enter");
  await status(page, "4 squares");
  const svg = await saved(page, page.getByRole("button", { name: "Save SVG" }).first());
  assert.match(svg, /^<svg xmlns.*<style>.*data-figure="B"/s);
  await page.getByLabel("Position").fill("0 0 Rok");
  await keys(page, "Enter");
  await page.getByRole("alert").getByText("Rok").waitFor();
  await assertAccessible(page);
});

test("queens: placed by keyboard, told of a clash, and completed", async (t) => {
  const page = await open(t, at("/queens"));
  await page.getByRole("application").focus();
  await keys(page, "Enter", "ArrowRight", "ArrowUp", "Enter");
  await status(page, "column - row + n - 1 = 7");
  await keys(page, "ArrowDown", "ArrowLeft");
  assert.match(await page.locator("#voice").textContent(), /^a1: White queen/);
  await assertAccessible(page);
  await keys(page, "Delete");
  await press(page, "Complete it");
  await status(page, "Solved: 8 queens");
  await page.waitForURL(/queens=.*b2/);
});

test("queens: the two searches step, play and finish", async (t) => {
  const page = await open(t, at("/search?n=8"));
  await keys(page, "ArrowRight");
  await status(page, "Backtracking: at candidate 2.");
  await press(page, "Play");
  await status(page, /at candidate ([4-9]|\d\d+)\./);
  await press(page, "Pause");
  await press(page, "To a solution");
  await status(page, /Permutations: at .* Backtracking: solved/);
  await assertAccessible(page);
});

test("tic-tac-toe: a move on either side shows on both, and gridlab punishes a mistake", async (t) => {
  const page = await open(t, at("/tictactoe?you=both"));
  await choose(page, 1, 1);
  await page.getByText("X holds 5").waitFor();
  await press(page, "1 loss");
  await status(page, "X to move, and wins");
  await assertAccessible(page);
  await page.getByText("Play O", { exact: true }).click();
  await status(page, "O to move, and loses");
});

test("checkers: a dragged piece moves, gridlab replies, and a wrong move is explained", async (t) => {
  const page = await open(t, at("/checkers?level=beginner"));
  await drag(page, [2, 2], [2, 4]);
  await page.getByRole("alert").getByText("That move").waitFor();
  await drag(page, [2, 2], [3, 3]);
  await status(page, "White played");
  assert.match(await saved(page, page.getByRole("button", { name: "Save PDN" })), /1\. 11-15 2\d-/);
  await press(page, "Undo");
  await status(page, /^Black to move/);
  await page.getByRole("radiogroup", { name: "Shift" }).getByText("<< 5").click();
  await page.getByText("finds 9-14, 10-15, 11-16").waitFor();
  await assertAccessible(page);
});

test("checkers: a PDN file is stepped through, game by game", async (t) => {
  const page = await open(t, at("/checkers"));
  await upload(page, "two.pdn", "1. 11-15 22-18 {An exchange.} 2. 15x22 *\n\n1. 9-13 *\n");
  await page.getByText("An exchange.").waitFor();
  await keys(page, "ArrowRight", "ArrowRight");
  await status(page, "White played 22-18. Black must capture.");
  await page.getByLabel("Game").fill("2");
  await keys(page, "Enter");
  await press(page, "9-13");
  await status(page, "Black played 9-13");
});

test("ricochet: the angle and the opening are dragged, and the box unfolds", async (t) => {
  const page = await open(t, at("/ricochet?angle=62&opening=0.2"));
  await press(page, "Unfold");
  await page.waitForURL(/unfolded=/);
  await page.getByRole("button", { name: "Unfold", exact: true }).waitFor();
  const box = page.locator("[data-takes]");
  for (const [from, to, url] of [[[0.6, 0.6], [0.2, 0.6], /angle=1\d\d/], [[0.6, 0.1], [0.8, 0.1], /opening=0\.[67]/]]) {
    await page.mouse.move(...(await spot(box, ...from)));
    await page.mouse.down();
    await page.mouse.move(...(await spot(box, ...to)), { steps: 3 });
    await page.mouse.up();
    await page.waitForURL(url);
  }
  await page.getByRole("slider", { name: "Angle" }).press("Home");
  await page.waitForURL(/angle=1&/);
  await assertAccessible(page);
});

test("pieces slide, unless less motion is asked for", async (t) => {
  for (const [reducedMotion, slides] of [["no-preference", 1], ["reduce", 0]]) {
    const page = await open(t, at("/checkers?moves=11-15&you=both"), { reducedMotion });
    await page.evaluate(() => {
      const { animate } = Element.prototype;
      window.slides = 0;
      Element.prototype.animate = function (...args) {
        window.slides++;
        return animate.apply(this, args);
      };
    });
    await press(page, "Back");
    await status(page, /^Black to move/);
    assert.equal(await page.evaluate(() => window.slides), slides);
  }
});

test("a stopped server is said so", async (t) => {
  const { child, address } = await serve();
  const page = await open(t, address);
  // The browser logs each request that fails.
  page.removeAllListeners("console");
  child.kill();
  await page.getByText("The server has stopped.").waitFor();
});

test("control: an x-ray goes on through the other king, in the count and in the sets", async (t) => {
  const page = await open(t, at("/control?width=5&height=1&pieces=Ra1,kc1&side=white"));
  await status(page, "1 square under");
  await page.getByText("X-ray", { exact: true }).click();
  await status(page, "3 squares under");
  await page.getByRole("heading", { name: "Rooks 4" }).waitFor();
  await page.waitForURL(/x-ray=on/);
});
