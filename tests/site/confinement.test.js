// A program that got out of its language would find itself in the worker of frame.js.

import assert from "node:assert/strict";
import { test } from "node:test";

import { Site } from "../../site/build/output.js";
import { openCoursePage, startSite } from "./harness.js";

/** Runs in a worker, and says which ways out are open. It asks only the test's own server. */
function tryWaysOut() {
  globalThis.onmessage = ({ ports: [port] }) => {
    port.onmessage = async ({ data: { id, values: [origin] } }) => {
      const settle = (request, success) => new Promise((resolve, reject) => Object.assign(request, { [success]: resolve, onerror: reject }));
      const ways = {
        fetch: () => fetch(`${origin}/way/fetch`, { mode: "no-cors" }),
        script: () => globalThis.importScripts(`${origin}/way/script.js`),
        module: () => import(`${origin}/way/module.js`),
        database: () => settle(indexedDB.open("work"), "onsuccess"),
        cache: () => caches.open("site"),
        files: () => navigator.storage.getDirectory(),
      };
      const open = [];
      for (const [name, way] of Object.entries(ways)) await (async () => way())().then(() => open.push(name), () => {});
      port.postMessage({ id, value: open });
    };
  };
}

const stdin = { contents: 'export * from "./calls.js"; export * from "./frame.js";', resolveDir: "site/judge" };
const workers = await new Site({}).bundle("", { entryPoints: [], stdin });
const site = await startSite({ extra: { "/workers.js": workers, "/way/fetch": "", "/way/script.js": "", "/way/module.js": "" } });

test("the sandbox reaches neither the network nor the page's storage", async (t) => {
  const page = await openCoursePage(t, site);
  // The browser logs each refusal, and Firefox does so as an error of the page.
  page.removeAllListeners("console");
  if (process.env.FIREFOX) page.removeAllListeners("pageerror");
  const waysOut = (isConfined) =>
    page.evaluate(async ({ script, isConfined }) => {
      const { Remote, startConfined } = await import("/workers.js");
      const remote = await (isConfined ? startConfined : Remote.start)(new Blob([script]));
      return remote.call("try", [location.origin]);
    }, { script: `(${tryWaysOut})()`, isConfined });

  assert.deepEqual(await waysOut(true), []);
  assert.deepEqual(site.requests.filter((address) => address.startsWith("/way/")), []);
  assert.deepEqual(await waysOut(false), ["fetch", "script", "module", "database", "cache", "files"]);
});
