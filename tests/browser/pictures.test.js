// A saved picture looks as it was shown, in a program that is no browser.

import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { readFileSync } from "node:fs";
import path from "node:path";
import { test } from "node:test";
import { pathToFileURL } from "node:url";

import { gridlab, open, scratch, write } from "./harness.js";
import { saved, serve } from "./served.js";

const { at } = await serve();
const read = (name) => readFileSync(path.join(scratch, name), "utf8");

/** The share of pixels in which librsvg's rendering of `svg` is unlike the browser's of `board`. */
async function difference(board, svg) {
  // At a size and place of whole pixels, the two can be laid over each other.
  await board.evaluate((element) => {
    const { width, height } = element.viewBox.baseVal;
    element.style.cssText = `position: fixed; inset: 0; z-index: 9; max-height: none; width: 400px; height: ${Math.round((400 * height) / width)}px`;
  });
  const shown = await board.screenshot();
  const rendered = execFileSync("rsvg-convert", ["--width", "400"], { input: svg });
  return board.evaluate(async (_, pngs) => {
    const [a, b] = await Promise.all(pngs.map(async (bytes) => {
      const context = new OffscreenCanvas(200, 200).getContext("2d");
      context.drawImage(await createImageBitmap(new Blob([new Uint8Array(bytes)])), 0, 0, 200, 200);
      return context.getImageData(2, 2, 196, 196).data;
    }));
    let unlike = 0;
    for (let at = 0; at < a.length; at += 4) unlike += [0, 1, 2].some((hue) => Math.abs(a[at + hue] - b[at + hue]) > 24);
    return unlike / (a.length / 4);
  }, [[...shown], [...rendered]]);
}

for (const colorScheme of ["light", "dark"]) {
  test(`Save SVG, in ${colorScheme}`, async (t) => {
    const page = await open(t, at("/"), { colorScheme });
    for (const address of ["/control", "/checkers?moves=11-15&you=both", "/robot?moves=E&family=square", "/ricochet", "/tictactoe?moves=b2,b3&you=both"]) {
      await page.goto(at(address));
      const svg = await saved(page, page.getByRole("button", { name: "Save SVG" }).first());
      assert.doesNotMatch(svg, /var\(/);
      const unlike = await difference(page.locator(".stage svg").first(), svg);
      assert.ok(unlike < 0.04, `${address}: ${unlike}`);
    }
  });
}

test("--svg has the colours of the page's light theme", async (t) => {
  const page = await open(t, at("/queens"));
  for (const command of [
    ["control", "1 1 Rook", "4 4 black Bishop"], ["checkers", "moves", "--fen", "B:WK15,23:B10"],
    ["tictactoe", "solve", "--position", "X.O/.../..."], ["ricochet", "--opening", "0.2", "--angle", "52"],
  ]) {
    gridlab(0, ...command, "--svg", "picture.svg");
    const svg = read("picture.svg");
    assert.doesNotMatch(svg, /style/);
    // In the page, its styles overrule the file's attributes.
    await page.evaluate((svg) => (document.body.innerHTML = svg), svg);
    const unlike = await difference(page.locator("svg"), svg);
    assert.ok(unlike < 0.04, `${command[0]}: ${unlike}`);
  }
});

test("of a long world, the part round the robot is shown", async (t) => {
  write("long.txt", `${"x".repeat(1014)}\n`.repeat(3));
  write("east.py", 'from robot import *\nwhile can_move("E"):\n    move_robot("E")\ndisplay(3042)\n');
  gridlab(0, "run", "east.py", "--exercise", "robot-rectangle", "--world", "long.txt", "--html", "long.html", "--svg", "long.svg");
  assert.match(read("long.svg"), /viewBox="998\.850 -0\.150 15\.300 3\.300"/);

  const page = await open(t, pathToFileURL(path.join(scratch, "long.html")).href, { reducedMotion: "reduce" });
  const stage = await page.locator(".stage").boundingBox();
  for (const step of ["0", "500", "1013"]) {
    await page.getByRole("slider").fill(step);
    const robot = await page.locator(".robot").boundingBox();
    assert.ok(robot.width > 15 && robot.x > stage.x && robot.x + robot.width < stage.x + stage.width, step);
  }
});
