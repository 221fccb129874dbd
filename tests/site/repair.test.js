// The search for a repair, whose variants run in the tab's own sandbox.

import assert from "node:assert/strict";
import { test } from "node:test";

import { judge, openCoursePage, startSite } from "./harness.js";

const site = await startSite();

/** It steps up where it must step down. */
const MAGIC_PYTHON = `n = int(input())
square = [[0] * n for _ in range(n)]
row, column = 0, n // 2
for number in range(1, n * n + 1):
    square[row][column] = number
    if number % n == 0:
        row = (row - 1) % n
    else:
        row, column = (row - 1) % n, (column + 1) % n
for line in square:
    print(*line)
`;

/** It starts one side at 2, and counts it twice. */
const RECTANGLE_C = `#include "robot.h"
int main(void) {
    int width = 2, height = 1;
    while (canMove('E')) { moveRobot('E'); width++; }
    while (canMove('S')) { moveRobot('S'); width++; }
    display(width * height);
}
`;

test("a wrong program is repaired", async (t) => {
  const page = await openCoursePage(t, site);
  const repairOf = async (job) => {
    const { diagnosis } = await judge(page, job);
    assert.ok(diagnosis.causes[0]?.repair, JSON.stringify(diagnosis));
    return diagnosis.causes[0].repair;
  };

  await t.test("in Python", async () => {
    const { changes } = await repairOf({ name: "main.py", source: MAGIC_PYTHON, exercise: "magic-square" });
    assert.deepEqual(changes[0].new, ["        row = (row + 1) % n"]);
  });

  await t.test("in C, by two edits", async () => {
    const { edits } = await repairOf({ name: "main.c", source: RECTANGLE_C, exercise: "robot-rectangle" });
    assert.equal(edits, 2);
  });
});
