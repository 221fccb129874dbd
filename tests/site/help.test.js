// The verdict comes first, and the help one step at a time. C's undefined behaviour is named as on a computer.

import assert from "node:assert/strict";
import { test } from "node:test";

import { assertAccessible } from "../browser/harness.js";
import { judge, openCoursePage, startSite } from "./harness.js";
import { openExercise, run, type } from "./student.js";

const site = await startSite();

const FROM_ZERO = "from robot import *\nn = 0\nwhile can_move('E'):\n    move_robot('E')\n    n += 1\ndisplay(n * n)\n";

test("the editor marks the cause only once its step is open", async (t) => {
  const page = await openExercise(t, site, "robot-square&lang=python");
  await type(page, FROM_ZERO);
  assert.match(await run(page), /Wrong answer/);
  const marks = page.locator(".cm-lintRange");
  assert.deepEqual([await marks.count(), await page.locator(".cause").first().isVisible()], [0, false]);

  await page.getByText("Show where the mistake is").click();
  await marks.first().waitFor();
  assert.equal(await page.locator("pre.repair").isVisible(), false);
  await page.getByText("Show a change that works").press("Enter");
  assert.match(await page.locator("pre.repair").innerText(), /\+ n = 1/);
  await assertAccessible(page);
});

test("gridlab.js gives the verdict first, and no more help than is allowed", async (t) => {
  const page = await openCoursePage(t, site);
  const causes = await page.evaluate(async (job) => {
    const reports = [];
    reports.push(await globalThis.gridlab.judge({ ...job, onVerdict: (report) => reports.push(report) }));
    return reports.map((report) => report.diagnosis.causes.map(({ line, repair }) => [line, repair]));
  }, { name: "main.py", source: FROM_ZERO, exercise: "robot-square", help: "cause" });
  assert.deepEqual(causes, [[], [[2, null]]]);
});

test("C's mistakes are named, also where a stack trace has no offsets", async (t) => {
  const page = await openCoursePage(t, site);
  const report = (lines) => {
    const source = `#include <stdio.h>\n#include <stdlib.h>\nint main() { int n; scanf("%d", &n);\n${lines}\n}\n`;
    return judge(page, { name: "main.c", source, exercise: "queens", case: "4" });
  };
  for (const [lines, rule, words] of [
    ['int sum;\nif (n > 9) sum = 0;\nprintf("%d", sum);', "uninitialized-variable", /sum is uninitialized: line 6/],
    ['struct { int x, y; } at; at.x = n;\nprintf("%d", at.y);', "uninitialized-variable", /`at.y` is uninitialized: line 5/],
    ['int rows[4] = {0}; printf("%d", rows[n]);', "index-out-of-range", /is 4 here, but `rows` has 4/],
    ['printf("%d", n * 1000000000);', "number-out-of-range", /does not fit/],
  ]) {
    const [cause] = (await report(lines)).diagnosis.causes;
    assert.deepEqual([cause.rule, cause.line], [rule, 4]);
    assert.match(cause.message, words);
  }

  // The sandbox's worker then sees what it would in WebKit.
  const blind = (worker) => worker.evaluate(() => Error.stackTraceLimit === 32 && Boolean(Object.assign(Error, { stackTraceLimit: 0 })));
  assert.ok((await Promise.all(page.workers().map(blind))).includes(true));
  for (const [lines, verdict] of [
    ['puts("a");\n*(int *) -n = 1;\nputs("b");', "crash"],
    ['puts("a");\nprintf("%d", 1 / (n - 4));', "crash"],
    ['puts("a");\nwhile (n) n = abs(n);', "time-limit"],
  ]) {
    const { failure } = await report(lines);
    assert.deepEqual([failure.verdict, failure.line], [verdict, 5], lines);
  }
});
