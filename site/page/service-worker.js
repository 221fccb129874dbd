// Keeps the site for visits without a connection. A copy of an asset never grows old, and all else
// comes from the network while that works. A host may answer any request with its login page and the
// status 200, so only what is seen to be the right file is kept.

import { ASSET_CACHE, assetKey, fileName, oldCopies, pageCache, readNote, tidy, writeNote } from "./copies.js";

/**
 * site/build/pages.js fills this in.
 * @typedef {object} Release
 * @property {string[]} pages
 * @property {string} style The path of the style sheet, which every page names.
 * @property {string[]} first The assets that are kept at once. The others are, once they are used.
 * @property {string[]} assets
 * @property {Record<string, number[]>} sizes Of each gzipped asset, packed and unpacked, by its name.
 */
/** @type {Release} */
// @ts-expect-error The build defines it.
const release = RELEASE; // eslint-disable-line no-undef

/** TypeScript knows this scope only in a program without a document. @type {any} */
const worker = self;
const ROOT = worker.registration.scope;
/** A connection that is slower than this is as bad as none, if there is a copy. */
const PATIENCE_MILLISECONDS = 4000;
/** With this status, the browser asks for a password. */
const UNAUTHORIZED = 401;
const NOT_FOUND = 404;

const assets = new Set(release.assets.map((path) => ROOT + path));
const assetNames = release.assets.map(fileName);
const pages = release.pages.map((path) => ROOT + path);

/**
 * Whether `response` is the file at `address`: an asset, a page, or else a packed exercise or course.
 * @param {string} address
 * @param {Response} response Is not used up.
 */
async function isGenuine(address, response) {
  if (response.status !== 200) return false;
  const name = fileName(address);
  const type = response.headers.get("content-type") ?? "";
  if (name in release.sizes) return release.sizes[name].includes((await response.clone().blob()).size);
  if (assetNames.includes(name)) return type.includes(name.endsWith(".css") ? "css" : "script");
  if (pages.includes(address)) return (await response.clone().text()).includes(release.style);
  return (await (await response.clone().blob()).slice(0, 2).text()) === "PK";
}

/** @param {string} address */
function shelfOf(address) {
  const isAsset = assetNames.includes(fileName(address));
  return isAsset ? { cacheName: ASSET_CACHE, key: assetKey(address) } : { cacheName: pageCache(ROOT), key: address };
}

/**
 * Keeps `response` if it is genuine, and says whether it was.
 * @param {string} address
 * @param {Response} response
 */
async function keep(address, response) {
  if (!(await isGenuine(address, response))) return false;
  const { cacheName, key } = shelfOf(address);
  await (await caches.open(cacheName)).put(key, response);
  return true;
}

/** @param {string} address */
async function copyOf(address) {
  const { cacheName, key } = shelfOf(address);
  const copy = await caches.match(key, { cacheName }).catch(() => undefined);
  // A page may not be answered with a response that was redirected, as `queens.html` may be to `queens`.
  // And a script finds its files from its response's address, which may be another copy's.
  return copy && new Response(copy.body, copy);
}

/** @param {string} address */
async function fetchAndKeep(address) {
  const response = await fetch(address, { cache: assets.has(address) ? "default" : "no-cache" });
  if (!(await keep(address, response))) throw new Error(address);
}

/** @param {string[]} addresses */
async function keepMissing(addresses) {
  await Promise.all(addresses.map(async (address) => (await copyOf(address)) ?? fetchAndKeep(address)));
}

/** Saves a student who used an earlier release from downloading the same toolchains again. */
async function adoptOldCopies() {
  for (const { address, cache } of await oldCopies()) {
    const isUseful = assetNames.includes(fileName(address)) || (address.startsWith(ROOT) && !pages.includes(address));
    const response = isUseful && !(await copyOf(address)) && (await cache.match(address));
    if (response) await keep(address, response);
  }
}

/** The pages come last, so that no kept page names an asset that is not kept. */
async function install() {
  await writeNote(ROOT, "visited", Date.now());
  // The release before this one is in use until this one is whole.
  await writeNote(ROOT, "assets", [...new Set([...((await readNote(ROOT, "assets")) ?? []), ...assetNames])]);
  await adoptOldCopies().catch(() => {});
  await keepMissing(release.first.map((path) => ROOT + path));
  await Promise.all(pages.map(fetchAndKeep));
  await worker.skipWaiting();
}

async function activate() {
  await writeNote(ROOT, "assets", assetNames);
  await worker.clients.claim();
}

/** @param {any} event */
async function asset(event) {
  const copy = await copyOf(event.request.url);
  if (copy) return copy;
  const response = await fetch(event.request);
  // With no room for it, the site still works while there is a connection.
  event.waitUntil(keep(event.request.url, response.clone()).catch(() => {}));
  return response;
}

/** @param {Request} request */
async function networkFirst(request) {
  const isPage = request.mode === "navigate";
  const copy = await copyOf(isPage ? fileOf(request.url) : request.url);
  if (!copy) return fetch(request);
  const fresh = fetch(request, { cache: "no-cache" }).then(async (response) => {
    if (!isPage && response.status === NOT_FOUND) {
      // The teacher has taken the zip away.
      await (await caches.open(pageCache(ROOT))).delete(request.url);
      return response;
    }
    // A student can use a login page, and a script cannot.
    const isOfUse = isPage ? response.status < 400 || response.status === UNAUTHORIZED : await isGenuine(request.url, response);
    return isOfUse ? response : copy;
  });
  const late = new Promise((resolve) => setTimeout(resolve, PATIENCE_MILLISECONDS, copy));
  return Promise.race([fresh.catch(() => copy), late]);
}

/** @param {string} address A page's, with or without its fields and its `.html`. */
function fileOf(address) {
  const name = address.split(/[?#]/)[0].slice(ROOT.length).replace(/\.html$/, "");
  return `${ROOT}${name || "index"}.html`;
}

/**
 * Answers `keepFetched` of offline.js.
 * @param {{fetched: string[], others: string[]}} addresses
 */
async function noteVisit({ fetched, others }) {
  await writeNote(ROOT, "visited", Date.now());
  // Another address's worker may have deleted this one's copy.
  if (!(await readNote(ROOT, "assets"))) await writeNote(ROOT, "assets", assetNames);
  const dropped = await tidy();
  const wanted = new Set([...release.first.map((path) => ROOT + path), ...fetched.filter((address) => assets.has(address))]);
  const keeping = keepMissing([...wanted]).then(() => Promise.all([keepMissing(pages), ...others.map(fetchAndKeep)]));
  return { dropped, isKept: await keeping.then(() => true, () => false) };
}

worker.oninstall = (/** @type {any} */ event) => event.waitUntil(install());
worker.onactivate = (/** @type {any} */ event) => event.waitUntil(activate());

worker.onfetch = (/** @type {any} */ event) => {
  const { request } = event;
  if (request.method !== "GET" || new URL(request.url).origin !== location.origin) return;
  event.respondWith(assets.has(request.url) ? asset(event) : networkFirst(request));
};

worker.onmessage = (/** @type {any} */ event) => {
  const answer = noteVisit(event.data).catch(() => ({ dropped: [], isKept: false }));
  event.waitUntil(answer.then((data) => event.ports[0].postMessage(data)));
};
