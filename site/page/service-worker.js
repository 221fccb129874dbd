// Keeps the site for visits without a connection. The name of a file in assets/ changes with its
// contents, so a copy of one never grows old. All else comes from the network while there is one.

/**
 * site/build/pages.js fills this in. `first` is kept at once, and the other assets once they are used.
 * @type {{first: string[], assets: string[]}}
 */
// @ts-expect-error The build defines it.
const release = RELEASE; // eslint-disable-line no-undef

/** TypeScript knows this scope only in a program without a document. @type {any} */
const worker = self;
const ROOT = worker.registration.scope;
/** A host may have several copies of the site. */
const CACHE = `gridlab ${ROOT}`;
/** A connection that is slower than this is as bad as none, if there is a copy. */
const PATIENCE_MILLISECONDS = 4000;

const assets = new Set(release.assets.map((path) => ROOT + path));

/** @param {string} address */
async function keepAsset(address) {
  const cache = await caches.open(CACHE);
  if (!(await cache.match(address))) await cache.add(address);
}

/** The pages come last, so that no kept page names an asset that is not kept. */
async function install() {
  const first = release.first.map((path) => ROOT + path);
  await Promise.all(first.filter((address) => assets.has(address)).map(keepAsset));
  const pages = first.filter((address) => !assets.has(address));
  const cache = await caches.open(CACHE);
  await cache.addAll(pages.map((address) => new Request(address, { cache: "no-cache" })));
  await worker.skipWaiting();
}

async function dropOldAssets() {
  const cache = await caches.open(CACHE);
  for (const { url } of await cache.keys()) {
    if (url.startsWith(`${ROOT}assets/`) && !assets.has(url)) await cache.delete(url);
  }
  await worker.clients.claim();
}

/** @param {string} address */
async function copyOf(address) {
  const copy = await caches.match(address, { cacheName: CACHE }).catch(() => undefined);
  // Some hosts send `queens.html` on to `queens`, and a page may not be answered with such a response.
  return copy?.redirected ? new Response(copy.body, copy) : copy;
}

/** @param {any} event */
async function asset(event) {
  const copy = await copyOf(event.request.url);
  if (copy) return copy;
  const response = await fetch(event.request);
  if (response.status === 200) {
    const kept = response.clone();
    // With no room for it, the site still works while there is a connection.
    event.waitUntil(caches.open(CACHE).then((cache) => cache.put(event.request.url, kept)).catch(() => {}));
  }
  return response;
}

/**
 * @param {Request} request
 * @param {string} address What its copy is kept under.
 */
async function networkFirst(request, address) {
  const copy = await copyOf(address);
  if (!copy) return fetch(request);
  const late = new Promise((resolve) => setTimeout(resolve, PATIENCE_MILLISECONDS, copy));
  return Promise.race([fetch(request, { cache: "no-cache" }).catch(() => copy), late]);
}

/** @param {string} address A page's, with or without its fields and its `.html`. */
function fileOf(address) {
  const name = address.split(/[?#]/)[0].slice(ROOT.length).replace(/\.html$/, "");
  return `${ROOT}${name || "index"}.html`;
}

/** @param {{fetched: string[], others: string[]}} addresses */
async function keep({ fetched, others }) {
  const cache = await caches.open(CACHE);
  await Promise.all([...new Set(fetched)].filter((address) => assets.has(address)).map(keepAsset));
  await cache.addAll(others);
}

worker.oninstall = (/** @type {any} */ event) => event.waitUntil(install());
worker.onactivate = (/** @type {any} */ event) => event.waitUntil(dropOldAssets());

worker.onfetch = (/** @type {any} */ event) => {
  const { request } = event;
  if (request.method !== "GET" || new URL(request.url).origin !== location.origin) return;
  if (assets.has(request.url)) event.respondWith(asset(event));
  else event.respondWith(networkFirst(request, request.mode === "navigate" ? fileOf(request.url) : request.url));
};

worker.onmessage = (/** @type {any} */ event) => {
  const isKept = keep(event.data).then(() => true, () => false);
  event.waitUntil(isKept.then((answer) => event.ports[0].postMessage(answer)));
};
