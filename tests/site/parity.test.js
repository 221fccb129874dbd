// The same program and seed get the same verdict, cases, cost, claim and score as from `gridlab run`.

import assert from "node:assert/strict";
import { execFile } from "node:child_process";
import { mkdtempSync, writeFileSync } from "node:fs";
import path from "node:path";
import { describe, test } from "node:test";
import { isDeepStrictEqual } from "node:util";

import { binary, env, scratch } from "../browser/harness.js";
import { judge, openCoursePage, startSite } from "./harness.js";
import { allPrograms } from "./programs.js";

/** Programs that ask a browser for what it has not got, by title or text. docs/browser.md lists the kinds. */
const DIFFERENT = [
  // These use processes, sockets and the computer's files.
  /^run::sandbox::/,
  // Global arrays that are too large for the compiler's memory.
  /static char big\[2000000000\]/,
  // A loop that takes memory and never uses it.
  /for \(;;\) new std::vector/,
];

const site = await startSite();
const only = new RegExp(process.env.PROGRAMS ?? "");
const isDifferent = ({ title, job }) => DIFFERENT.some((kind) => kind.test(title) || kind.test(job.source));
const programs = allPrograms().filter((program) => only.test(program.title) && !isDifferent(program));

async function judgeNatively(job) {
  const cwd = mkdtempSync(path.join(scratch, "job-"));
  writeFileSync(path.join(cwd, job.name), job.source);
  writeFileSync(path.join(cwd, "world.txt"), job.world ?? "");
  const flags = { exercise: job.exercise, seed: job.seed, case: job.case, world: job.world && "world.txt" };
  const given = Object.entries(flags).filter(([, value]) => value !== undefined);
  const args = ["run", "--json", "--quick", ...given.map(([flag, value]) => `--${flag}=${value}`), "--", job.name];
  const out = await new Promise((resolve) => execFile(binary, args, { cwd, env }, (_, out) => resolve(out)));
  return JSON.parse(out);
}

/** What must be the same. How many cases fit in a time limit is a matter of speed. */
function essence({ error, exercise, language, verdict, score, cases, cost, claim, groups, failure }) {
  const isSlow = (result) => result?.verdict === "time-limit";
  const ranOutOfTime = isSlow(failure) || groups?.some((group) => isSlow(group.failure));
  const tried = ranOutOfTime ? cases.total : { cases, first: failure?.case };
  return { error, exercise, language, verdict, score, tried, cost, claim };
}

/** The names of what differs. A line may be found in a browser and not on the computer. */
function differences(inBrowser, native) {
  const [got, expected] = [inBrowser, native].map(essence);
  const names = Object.keys(expected).filter((name) => !isDeepStrictEqual(got[name], expected[name]));
  const hasNoSureLine = ["time-limit", "output-limit"].includes(native.verdict) || /undefined reference/.test(native.failure?.message);
  const line = !hasNoSureLine && native.failure?.line;
  return line && inBrowser.failure?.line !== line ? [...names, "line"] : names;
}

// A page for each language, so that they work side by side.
describe("a browser judges as gridlab run does", { concurrency: 2 }, () => {
  for (const [language, isIts] of [
    ["C++", (name) => !/\.py/i.test(name)],
    ["Python", (name) => /\.py/i.test(name)],
  ]) {
    test(language, { concurrency: 1 }, async (t) => {
      const page = await openCoursePage(t, site);
      for (const { title, job, report } of programs.filter(({ job }) => isIts(job.name))) {
        await t.test(title, async () => {
          const [inBrowser, native] = await Promise.all([judge(page, { ...job, quick: true }), report ?? judgeNatively(job)]);
          const failures = `browser: ${JSON.stringify(inBrowser.failure ?? inBrowser.error)}\nnative: ${JSON.stringify(native.failure)}`;
          assert.deepEqual(differences(inBrowser, native), [], `${differences(inBrowser, native)}\n${failures}\n${job.source}`);
        });
      }
    });
  }
});
