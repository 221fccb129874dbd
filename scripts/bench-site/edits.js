// Times edit to verdict, beside `gridlab run` of the same edits.

import { spawnSync } from "node:child_process";
import { readFileSync, writeFileSync } from "node:fs";
import path from "node:path";

import { BINARY, median } from "./bench.js";

/** Every so many edits are also judged natively. */
const NATIVE_EVERY = 5;
const PROGRAMS = [
  { language: "C++", file: "examples/anywhere.cpp", edit: "int edit_N;", target: 1.3 },
  { language: "Python", file: "examples/anywhere.py", edit: "edit_N = 0", target: 1.3 },
];

/** @param {() => Promise<{verdict: string, cases: {passed: number}}>} judge */
async function seconds(judge) {
  const start = performance.now();
  const { verdict, cases } = await judge();
  if (verdict !== "accepted" || cases.passed !== 3045) throw new Error(`the verdict is ${verdict}`);
  return (performance.now() - start) / 1000;
}

/**
 * @param {import("./bench.js").Bench} bench
 * @param {number} runs
 */
export async function timeEdits({ page, site, folder, tabMegabytes }, runs) {
  /** @param {{name: string, source: string}} job */
  function inBrowser(job) {
    return seconds(() => page.evaluate(async ({ url, job }) => (await import(`${url}gridlab.js`)).judge(job), { url: site.url, job }));
  }

  /** @param {{name: string, source: string}} job */
  function natively({ name, source }) {
    writeFileSync(path.join(folder, name), source);
    const env = { ...process.env, GRIDLAB_CACHE: path.join(folder, "cache") };
    return seconds(async () => JSON.parse(spawnSync(BINARY, ["run", name, "--json"], { cwd: folder, env }).stdout.toString()));
  }

  for (const { language, file, edit, target } of PROGRAMS) {
    // Each language has the tab to itself.
    await page.goto(site.origin);
    const text = readFileSync(file, "utf8");
    /** @param {number} number */
    const edited = (number) => ({ name: path.basename(file), source: `${text}${edit.replace("N", String(number))}\n` });
    await natively(edited(0));
    const first = await inBrowser(edited(0));
    const times = [];
    const nativeTimes = [];
    const megabytes = [];
    for (let number = 1; number <= runs; number++) {
      times.push(await inBrowser(edited(number)));
      megabytes.push(await tabMegabytes());
      if (number % NATIVE_EVERY === 0) nativeTimes.push(await natively(edited(number)));
    }
    const [here, native] = [times, nativeTimes].map(median);
    const fifth = Math.ceil(runs / 5);
    console.log(`${language}: first run ${first.toFixed(1)} s, first edit ${times[0].toFixed(2)} s`);
    console.log(`  edit to verdict ${here.toFixed(2)} s; gridlab run ${native.toFixed(2)} s; ${(here / native).toFixed(2)}x, target ${target}x`);
    console.log(
      `  memory ${median(megabytes.slice(0, fifth))} MB in the first ${fifth} runs, ` +
        `${median(megabytes.slice(-fifth))} MB in the last, ${Math.max(...megabytes)} MB at most`,
    );
  }
}
