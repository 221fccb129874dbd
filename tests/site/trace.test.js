// Tracing and own inputs in a browser: through gridlab.js, and as a page's stepper reads them.

import assert from "node:assert/strict";
import { test } from "node:test";

import { judge, openCoursePage, startSite } from "./harness.js";

const site = await startSite();

const PROGRAMS = {
  "squares.py": "n = int(input())\nrows = []\nfor i in range(n):\n    rows.append(i * i)\nprint(*rows)\nprint(n // rows[0])\n",
  "squares.c": `#include <stdio.h>
int main(void) { int n; scanf("%d", &n); long rows[n];
    for (int i = 0; i < n; i++)
        rows[i] = i * i;
    printf("%ld %ld %ld\\n", rows[0], rows[1], rows[2]);
    return n / rows[0]; }`,
  "squares.cpp": `#include <iostream>
#include <vector>
int main() { int n; std::cin >> n; std::vector<int> rows; for (int i = 0; i < n; i++)
        rows.push_back(i * i);
    std::cout << rows[0] << " " << rows[1] << " " << rows[2] << "\\n";
    return n / rows[0]; }`,
};

test("each language is traced up to its crash", async (t) => {
  const page = await openCoursePage(t, site);
  for (const [name, source] of Object.entries(PROGRAMS)) {
    const { verdict, trace, error } = await judge(page, { name, source, input: "3", trace: true });
    assert.equal(verdict, "crash", `${name}: ${error}`);
    assert.deepEqual([trace.complete, trace.notes, trace.output], [true, [], "0 1 4\n"], name);
    const last = trace.steps[trace.wrong.step];
    assert.deepEqual([last.line, last.variables.n, last.variables.rows, last.printed], [6, "3", "[0, 1, 4]", 6], name);
  }
});

test("an own input has the right answer beside it, and a robot is traced", async (t) => {
  const page = await openCoursePage(t, site);
  const job = { name: "a.py", source: 'print("none")', exercise: "queens" };
  const known = await judge(page, { ...job, input: "3" });
  assert.deepEqual([known.verdict, known.exchange.expected], ["accepted", "none\n"]);
  const invalid = await judge(page, { ...job, input: "three" });
  assert.equal(invalid.verdict, "unchecked");
  assert.match(invalid.exchange.note, /not valid/);

  const source = 'from robot import *\nwhile True:\n    move_robot("E")\n';
  const { trace } = await judge(page, { name: "a.py", source, exercise: "robot-square", case: "2x2-a2", trace: true });
  assert.equal(trace.wrong.why, "bump");
  assert.deepEqual([trace.steps[trace.wrong.step].line, trace.steps[trace.wrong.step].acts], [3, 1]);
});
