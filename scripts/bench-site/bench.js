// What the site's benchmarks share. Memory is read on Linux only.

import { mkdtempSync, readFileSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import path from "node:path";

import { launch } from "../../tests/browser/launch.js";
import { serveSite } from "../../tests/site/server.js";

/** @typedef {Awaited<ReturnType<typeof openBench>>} Bench */

export const BINARY = path.resolve(process.env.GRIDLAB_BINARY ?? "target/release/gridlab");

/** @param {number[]} values */
export const median = (values) => values.toSorted((a, b) => a - b)[values.length >> 1];

/** Empty if the process has ended. @type {(process: number, file: string) => string} */
function about(process, file) {
  try {
    return readFileSync(`/proc/${process}/${file}`, "utf8");
  } catch {
    return "";
  }
}

/** A blank tab, the site and a scratch folder. */
export async function openBench() {
  const folder = mkdtempSync(path.join(tmpdir(), "gridlab-bench-"));
  const site = await serveSite({ extra: { "/index.html": '<link rel="icon" href="data:,">' } });
  const browser = await launch();
  const session = await browser.newBrowserCDPSession();
  const page = await browser.newPage();

  /** The megabytes of the processes that hold the tab and its frames, with shared pages shared out. */
  async function tabMegabytes() {
    const { processInfo } = await session.send("SystemInfo.getProcessInfo");
    const renderers = processInfo.filter(({ type }) => type === "renderer");
    // One of them draws the browser's own toolbar.
    const own = renderers.filter(({ id }) => !about(id, "cmdline").includes("--top-chrome-webui"));
    const sizes = own.map(({ id }) => Number(/^Pss: +(\d+)/m.exec(about(id, "smaps_rollup"))?.[1] ?? 0));
    return Math.round(sizes.reduce((sum, size) => sum + size, 0) / 1024);
  }

  async function close() {
    await browser.close();
    site.close();
    rmSync(folder, { recursive: true });
  }
  return { folder, site, page, tabMegabytes, close };
}
