// Spanish on the site, and a pseudo-locale that finds text which no locale can reach.

import assert from "node:assert/strict";
import { execFileSync, spawnSync } from "node:child_process";
import { readdirSync } from "node:fs";
import path from "node:path";
import { after, test } from "node:test";

import { PHONE, assertFits, binary, env, open, scratch, write } from "../browser/harness.js";
import { downloadOf } from "./class.js";
import { startSite } from "./harness.js";
import { writePseudoLocale } from "./pseudo.js";
import { serveSite } from "./server.js";
import { RIGHT, isIdle, program, run, type } from "./student.js";

const site = await startSite();
const PSEUDO = path.join(scratch, "xa");
const LAPTOP = { viewport: { width: 1366, height: 768 } };
const WRONG = "from robot import *\nn = 0\nwhile can_move('E'):\n    move_robot('E')\n    n += 1\ndisplay(n * n)\n";
const PATIENT = { timeout: 180_000 };
writePseudoLocale(PSEUDO);

const isReady = (page) => page.waitForSelector("html:not(.loading, .translating)");
const language = (page) => page.getAttribute("html", "lang");
const downloadsLocale = () => site.requests.some((request) => request.includes("/locale-"));

test("the browser's language is followed, and only a locale that is used is downloaded", async (t) => {
  const english = await open(t, `${site.url}queens.html`, { locale: "fr-FR" });
  await isReady(english);
  assert.deepEqual([await language(english), downloadsLocale()], ["en", false]);

  const page = await open(t, `${site.url}queens.html?n=6`, { locale: "es-PR" });
  await page.getByRole("heading", { name: "6 reinas" }).waitFor();
  assert.deepEqual([await language(page), await page.title(), downloadsLocale()], ["es", "Reinas · gridlab", true]);
  await page.goto(`${site.url}queens.html?locale=tlh`);
  await page.getByRole("heading", { name: "8 queens" }).waitFor();
});

test("the switch loses neither what was just typed nor the place, and holds on the next page", async (t) => {
  const page = await open(t, `${site.url}index.html?exercise=robot-square&lang=python&locale=es`, LAPTOP);
  assert.match(await program(page), /Describe aquí tu método/);
  await type(page, RIGHT);
  await page.keyboard.type("# eñe");
  await page.selectOption("#locale", "en");
  await page.locator("#title", { hasText: "Count the rooms of a square" }).waitFor();
  assert.equal(await program(page), `${RIGHT}# eñe`);
  await page.goto(`${site.url}lecture.html`);
  await page.selectOption("#locale", "es");
  await page.getByRole("link", { name: "Reinas", exact: true }).click();
  await page.getByRole("heading", { name: "8 reinas" }).waitFor();
});

/** Names that are the same in every locale. */
const NAMES = new Set(["gridlab", "python", "java", "rust", "english", "español"]);

/** The words of `text` that are in English letters, and are neither names nor `given`. */
function englishIn(text, given = "") {
  const known = new Set(given.toLowerCase().match(/[a-z]+/g));
  const words = text.split(/\s+/).filter((word) => !/[-_./=<]\S/.test(word)).join(" ").match(/\p{L}+/gu) ?? [];
  const isEnglish = (word) => /^[a-z]{3,}$/i.test(word) && !NAMES.has(word.toLowerCase()) && !known.has(word.toLowerCase());
  return [...new Set(words.filter(isEnglish))];
}

/** All that a page shows or says aloud, but for code. */
function textOf(page) {
  return page.evaluate(() => {
    const body = document.body.cloneNode(true);
    for (const code of body.querySelectorAll("script, style, noscript, pre, code, kbd, .cm-editor, .lines, [translate=no]")) code.remove();
    const texts = [document.title];
    for (const element of body.querySelectorAll("*")) {
      texts.push(...["aria-label", "aria-roledescription", "aria-valuetext", "title", "alt", "placeholder"].map((name) => element.getAttribute(name)));
      texts.push(...[...element.childNodes].filter((node) => node.nodeType === Node.TEXT_NODE).map((node) => node.data));
    }
    return texts.join("\n");
  });
}

