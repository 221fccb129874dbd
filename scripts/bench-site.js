// Times edit to verdict in Chromium, beside `gridlab run` of the same edits, and watches the tab's
// memory. docs/performance.md has the command and the figures. Memory is read on Linux only.

import { spawnSync } from "node:child_process";
import { existsSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import path from "node:path";

import { launch } from "../tests/browser/launch.js";
import { serveSite } from "../tests/site/server.js";

const BINARY = path.resolve(process.env.GRIDLAB_BINARY ?? "target/release/gridlab");
const RUNS = Number(process.argv[2] ?? 50);
/** Every so many edits are also judged natively. */
const NATIVE_EVERY = 5;
const PROGRAMS = [
  { language: "C++", file: "examples/anywhere.cpp", edit: "int edit_N;", target: 2 },
  { language: "Python", file: "examples/anywhere.py", edit: "edit_N = 0", target: 1 },
];

const folder = mkdtempSync(path.join(tmpdir(), "gridlab-bench-"));
const site = await serveSite({ extra: { "/index.html": '<link rel="icon" href="data:,">' } });
const browser = await launch();
const session = await browser.newBrowserCDPSession();
const page = await browser.newPage();
await page.goto(site.origin);

/** The megabytes of the processes that hold the tab and its frame, with shared pages shared out. */
async function tabMegabytes() {
  const { processInfo } = await session.send("SystemInfo.getProcessInfo");
  const files = processInfo.filter(({ type }) => type === "renderer").map(({ id }) => `/proc/${id}/smaps_rollup`);
  const sizes = files.filter(existsSync).map((file) => Number(/^Pss: +(\d+)/m.exec(readFileSync(file, "utf8"))?.[1]));
  return Math.round(sizes.reduce((sum, size) => sum + size, 0) / 1024);
}

/** @param {() => Promise<{verdict: string, cases: {passed: number}}>} judge */
async function seconds(judge) {
  const start = performance.now();
  const { verdict, cases } = await judge();
  if (verdict !== "accepted" || cases.passed !== 3045) throw new Error(`the verdict is ${verdict}`);
  return (performance.now() - start) / 1000;
}

/** @param {{name: string, source: string}} job */
function inBrowser(job) {
  return seconds(() => page.evaluate(async ({ url, job }) => (await import(`${url}gridlab.js`)).judge({ ...job, replay: true }), { url: site.url, job }));
}

/** @param {{name: string, source: string}} job */
function natively({ name, source }) {
  writeFileSync(path.join(folder, name), source);
  const env = { ...process.env, GRIDLAB_CACHE: path.join(folder, "cache") };
  return seconds(async () => JSON.parse(spawnSync(BINARY, ["run", name, "--json"], { cwd: folder, env }).stdout.toString()));
}

/** @param {number[]} values */
const median = (values) => values.toSorted((a, b) => a - b)[values.length >> 1];

for (const { language, file, edit, target } of PROGRAMS) {
  const text = readFileSync(file, "utf8");
  /** @param {number} number */
  const edited = (number) => ({ name: path.basename(file), source: `${text}${edit.replace("N", String(number))}\n` });
  await natively(edited(0));
  const first = await inBrowser(edited(0));
  const times = [];
  const nativeTimes = [];
  const megabytes = [];
  for (let number = 1; number <= RUNS; number++) {
    times.push(await inBrowser(edited(number)));
    megabytes.push(await tabMegabytes());
    if (number % NATIVE_EVERY === 0) nativeTimes.push(await natively(edited(number)));
  }
  const [here, native] = [times, nativeTimes].map(median);
  const fifth = Math.ceil(RUNS / 5);
  console.log(`${language}: first run ${first.toFixed(1)} s, first edit ${times[0].toFixed(2)} s`);
  console.log(`  edit to verdict ${here.toFixed(2)} s; gridlab run ${native.toFixed(2)} s; ${(here / native).toFixed(2)}x, target ${target}x`);
  console.log(
    `  memory ${median(megabytes.slice(0, fifth))} MB in the first ${fifth} runs, ` +
      `${median(megabytes.slice(-fifth))} MB in the last, ${Math.max(...megabytes)} MB at most`,
  );
}

await browser.close();
site.close();
rmSync(folder, { recursive: true });
