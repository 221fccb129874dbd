// Grades a class on teach.html, beside `gridlab grade` of the same zip. The class is that of
// crates/gridlab/benches/grade.rs: of every forty programs, four are broken, one by an endless loop.

import { execFileSync } from "node:child_process";
import { mkdirSync, readFileSync, writeFileSync } from "node:fs";
import path from "node:path";

import { BINARY, median } from "./bench.js";

const SAMPLE_MS = 1000;
const TO_THE_CORNER = "while (w.canMove('S')) w.moveRobot('S');\n    while (w.canMove('W')) w.moveRobot('W');";
const CLIMBING = "int height = 1;\n    for (; w.canMove('E'); height++) {\n        w.moveRobot('E');\n        if (!w.canMove('N')) break;\n        w.moveRobot('N');\n    }";
const PLAIN = "int base = 1;\n    for (; w.canMove('E'); base++) w.moveRobot('E');\n    int height = (base + 1) / 2;";
const FAULTS = ["while (height > 0) {}", "height++;", "w.moveRobot('S');", "height = heigth;", "while (true) w.canMove('N');", "height++;", "w.moveRobot('S');", "height /= zero;"];

/** @param {number} index */
const program = (index) => `// Submission ${index}.
// moves: 4h - 4
#include <QApplication>
#include "maingamewindow.h"

int zero = 0;

int main(int argc, char *argv[]) {
    QApplication a(argc, argv);
    MainGameWindow w(Mode::PYRAMID_RANDOM);
    w.show();
    ${TO_THE_CORNER}
    ${index % 3 === 0 ? CLIMBING : PLAIN}
    ${index % 10 === 9 ? FAULTS[Math.floor(index / 10) % FAULTS.length] : ""}
    int rooms${index} = height * height;
    w.display("Total: " + QString::number(rooms${index}));
    return a.exec();
}
`;

/**
 * @param {string} folder
 * @param {number} students
 */
function writeClass(folder, students) {
  const names = Array.from({ length: students }, (_, index) => `Student ${index}_${index}_assignsubmission_file`);
  for (const [index, name] of names.entries()) {
    mkdirSync(path.join(folder, name));
    writeFileSync(path.join(folder, name, "main.cpp"), program(index));
  }
  execFileSync("python3", ["-m", "zipfile", "-c", "class.zip", ...names], { cwd: folder });
}

/** @param {() => unknown} work */
async function seconds(work) {
  const start = performance.now();
  await work();
  return (performance.now() - start) / 1000;
}

/**
 * @param {import("./bench.js").Bench} bench
 * @param {number} students
 */
export async function timeClass({ page, site, folder, tabMegabytes }, students) {
  writeClass(folder, students);
  const env = { ...process.env, GRIDLAB_CACHE: path.join(folder, "cache") };
  const command = ["grade", "class.zip", "--exercise", "robot-pyramid", "--seed", "1", "--out", "out"];
  const native = await seconds(() => execFileSync(BINARY, command, { cwd: folder, env }));

  await page.goto(`${site.url}teach.html`);
  await page.locator("#choose-files").setInputFiles(path.join(folder, "class.zip"));
  await page.locator("input[value=robot-pyramid]").check();
  await page.locator("#order summary").click();
  await page.locator("#seed").fill("1");
  const tasks = await page.evaluateHandle(() => {
    const longest = { ms: 0 };
    new PerformanceObserver((list) => (longest.ms = Math.max(longest.ms, ...list.getEntries().map(({ duration }) => duration)))).observe({ type: "longtask" });
    return longest;
  });
  /** @type {number[]} */
  const megabytes = [];
  const sampler = setInterval(async () => megabytes.push(await tabMegabytes()), SAMPLE_MS);
  const here = await seconds(async () => {
    await page.locator("#grade").click();
    await page.locator("#save").waitFor({ timeout: 0 });
  });
  clearInterval(sampler);

  const [table] = await Promise.all([page.waitForEvent("download"), page.getByRole("button", { name: "grades.csv" }).click()]);
  const scores = (/** @type {string} */ file) => readFileSync(file, "utf8").split("\n").map((row) => row.split(",", 3).join()).join();
  if (scores(await table.path()) !== scores(path.join(folder, "out/grades.csv"))) throw new Error("the scores differ from the command's");
  const quarter = Math.ceil(megabytes.length / 4);
  console.log(`${students} programs: the tab ${here.toFixed(1)} s; gridlab grade ${native.toFixed(1)} s; ${(here / native).toFixed(2)}x, target 2x`);
  console.log(
    `  memory ${median(megabytes.slice(quarter, 2 * quarter))} MB in the second quarter, ` +
      `${median(megabytes.slice(-quarter))} MB in the last, ${Math.max(...megabytes)} MB at most, target 1,500 MB`,
  );
  console.log(`  the page's longest task ${Math.round(await tasks.evaluate(({ ms }) => ms))} ms (0 if under 50)`);
}
