// The Explore pages, with a worker in place of the server.

import assert from "node:assert/strict";
import { existsSync, readFileSync, readdirSync } from "node:fs";
import path from "node:path";
import { test } from "node:test";

import { Core } from "../../site/judge/core.js";
import { gridlab, open } from "../browser/harness.js";
import { startSite } from "./harness.js";
import { SITE } from "./server.js";

const site = await startSite();
const status = (page) => page.locator("#sheet .status");

test("checkers, whose evaluation has vector code of its own here, plays as on a computer", () => {
  const core = new Core(new WebAssembly.Module(readFileSync(path.join(SITE, "../site-cache/students.wasm"))));
  const play = (...args) => JSON.parse(gridlab(0, "checkers", "play", "--level", "hard", "--seed", "5", "--json", ...args)).games[0];
  let fen = "B:W21-32:B1-12";
  for (const you of Array.from({ length: 16 }, (_, ply) => (ply % 2 ? "black" : "white"))) {
    const game = play("--side", you, "--fen", fen);
    const query = `act=reply&level=hard&you=${you}&fen=${fen}`;
    const { html } = core.call({ op: "page", ask: "fragment", name: "checkers", query, seed: 5 }, new Uint8Array(), {});
    assert.equal(html.match(/moves=([\dx-]+)/)[1], game.moves[0], fen);
    fen = game.fen;
  }
});

test("every link of every page leads to a file of the site", () => {
  const pages = readdirSync(SITE).filter((file) => file.endsWith(".html"));
  assert.ok(pages.includes("index.html") && pages.includes("queens.html"));
  for (const page of pages) {
    for (const [, file] of readFileSync(path.join(SITE, page), "utf8").matchAll(/(?:href|src)="(?!data:)([^"#?]+)/g)) {
      assert.ok(!file.startsWith("/") && existsSync(path.join(SITE, file)), `${page}: ${file}`);
    }
  }
});

test("each sample of the front page opens its position", async (t) => {
  const page = await open(t, `${site.url}lecture.html`);
  for (const address of await page.locator(".example a").evaluateAll((links) => links.map(({ href }) => href))) {
    await page.goto(address);
    await status(page).waitFor();
    const shown = new URLSearchParams(await page.locator("#sheet").getAttribute("data-address"));
    const [[name, value]] = new URL(address).searchParams;
    assert.equal(shown.get(name), value, address);
  }
});

test("a position is searched in a worker, and its address brings it back", async (t) => {
  const page = await open(t, `${site.url}queens.html?n=6`);
  await page.locator("button[value=complete]").click();
  await page.waitForURL(/queens=/);
  await page.reload();
  await page.getByText("Solved: 6 queens").waitFor();
});

test("gridlab answers a move of checkers", async (t) => {
  const page = await open(t, `${site.url}checkers.html?moves=11-15&you=black`);
  await page.waitForURL(/moves=11-15(,|%2C)\d/, { timeout: 60_000 });
  assert.equal(await page.locator("#problem").textContent(), "");
});

test("a field that is wrong is named, and the page still works", async (t) => {
  const page = await open(t, `${site.url}queens.html?n=many`);
  await page.locator("#problem", { hasText: "many" }).waitFor();
  await page.locator("button[value=complete]").click();
  await page.getByText("Solved: 8 queens").waitFor();
});

test("the code steps, and leads to its exercise", async (t) => {
  const page = await open(t, `${site.url}checkers.html?line=1`);
  await page.getByRole("button", { name: "Next line" }).click();
  await page.locator(".code-lines [aria-current]", { hasText: "near = shift" }).waitFor();
  await page.getByRole("link", { name: "Write it yourself" }).click();
  await page.waitForURL(/exercise=checkers-moves/);
});

test("a long search shows its progress, and the page works after Stop", async (t) => {
  const page = await open(t, `${site.url}shape.html?width=3*n&height=3*n&room=x/n==1+or+y/n==1&sizes=8`);
  await page.locator("#work progress[value]").waitFor({ timeout: 60_000 });
  await page.getByRole("button", { name: "Stop" }).click();
  await page.getByText("The search is stopped.").waitFor({ timeout: 60_000 });
  assert.equal(await page.locator("#problem").textContent(), "");
});

test("a quiz's programs are in the editor's language", async (t) => {
  const page = await open(t, `${site.url}index.html?exercise=robot-square&lang=cpp`);
  const shown = page.locator("#quiz [data-language]:not([hidden])").first();
  await shown.filter({ hasText: "canMove('S')" }).waitFor({ state: "attached" });
  assert.equal(await shown.getAttribute("data-language"), "cpp");
});
