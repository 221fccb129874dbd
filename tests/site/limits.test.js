// What a program cannot do to the tab.

import assert from "node:assert/strict";
import { test } from "node:test";

import { judge, openCoursePage, startSite } from "./harness.js";

const site = await startSite();

const python = (body) => ({ name: "main.py", source: `from robot import *\n${body}\n`, exercise: "robot-square" });
const cpp = (body) => ({ name: "main.cpp", source: `#include "robot.h"\n${body}\n`, exercise: "robot-square" });
const RIGHT = python("n = 1\nwhile can_move('E'): move_robot('E'); n += 1\ndisplay(n * n)");
const LATE_HANG = `import itertools
w = h = 1
while can_move("E"): move_robot("E"); w += 1
while can_move("S"): move_robot("S"); h += 1
if w == h == 7: sum(itertools.repeat(0))
display(w * h)`;

test("Python is kept within its limits", async (t) => {
  const page = await openCoursePage(t, site);

  await t.test("an endless loop has its line, its moves and a note", async () => {
    const report = await judge(page, python("move_robot('E')\nwhile True: pass"));
    assert.deepEqual([report.verdict, report.failure.line], ["time-limit", 3]);
    assert.match(report.notes.join(), /only estimate processor time/);
  });

  await t.test("recursion that the browser cannot hold is a crash with a note", async () => {
    const source = "import functools\n@functools.cache\ndef f(n): return n and f(n - 1)\nf(20_000)";
    const report = await judge(page, python(source));
    assert.equal(report.verdict, "crash");
    assert.match(report.notes.join(), /calls go only/);
    assert.equal((await judge(page, RIGHT)).verdict, "accepted");
  });

  await t.test("changes to a wrong program are tried, to find its repair", async () => {
    const report = await judge(page, python("n = 0\nwhile can_move('E'):\n    move_robot('E')\n    n += 1\ndisplay(n * n)"));
    assert.ok(report.diagnosis.causes.some((cause) => cause.repair), JSON.stringify(report.diagnosis));
  });

  await t.test("a program writes no file, and sees nothing of JavaScript", async () => {
    assert.match((await judge(page, python("open('mine', 'w')"))).failure.message, /PermissionError/);
    assert.match((await judge(page, python("from js import fetch"))).failure.message, /ImportError/);
  });

  await t.test("a run reports its progress, and can be stopped", async () => {
    const { stages, error } = await page.evaluate(async (job) => {
      const stopper = new AbortController();
      const stages = new Set();
      const onProgress = ({ stage, done, total }) => {
        stages.add(stage);
        if (stage === "running" && done > 0 && done < total) stopper.abort();
      };
      const error = await globalThis.gridlab.judge({ ...job, onProgress, signal: stopper.signal }).catch((error) => error.name);
      return { stages: [...stages], error };
    }, python("for i in range(3_000_000): pass"));
    assert.deepEqual([stages, error], [["starting", "compiling", "running"], "AbortError"]);
  });

  await t.test("a case that is stuck in a builtin is ended on its line", async () => {
    const report = await judge(page, { ...python(LATE_HANG), exercise: "robot-rectangle", quick: true });
    assert.deepEqual([report.verdict, report.failure.case, report.failure.line], ["time-limit", "7x7-a7", 6]);
    assert.equal(report.cases.passed, report.cases.run - 1);
  });
});

test("C++ is kept within its limits", async (t) => {
  const page = await openCoursePage(t, site);

  await t.test("recursion without a loop is ended on its line", async () => {
    const report = await judge(page, cpp("int f(int n) { return n ? f(n - 1) + f(n - canMove('E')) : canMove('S'); }\nint main() { display(f(99)); }"));
    assert.deepEqual([report.verdict, report.failure.line], ["time-limit", 2]);
  });

  await t.test("the judge outlives a stack that overflows during a move", async () => {
    const source = "void go() { display(\"deeper\"); go(); canMove('E'); }\nint main() { go(); }";
    const report = await judge(page, cpp(source));
    assert.deepEqual([report.verdict, report.cases.run], ["crash", 13]);
    assert.match(report.notes.join(), /calls go only/);
  });

  await t.test("a device that compiles too slowly gives no verdict", async () => {
    await page.evaluate(() => {
      const { setInterval } = globalThis;
      globalThis.setInterval = (beat) => {
        globalThis.setInterval = setInterval;
        return setInterval(() => Array.from({ length: 1000 }, beat));
      };
    });
    const { verdict, error } = await judge(page, cpp("int main() { display(1); }"));
    assert.equal(verdict, undefined);
    assert.match(error, /gridlab could not finish compiling.*not judged/);
  });

  await t.test("a long that stays narrow gets a note", async () => {
    const report = await judge(page, cpp("void f(long) {}\nvoid f(long long) {}\nint main() {}"));
    assert.match(report.notes.join(), /`long` has 32 bits/);
  });
});
