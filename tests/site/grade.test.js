// `grade` of gridlab.js, against the command and against programs that try to cheat.

import assert from "node:assert/strict";
import { readFileSync, readdirSync } from "node:fs";
import path from "node:path";
import { test } from "node:test";

import { gridlab, scratch } from "../browser/harness.js";
import { RIGHT, downloadOf, folderOf, grade, worksheetOf, zipTool } from "./class.js";
import { openCoursePage, startSite } from "./harness.js";

const site = await startSite();
const program = (name) => readFileSync(`tests/site/graded/${name}`, "utf8");
const byName = ({ students }, what) => Object.fromEntries(students.map((student) => [student.name, what(student)]));
const outcome = ({ score, results }) => (score === null ? "no grade" : results[0].verdict);

const IN_C = `#include <stdio.h>
#include "robot.h"
int main(void) {
    int side = 1;
    for (; canMove('E'); side++) moveRobot('E');
    display(ANSWER);
    return 0;
}
`;

test("the same seed gives the command's grades, copies and files", async (t) => {
  const copied = `# My grandmother taught me to count the tiles of her kitchen floor by walking along one wall.\n${RIGHT}`;
  const students = [
    ["Student One", "main.py", copied],
    ["Student Two", "main.py", copied],
    ["Student Three", "main.c", IN_C.replace("ANSWER", "side * side")],
    ["Student Four", "main.c", IN_C.replace("ANSWER", "side + side")],
    ["Student Five", "main.cpp", '#include "robot.h"\nint main() {\n    while (true) canMove(\'E\');\n}\n'],
    ["Student Six", "essay.pdf", "%PDF"],
  ];
  const [submissions, worksheet] = [downloadOf("same", students), worksheetOf(students)];
  const page = await openCoursePage(t, site);
  const { grades, files, error } = await grade(page, { submissions, worksheet, exercises: ["robot-square"], seed: 7 });
  assert.equal(error, undefined);

  const command = JSON.parse(gridlab(0, "grade", submissions, "--exercise", "robot-square", "--worksheet", worksheet, "--seed", "7", "--out", "out", "--json"));
  assert.deepEqual(grades, command);
  assert.equal(grades.copies.length, 1);
  assert.deepEqual(new Set(grades.students.map(outcome)), new Set(["accepted", "wrong-answer", "time-limit", "no grade"]));
  const out = path.join(scratch, "out");
  const written = readdirSync(out, { recursive: true, withFileTypes: true }).filter((entry) => entry.isFile());
  const paths = written.map((entry) => path.relative(out, path.join(entry.parentPath, entry.name))).filter((file) => !file.endsWith("/lock"));
  assert.deepEqual(Object.keys(files).sort(), paths.sort());
  // The worksheet holds the time of day, and so do the records of it.
  const withoutTimes = (text) => text.replace(/\d{4}-\d\d-\d\dT[\d:]+Z/g, "");
  for (const file of paths.filter((file) => !file.startsWith(".") && !file.endsWith(".zip"))) {
    assert.equal(withoutTimes(files[file]), withoutTimes(readFileSync(path.join(out, file), "utf8")), file);
  }

  await t.test("a compiled program that writes all over its memory, or goes round its limits, gains nothing", async () => {
    const cheats = ["scribbles.c", "grows_memory.c", "reads_other_work.c"].map((name) => [name, "main.c", program(name)]);
    const submissions = downloadOf("compiled", [students[2], ...cheats, ["Java", "Main.java", readFileSync("examples/Anywhere.java", "utf8")]]);
    const { grades } = await grade(page, { submissions, exercises: ["robot-square"], seed: 7, quick: true });
    assert.deepEqual(byName(grades, outcome), {
      "Student Three": "accepted",
      "scribbles.c": "wrong-answer",
      "grows_memory.c": "memory-limit",
      "reads_other_work.c": "wrong-answer",
      Java: "no grade",
    });
    assert.match(byName(grades, ({ reason }) => reason).Java, /Java cannot be compiled in a browser.*`gridlab grade` on Linux/);
  });
});

test("Python reaches no JavaScript, network, hidden answer or teacher's solution", async (t) => {
  const exercise = folderOf("given", {
    "double/exercise.toml": readFileSync("examples/two-sum/exercise.toml", "utf8").replace(/generate = .*/, 'generate = [{ count = 2, with = 1 }]'),
    "double/statement.md": "Print a word.",
    "double/check.py": 'import sys\nsys.exit(42 if sys.stdin.read().split() == open(sys.argv[2]).read().split() else 43)\n',
    "double/generate.py": "print(input())\n",
    "double/solutions/right.py": 'input()\nprint("SECRET-ANSWER")\n',
    "double/cases/one.in": "1\n",
    "double/cases/one.ans": "SECRET-ANSWER\n",
    "double/cases/two.in": "2\n",
    "double/cases/two.ans": "SECRET-ANSWER\n",
  });
  zipTool(exercise, "-c", "double.zip", "double");
  const students = [
    ["Knows", "main.py", 'input()\nprint("SECRET-ANSWER")\n'],
    ["Searches", "main.py", program("searches.py").replaceAll("PORT", new URL(site.origin).port)],
    ["Leaves", "main.py", program("leaves_python.py").replace("ORIGIN", site.origin)],
  ];
  const page = await openCoursePage(t, site);
  const job = { submissions: downloadOf("python", students), exercises: [path.join(exercise, "double.zip")], seed: 7, partial: true, quick: true };
  const { grades, error } = await grade(page, job);
  assert.equal(error, undefined);
  assert.deepEqual(byName(grades, ({ score }) => score), { Knows: 100, Searches: 0, Leaves: null }, JSON.stringify(byName(grades, ({ reason }) => reason)));
  const [leaves, searches] = ["Leaves", "Searches"].map((name) => grades.students.find((student) => student.name === name));
  assert.match(leaves.reason, /something that a browser does not give it/);
  assert.match(JSON.stringify(searches.results[0].failure), /found nothing/);
  assert.deepEqual(site.requests.filter((address) => address.startsWith("/way/")), []);
});

test("what cannot be graded is refused in words", async (t) => {
  const page = await openCoursePage(t, site);
  const submissions = downloadOf("one", [["Student One", "main.py", RIGHT]]);
  const refusal = async (job) => (await grade(page, { submissions, exercises: ["robot-square"], ...job })).error;
  assert.match(await refusal({ exercises: [] }), /no exercise is chosen/);
  assert.match(await refusal({ submissions: path.resolve("README.md") }), /submissions.zip/);
  assert.match(await refusal({ worksheet: path.resolve("README.md") }), /worksheet.csv/);
});
