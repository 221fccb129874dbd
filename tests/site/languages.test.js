// What a browser must do for each language, beyond the programs that the parity test has.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";

import { judge, openCoursePage, startSite } from "./harness.js";

const site = await startSite();

const SIDE = `#include "robot.h"
int side(void) {
    int n = 1;
    for (; canMove('E'); n++) moveRobot('E');
    return n;
}
`;

/** The report on robot-square, unless the job says otherwise. */
const judgeQuickly = (page, job) => judge(page, { exercise: "robot-square", quick: true, ...job });

test("C and C++", async (t) => {
  const page = await openCoursePage(t, site);

  await t.test("old-style C is built as C, and a size prints beside a long", async () => {
    for (const [name, language] of [["old_style.c", "c"], ["prints_a_size.cpp", "cpp"]]) {
      const report = await judge(page, { name, source: readFileSync(`tests/site/programs/${name}`, "utf8"), quick: true });
      assert.deepEqual([report.verdict, report.language], ["accepted", language], JSON.stringify(report.failure ?? report));
      assert.doesNotMatch(report.notes.join(), /32 bits/);
    }
  });

  await t.test("a crash in another file has that file's line", async () => {
    const source = '#include "robot.h"\nint side(void);\nint main(void) { int class = side(); display(class * class); }';
    const withSide = (text) => judgeQuickly(page, { name: "main.c", source, files: [{ name: "side.c", text }] });
    assert.equal((await withSide(SIDE)).verdict, "accepted");
    const { failure } = await withSide(SIDE.replace("moveRobot('E')", "*(int *)0 = n"));
    assert.deepEqual([failure.verdict, failure.file, failure.line], ["crash", "side.c", 4]);
  });

  await t.test("C that only a C++ compiler takes is built, and a compile error is C's", async () => {
    const main = "struct Square { int side; };\nint main() { Square a = {side()}; display(a.side * a.side); }";
    assert.equal((await judgeQuickly(page, { name: "a.c", source: SIDE + main })).verdict, "accepted");
    const { failure } = await judgeQuickly(page, { name: "a.c", source: "int new;\nint main(void) { return missing; }" });
    assert.deepEqual([failure.verdict, failure.line], ["compile-error", 2]);
  });
});

test("Python imports its own modules", async (t) => {
  const page = await openCoursePage(t, site);
  const files = [{ name: "solver.py", text: readFileSync("crates/judge/solutions/queens/staircase.py", "utf8") }];
  const report = await judgeQuickly(page, { name: "main.py", source: "import solver", files, exercise: "queens" });
  assert.equal(report.verdict, "accepted", JSON.stringify(report.failure ?? report));
});
