// What a page shows is what is in force, and no work is lost.

import assert from "node:assert/strict";
import { test } from "node:test";

import { open } from "./harness.js";
import { choose, drag, keys, press, saved, serve, status, upload } from "./served.js";

const { at } = await serve();
const checked = (page, name) => page.locator(`[name=${name}]:checked`).inputValue();
const isIdle = (page) => page.locator("body:not([data-busy])").waitFor();

async function leaveAndReturn(page) {
  await isIdle(page);
  await page.getByRole("link", { name: "gridlab", exact: true }).click();
  await page.waitForURL(at("/"));
  await page.goBack();
  await isIdle(page);
}

test("after Back, the chosen tool is shown and used, and Undo still works", async (t) => {
  const page = await open(t, at("/control?width=5&height=5&pieces="));
  await page.getByTitle("Bishop", { exact: true }).click();
  await choose(page, 0, 0);
  await leaveAndReturn(page);
  assert.equal(await checked(page, "tool"), "B");
  await choose(page, 1, 0);
  await page.waitForURL(/pieces=Ba1,Bb1$/);
  await keys(page, "Control+z", "Control+z");
  await page.waitForURL(/pieces=$/);

  await page.goto(at("/world?width=3&height=2"));
  await page.getByText("Start", { exact: true }).click();
  await choose(page, 1, 0);
  await leaveAndReturn(page);
  assert.equal(await checked(page, "tool"), "start");
  await choose(page, 2, 1);
  await status(page, "6 rooms, starting at c2");

  await page.goto(at("/checkers?you=both"));
  await page.getByRole("radiogroup", { name: "Shift" }).getByText("<< 5").click();
  await leaveAndReturn(page);
  assert.equal(await checked(page, "shift"), "5");
  await page.getByText("finds 9-14, 10-15, 11-16").waitFor();
});

for (const [address, field, size] of [
  ["/control?width=8&height=8&pieces=Ra1,bh8", "Width", "8"],
  ["/world?width=5&height=2&gaps=e1&above=d1&right=&start=e2", "Width", "5"],
  ["/queens?n=8&queens=a1,g5", "Size", "8"],
]) {
  test(`${address} loses nothing by being made smaller`, async (t) => {
    const page = await open(t, at(address));
    const resize = async (value) => {
      await page.getByLabel(field).fill(value);
      await keys(page, "Enter");
      await page.waitForURL(new RegExp(`\\?(width|n)=${value}&`));
    };
    await resize("3");
    await resize(size);
    assert.equal(page.url(), at(address));
    await press(page, "Undo");
    await page.waitForURL(/=3&/);
    assert.equal(await page.getByLabel(field).inputValue(), "3");
    await press(page, "Redo");
    await page.waitForURL(at(address));
  });
}

test("Undo takes back a move with its reply, also in a game from an address", async (t) => {
  const page = await open(t, at("/tictactoe?moves=b2,a1&you=x"));
  await choose(page, 2, 2);
  await page.waitForURL(/moves=b2,a1,c3,\w\d&/);
  const longest = page.url();
  await press(page, "Undo");
  await page.waitForURL(/moves=b2,a1&/);
  await press(page, "Undo");
  await page.waitForURL(/moves=&/);
  assert.ok(await page.getByRole("button", { name: "Undo" }).isDisabled());
  await keys(page, "Control+Shift+z", "Control+y");
  await page.waitForURL(longest);
});

