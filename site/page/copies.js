// The offline copies of the site. A host may show it at many addresses: Moodle gives a resource a new
// one at each edit. An asset's name changes with its contents, so all addresses share one cache of
// assets. Each has a small cache of its own, for its pages, its exercises and two notes.

export const ASSET_CACHE = "gridlab-assets";
const PAGE_CACHE = "gridlab-pages ";
/** Earlier releases kept everything under this and the address, unchecked. */
const OLD_CACHE = "gridlab ";
/** The addresses that were visited last keep their copies. */
const MAX_ADDRESSES = 3;

/** @param {string} root The address of the site's folder. */
export const pageCache = (root) => PAGE_CACHE + root;

/** @param {string | URL} address An asset's, or its path. */
export const fileName = (address) => `${address}`.replace(/.*\//, "");

/** @param {string | URL} address What that asset is kept under. */
export const assetKey = (address) => `${location.origin}/gridlab-assets/${fileName(address)}`;

/**
 * @param {string} root
 * @param {"assets" | "visited"} name The files that its pages need, or the time of its last visit.
 * @returns {Promise<any>}
 */
export async function readNote(root, name) {
  const note = await caches.match(`${root}.${name}`, { cacheName: pageCache(root) });
  return note?.json();
}

/**
 * @param {string} root
 * @param {"assets" | "visited"} name
 * @param {unknown} value
 */
export async function writeNote(root, name, value) {
  const cache = await caches.open(pageCache(root));
  await cache.put(`${root}.${name}`, new Response(JSON.stringify(value)));
}

/** @param {string} prefix */
async function rootsOf(prefix) {
  const names = (await caches.keys()).filter((name) => name.startsWith(`${prefix}${location.origin}/`));
  return names.map((name) => name.slice(prefix.length));
}

/** All that earlier releases have kept. @returns {Promise<{address: string, cache: Cache}[]>} */
export async function oldCopies() {
  const found = [];
  for (const root of await rootsOf(OLD_CACHE)) {
    const cache = await caches.open(OLD_CACHE + root);
    for (const { url } of await cache.keys()) found.push({ address: url, cache });
  }
  return found;
}

/**
 * Deletes the copies of all but the last addresses, and the assets that none of those needs.
 * @returns {Promise<string[]>} The addresses that have no copy any more.
 */
export async function tidy() {
  const assets = await caches.open(ASSET_CACHE);
  // A release notes its assets before it keeps them, so what is listed first is safe to compare.
  const kept = await assets.keys();
  const roots = await rootsOf(PAGE_CACHE);
  const visits = await Promise.all(roots.map(async (root) => ({ root, time: (await readNote(root, "visited")) ?? 0 })));
  const byVisit = visits.sort((one, other) => other.time - one.time).map(({ root }) => root);
  const staying = byVisit.slice(0, MAX_ADDRESSES);
  const leaving = byVisit.slice(MAX_ADDRESSES);
  const old = await rootsOf(OLD_CACHE);
  for (const name of [...leaving.map(pageCache), ...old.map((root) => OLD_CACHE + root)]) await caches.delete(name);

  const needed = new Set((await Promise.all(staying.map((root) => readNote(root, "assets")))).flat());
  for (const { url } of kept) if (!needed.has(fileName(url))) await assets.delete(url);
  return [...leaving, ...old].filter((root) => !staying.includes(root));
}
