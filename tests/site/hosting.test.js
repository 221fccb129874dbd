// The site's files, and gridlab.js as a course page meets it.

import assert from "node:assert/strict";
import { readFileSync, readdirSync } from "node:fs";
import path from "node:path";
import { test } from "node:test";
import { gzipSync } from "node:zlib";

import { gridlab, scratch } from "../browser/harness.js";
import { judge, openCoursePage, startSite } from "./harness.js";
import { SITE } from "./server.js";
import { openExercise, run, type } from "./student.js";

const source = readFileSync("crates/judge/solutions/robot-square/side.py", "utf8");
const RIGHT = { name: "main.py", source, exercise: "robot-square" };

const headers = (name) => (name.endsWith(".gz") ? { "content-encoding": "gzip" } : {});
const site = await startSite({ headers });

test("the licences cover the toolchains and the crates", () => {
  const licences = readFileSync(path.join(SITE, "licences.txt"), "utf8");
  for (const words of ["LLVM Exceptions", "Mozilla Public License", "PYTHON SOFTWARE FOUNDATION", "musl", "serde", "nanotar", "tree-sitter-cpp", "Unicode, Inc"]) {
    assert.ok(licences.includes(words), words);
  }
});

test("the first page stays under 3.5 MB", () => {
  const isFirst = (name) => /^(core|lab-worker|exercises|site)-/.test(name);
  const files = readdirSync(path.join(SITE, "assets")).filter(isFirst).map((name) => `assets/${name}`);
  const sizes = ["index.html", ...files].map((file) => readFileSync(path.join(SITE, file)).length);
  assert.equal(sizes.length, 5);
  assert.ok(sizes.reduce((sum, size) => sum + size) < 3_500_000, String(sizes));
});

test("the first C++ verdict needs under 15 MB, which come while the student reads", async (t) => {
  const own = await startSite();
  const page = await openExercise(t, own, "robot-square&lang=cpp", { savesData: false });
  while (!own.requests.some((address) => address.includes("/llvm-"))) await page.waitForTimeout(50);
  await type(page, readFileSync("examples/anywhere.cpp", "utf8").replace("RECT_RANDOM", "SQUARE_TOP_LEFT"));
  assert.match(await run(page), /^Accepted/);
  const fetched = new Set(own.requests.map((address) => path.basename(address)).filter((name) => /llvm|^(cpp|compiler|sandbox)-/.test(name)));
  const bytes = [...fetched].reduce((sum, name) => sum + readFileSync(path.join(SITE, "assets", name)).length, 0);
  assert.ok(bytes < 15e6 && ![...fetched].some((name) => name.startsWith("rare")), `${bytes} in ${[...fetched]}`);

  // Few programs have assembly, so its reader is in the second download.
  await type(page, '#include "robot.h"\nasm(".globl nothing\\n.section .data.x,\\"\\",@\\nnothing: .int32 0\\n.size nothing, 4");\nint main() { display(0); }');
  assert.match(await run(page), /^Wrong answer/);
  assert.ok(own.requests.some((address) => address.includes("/rare-llvm-")));
});

test("gridlab.js on a host that unpacks gzip", async (t) => {
  const page = await openCoursePage(t, site);

  await t.test("what it cannot judge is refused in words, before any toolchain is fetched", async () => {
    for (const [job, words] of [
      [{ ...RIGHT, name: "Main.java" }, /Java cannot be compiled in a browser.*install gridlab/],
      [{ ...RIGHT, name: "main.rs" }, /Rust cannot be compiled in a browser.*install gridlab/],
      [{ ...RIGHT, exercise: "robot-sqare" }, /robot-square/],
      [{ ...RIGHT, exercise: undefined, source: "print(1)" }, /cannot tell which exercise/],
      [{ ...RIGHT, source: "#".repeat(2 << 20) }, /more than 1 MB/],
      [{ ...RIGHT, seed: -1 }, /-1/],
    ]) {
      const { error, help } = await judge(page, job);
      assert.match(`${error}: ${help}`, words);
    }
    assert.deepEqual(site.requests.filter((address) => /llvm|python/.test(address)), []);
  });

  await t.test("a download that is not whole is an error, and is tried again", async () => {
    const name = readdirSync(path.join(SITE, "assets")).find((file) => file.startsWith("python-library"));
    const address = new URL(`assets/${name}`, site.url).pathname;
    site.extra[address] = gzipSync("Please log in");
    assert.match((await judge(page, RIGHT)).error, /cannot download python-library/);
    delete site.extra[address];
    assert.equal((await judge(page, RIGHT)).score, 100);
    assert.deepEqual(site.requests.filter((address) => /llvm/.test(address)), []);
  });

  await t.test("a file as Windows saves it, and two jobs at once", async () => {
    const saved = { ...RIGHT, source: `\ufeff${source.replaceAll("\n", "\r\n")}`, seed: 7 };
    const reports = await Promise.all([judge(page, saved), judge(page, { ...RIGHT, source: "print(1)" })]);
    assert.deepEqual(reports.map(({ verdict, seed }) => [verdict, seed]), [["accepted", 7], ["no-answer", 1]]);
  });

  await t.test("a packed exercise is named by its address from the page", async () => {
    gridlab(0, "exercise", "pack", "robot-square", "--out", "week5.zip");
    site.extra["/elsewhere/week5.zip"] = readFileSync(path.join(scratch, "week5.zip"));
    assert.equal((await judge(page, { ...RIGHT, exercise: "week5.zip" })).score, 100);
  });
});