test("a typo stays to be mended, and its message marks code", async (t) => {
  for (const [address, label, typo, mended, outcome] of [
    ["/control", "Position", "0 0 <b>Rok", "0 0 Rook", "20 squares"],
    ["/checkers?you=both", "FEN", "W:W<b>:B1", "W:W30:B1", "White to move"],
  ]) {
    const page = await open(t, at(address));
    await page.getByLabel(label).fill(typo);
    await press(page, "Set up");
    await page.locator("#problem code").first().waitFor();
    assert.doesNotMatch(await page.locator("#problem").textContent(), /`/);
    assert.equal(await page.locator("#problem b").count(), 0);
    assert.equal(await page.getByLabel(label).inputValue(), typo);
    await page.getByLabel(label).fill(mended);
    await press(page, "Set up");
    await status(page, outcome);
  }
});

test("a refused size gives way to the one in force", async (t) => {
  const page = await open(t, at("/queens?n=8"));
  await page.getByLabel("Size").fill("99");
  await keys(page, "Enter");
  await page.getByRole("alert").getByText("99").waitFor();
  assert.equal(await page.getByLabel("Size").inputValue(), "8");
});

test("a PDN game keeps its details, from opening to saving", async (t) => {
  const page = await open(t, at("/checkers"));
  const savePdn = () => saved(page, page.getByRole("button", { name: "Save PDN" }));
  await page.locator("[type=file]").focus();
  await upload(page, "club.pdn", '[Black "Zoë"][White "Ana"]\n1. 11-15 {Usual} 22-18 {Bold} 2. 15x22 1-0\n');
  await page.getByText("Zoë v Ana · 1-0").waitFor();
  await keys(page, "ArrowRight");
  await status(page, "Black played 11-15");

  await leaveAndReturn(page);
  await page.getByText("Zoë v Ana · 1-0").waitFor();
  assert.match(await savePdn(), /Black "Zoë".*Result "1-0".*11-15 \{Usual\} 1\.\.\. 22-18 \{Bold\}/s);

  await drag(page, [4, 2], [3, 3]);
  await page.getByText("You have changed its moves").waitFor();
  assert.match(await savePdn(), /Black "Zoë".*Result "\*".*\{Usual\} 1\.\.\. 23-18 \*/s);
  await press(page, "New game");
  await page.locator("#file").waitFor({ state: "hidden" });
  await keys(page, "Control+z", "Control+z");
  await page.getByText("Bold").waitFor();
});

test("Delete only ever removes, and Escape puts a piece down", async (t) => {
  for (const [address, after] of [
    ["/control?width=3&height=3&pieces=Ra1", /pieces=$/],
    ["/queens?n=4&queens=a1", /queens=$/],
    ["/world?width=2&height=2", /gaps=a1&/],
    ["/tictactoe?you=both", /tictactoe\?you=both$/],
  ]) {
    const page = await open(t, at(address));
    await page.getByRole("application").first().focus();
    await keys(page, "Delete", "Delete");
    await isIdle(page);
    await page.waitForURL(after);
  }
  for (const [address, square] of [["/control?pieces=Ra1", [0, 0]], ["/checkers", [2, 2]]]) {
    const page = await open(t, at(address));
    await choose(page, ...square);
    await status(page, "Choose where");
    await keys(page, "Escape");
    await page.locator(".status", { hasNotText: "Choose where" }).waitFor();
  }
});

test("a page with a slash at its end finds its files", async (t) => {
  const page = await open(t, at("/queens/?n=4"));
  await press(page, "Complete it");
  await status(page, "Solved");
});

test("what is saved or copied straight after typing has the last keys", async (t) => {
  const page = await open(t, at("/world?width=3&height=2"), { permissions: ["clipboard-read", "clipboard-write"] });
  await page.route("**/*", (route) => setTimeout(() => route.continue().catch(() => {}), 150));
  const retype = async (label, text) => {
    await page.getByLabel(label, { exact: true }).selectText();
    await page.keyboard.type(text);
  };
  const button = (name) => page.getByRole("button", { name });

  await retype("Width", "5");
  assert.equal(await saved(page, button("Save file")), await page.locator("#sheet pre").textContent());
  await status(page, "10 rooms");
  await retype("Width", "6");
  assert.match(await saved(page, button("Save SVG")), />f</);
  // A tap, which leaves the focus in the field.
  await retype("Width", "7");
  await button("Copy address").dispatchEvent("click");
  await page.locator("[data-copy].done").waitFor();
  assert.match(await page.evaluate(() => navigator.clipboard.readText()), /width=7/);

  await page.goto(at("/shape?sizes=3"));
  const download = button("Download the exercise");
  const stairs = await download.getAttribute("data-save-as");
  await retype("A room where", "true");
  const [square] = await Promise.all([page.waitForEvent("download"), download.click()]);
  assert.notEqual(square.suggestedFilename(), stairs);
  assert.equal(square.suggestedFilename(), await download.getAttribute("data-save-as"));
});
