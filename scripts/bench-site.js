// The site's benchmarks, in Chromium. docs/performance.md has the figures.
//
//   node scripts/bench-site.js [RUNS]          edit to verdict
//   node scripts/bench-site.js --class SIZE    grading a class

import { parseArgs } from "node:util";

import { openBench } from "./bench-site/bench.js";
import { timeClass } from "./bench-site/class.js";
import { timeEdits } from "./bench-site/edits.js";

const { values, positionals } = parseArgs({ options: { class: { type: "string" } }, allowPositionals: true });
const bench = await openBench();
try {
  await (values.class ? timeClass(bench, Number(values.class)) : timeEdits(bench, Number(positionals[0] ?? 50)));
} finally {
  await bench.close();
}
