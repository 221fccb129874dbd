// The site's benchmarks, in Chromium. docs/performance.md has the figures.
//
//   node scripts/bench-site.js [RUNS]          edit to verdict
//   node scripts/bench-site.js --class SIZE    grading a class
//   node scripts/bench-site.js --engines       the lecture's pages

import { parseArgs } from "node:util";

import { openBench } from "./bench-site/bench.js";
import { timeClass } from "./bench-site/class.js";
import { timeEdits } from "./bench-site/edits.js";
import { timeEngines } from "./bench-site/engines.js";

const { values, positionals } = parseArgs({ options: { class: { type: "string" }, engines: { type: "boolean" } }, allowPositionals: true });
const bench = await openBench();
try {
  if (values.engines) await timeEngines(bench);
  else if (values.class) await timeClass(bench, Number(values.class));
  else await timeEdits(bench, Number(positionals[0] ?? 200));
} finally {
  await bench.close();
}