/** The labels that are cut off, or that stick out of the screen. */
function brokenLabels(page) {
  return page.evaluate(() => {
    const canScroll = (element) => element && (/auto|scroll/.test(getComputedStyle(element).overflowX) || canScroll(element.parentElement));
    const isBroken = (element) => {
      const { width, right } = element.getBoundingClientRect();
      const isCut = element.clientWidth > 0 && element.scrollWidth > element.clientWidth + 1;
      return width > 1 && element.checkVisibility() && (isCut || (right > innerWidth + 1 && !canScroll(element)));
    };
    return [...document.querySelectorAll("button, a, label, summary, h1, h2, h3")].filter(isBroken).map((element) => element.outerHTML.slice(0, 120));
  });
}

async function assertTranslated(page, given) {
  const sizes = [LAPTOP.viewport, PHONE.viewport];
  const faults = englishIn(await textOf(page), given);
  for (const size of sizes) {
    await page.setViewportSize(size);
    faults.push(...(await brokenLabels(page)));
    if (faults.length === 0) await assertFits(page);
  }
  await page.setViewportSize(sizes[0]);
  assert.deepEqual(faults, []);
}

test("in a pseudo-locale, the site has no English and nothing is cut off", async (t) => {
  const root = path.join(scratch, "site");
  execFileSync(process.execPath, ["site/build/site.js", "--locale", PSEUDO, "--out", root]);
  const made = await serveSite({ root });
  after(made.close);
  const page = await open(t, `${made.url}lecture.html?locale=xa`, LAPTOP);

  for (const name of readdirSync(root).filter((file) => file.endsWith(".html"))) {
    await t.test(name, async () => {
      await page.goto(made.url + name);
      await isReady(page);
      await assertTranslated(page, "queens ricochet tictactoe");
    });
  }

  await t.test("an exercise, its report and its steps", async () => {
    await page.goto(`${made.url}index.html?exercise=robot-square&lang=python`);
    await type(page, WRONG);
    await run(page);
    await page.keyboard.press("Control+Shift+Enter");
    await isIdle(page);
    await assertTranslated(page, WRONG);
  });

  await t.test("a graded class", async () => {
    await page.goto(`${made.url}teach.html`);
    await page.locator("#choose-files").setInputFiles([downloadOf("class", [["Student One", "main.py", WRONG]])]);
    await page.locator("input[value=robot-square]").check();
    await page.locator("form button.primary").first().click();
    await page.locator("a[href*=review]").first().waitFor(PATIENT);
    await assertTranslated(page, `${WRONG} Student One`);
    await page.locator("a[href*=review]").first().click();
    await page.getByText("Student One").first().waitFor({ state: "attached" });
    await assertTranslated(page, `${WRONG} Student One`);

    await page.goto(`${made.url}teach.html?file=index.html`);
    const overview = await (await page.waitForSelector("iframe[srcdoc]")).contentFrame();
    await overview.getByText("Student One").first().waitFor({ state: "attached" });
    assert.deepEqual(englishIn(await textOf(overview), `${WRONG} Student One`), []);
  });
});

test("in a pseudo-locale, the commands have no English", () => {
  write("wrong.py", WRONG);
  write("right.py", RIGHT);
  write("queens.py", "n = int(input())\nprint(*range(n))\n");
  const commands = [
    "list", "hint queens", "hint nothing", "run wrong.py --sed", "run missing.py", "magic 4",
    "run wrong.py -e robot-square --show repair --trace", "run right.py -e robot-square", "run queens.py -e queens",
    "queens compare 6", "queens count 6", "tictactoe solve --all --explain", "checkers moves --explain", "checkers best --depth 3",
    "ricochet --opening 0.2 --angle 50", "control a1 --size 0", "exercise new stairs", "exercise least robot-square", "course new unit", "course check unit",
  ];
  const faults = commands.flatMap((command) => {
    const ran = spawnSync(binary, ["--locale", PSEUDO, ...command.split(" ")], { cwd: scratch, env, encoding: "utf8" });
    const names = "run hint explain new check exercise course cause repair queens ricochet tictactoe cpp range input int print";
    return englishIn(ran.stdout + ran.stderr, `${command} ${names} ${WRONG} ${RIGHT}`).map((word) => `${command}: ${word}`);
  });
  assert.deepEqual(faults, []);
});
