// The offline copy, on hosts that fail, ask for a login, or move the site.

import assert from "node:assert/strict";
import { readFileSync, readdirSync } from "node:fs";
import path from "node:path";
import { test } from "node:test";

import { gridlab, open, scratch } from "../browser/harness.js";
import { startSite } from "./harness.js";
import { SITE } from "./server.js";
import { RIGHT, isKeptOffline, openExercise, program, run, type } from "./student.js";

const LOGIN = "<!doctype html><link rel=icon href=data:,><h1>Log in</h1>";
const HTML = { "content-type": "text/html" };
const assetOf = (start) => readdirSync(path.join(SITE, "assets")).find((file) => file.startsWith(start));

/** Every cache's name, and the address and first characters of all that it holds. */
function cached(page) {
  return page.evaluate(async () => {
    const found = [];
    for (const name of await caches.keys()) {
      const cache = await caches.open(name);
      for (const key of await cache.keys()) {
        const blob = await (await cache.match(key))?.blob();
        found.push({ name, url: key.url, start: await blob?.slice(0, 100).text() });
      }
    }
    return found;
  });
}

/** Waits until the page's worker has done what a visit makes it do. */
function settle(page) {
  return page.evaluate(async () => {
    const { port1, port2 } = new MessageChannel();
    (await navigator.serviceWorker.ready).active.postMessage({ fetched: [], others: [] }, [port2]);
    await new Promise((resolve) => (port1.onmessage = resolve));
  });
}

test("after a first visit the site works with its host gone, and through a new release", async (t) => {
  const own = await startSite();
  const page = await openExercise(t, own);
  await type(page, RIGHT);
  await run(page);
  await isKeptOffline(page);

  const folder = new URL(own.url).pathname;
  const built = (name) => readFileSync(path.join(SITE, name), "utf8");
  own.extra[`${folder}index.html`] = built("index.html").replace("<main ", "<main data-release=2 ");
  own.extra[`${folder}service-worker.js`] = `${built("service-worker.js")}// 2`;
  await page.evaluate(async () => {
    const taken = new Promise((resolve) => (navigator.serviceWorker.oncontrollerchange = resolve));
    await (await navigator.serviceWorker.ready).update();
    await taken;
  });

  own.close();
  page.removeAllListeners("console");
  await page.reload();
  assert.equal(await page.locator("main").getAttribute("data-release"), "2");
  assert.equal(await program(page), RIGHT);
  assert.equal(await run(page), "Accepted, 100 of 100");
  await page.goto(`${own.url}queens.html?n=4&queens=a2,b4,c1,d3`);
  await page.getByText("Solved: 4 queens").waitFor();
});

test("a login page is never kept, and a failing host gives way to the copy", async (t) => {
  const site = await startSite();
  gridlab(0, "exercise", "pack", "robot-square", "--out", "week5.zip");
  site.extra[new URL("week5.zip", site.url).pathname] = readFileSync(path.join(scratch, "week5.zip"));
  const page = await openExercise(t, site, "week5.zip");
  page.removeAllListeners("console");
  await isKeptOffline(page);
  while (!(await cached(page)).some(({ url }) => url.endsWith("week5.zip"))) await settle(page);
  await type(page, RIGHT);
  const address = page.url();

  const showLogin = (_, response) => response.writeHead(200, HTML).end(LOGIN);
  const redirect = (name, response) => (name === "/login" ? showLogin(name, response) : response.writeHead(303, { location: "/login" }).end());
  for (const intercept of [redirect, showLogin]) {
    site.intercept = intercept;
    assert.match(await run(page), /Cannot download/);
    await settle(page);
    assert.deepEqual((await cached(page)).filter(({ start }) => start === LOGIN), []);
  }
  site.intercept = redirect;
  await page.reload();
  await page.getByText("Log in").waitFor();

  site.intercept = (_, response) => response.writeHead(503, HTML).end("Down for maintenance");
  await page.goto(address);
  assert.equal(await program(page), RIGHT);
  site.intercept = undefined;
  assert.equal(await run(page), "Accepted, 100 of 100");
});

test("addresses share their downloads, and old ones leave nothing behind", async (t) => {
  const site = await startSite();
  const revision = (number) => `${site.origin}/revision/${number}/`;
  const page = await open(t, `${site.origin}/elsewhere/week1.html`);
  const [library, interpreter] = [assetOf("python-library"), assetOf("llvm")];
  // As the last release left it, after a login had expired.
  await page.evaluate(async ([root, library, interpreter, login]) => {
    const cache = await caches.open(`gridlab ${root}`);
    await cache.add(`${root}assets/${library}`);
    await cache.put(`${root}assets/${interpreter}`, new Response(login));
    await (await caches.open("moodle")).put("/theirs", new Response("Theirs"));
  }, [revision(0), library, interpreter, LOGIN]);

  for (const number of [1, 2, 3, 4]) {
    await page.goto(revision(number));
    await isKeptOffline(page);
    await settle(page);
  }
  const found = await cached(page);
  const names = [...new Set(found.map(({ name }) => name))].sort();
  assert.deepEqual(names, ["gridlab-assets", ...[2, 3, 4].map((number) => `gridlab-pages ${revision(number)}`), "moodle"]);
  const copies = (file) => found.filter(({ url }) => url.endsWith(file)).length;
  assert.deepEqual([library, interpreter, assetOf("core")].map(copies), [1, 0, 1]);
});
