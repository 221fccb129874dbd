// Times the engines behind the lecture's pages, beside `gridlab serve` answering the same requests.

import { spawn } from "node:child_process";
import { once } from "node:events";
import path from "node:path";
import { createInterface } from "node:readline";

import { BINARY } from "./bench.js";

const ROUNDS = 6;
const REQUESTS = [
  { what: "A checkers move, ten plies deep", name: "checkers", query: "act=reply&you=white&level=hard" },
  { what: "The least moves of a shape", name: "shape", query: "act=search&parameters=h,w&width=w&height=h&room=true&sizes=8" },
  { what: "Completing 32 queens", name: "queens", query: "act=complete&n=32&queens=a1,b3,c5,d2,e4,f9,g11,h13,i15,j6,k18,l24,m26,n30,o25,p31" },
  { what: "Solving tic-tac-toe", name: "tictactoe", query: "" },
];

/** The least milliseconds that `work` takes. @param {() => Promise<number>} work */
async function best(work) {
  let least = Infinity;
  for (let round = 0; round < ROUNDS; round++) least = Math.min(least, await work());
  return least;
}

/** @param {import("./bench.js").Bench} bench */
export async function timeEngines({ page, site, folder }) {
  const env = { ...process.env, GRIDLAB_CACHE: path.join(folder, "cache") };
  const server = spawn(BINARY, ["serve", "--no-open", "--port", "0", "--threads", "1"], { cwd: folder, env, stdio: ["ignore", "pipe", "ignore"] });
  const [address] = await once(createInterface(server.stdout), "line");
  // The page's own worker is asked again, on the port that the page has just used.
  await page.addInitScript(() => {
    const post = MessagePort.prototype.postMessage;
    MessagePort.prototype.postMessage = function (/** @type {any} */ message) {
      if (message?.name === "dispatch") Object.assign(globalThis, { lab: this });
      post.call(this, message);
    };
  });
  await page.goto(`${site.url}queens.html?n=4`);
  await page.waitForFunction(() => "lab" in globalThis);
  try {
    for (const { what, name, query } of REQUESTS) {
      const here = await best(() => page.evaluate(askLab, { op: "page", ask: "fragment", name, query, seed: 1 }));
      const native = await best(async () => {
        const start = performance.now();
        const answer = await (await fetch(new URL(`${name}?${query}`, address), { method: "POST" })).json();
        if (!answer.html) throw new Error(answer.problem);
        return performance.now() - start;
      });
      console.log(`${what}: the tab ${here.toFixed(1)} ms; gridlab serve ${native.toFixed(1)} ms; ${(here / native).toFixed(1)}x, target 2x`);
    }
  } finally {
    server.kill();
  }
}

/** Runs in the page, and gives the milliseconds until the answer. @param {object} request */
function askLab(request) {
  const { lab } = /** @type {any} */ (globalThis);
  const start = performance.now();
  return new Promise((resolve, reject) => {
    lab.addEventListener("message", (/** @type {MessageEvent} */ { data }) => {
      if (data.id !== start || "notice" in data) return;
      if (data.value?.html) resolve(performance.now() - start);
      else reject(new Error(JSON.stringify(data)));
    });
    lab.postMessage({ id: start, name: "dispatch", values: [request, new Uint8Array()] });
  });
}
