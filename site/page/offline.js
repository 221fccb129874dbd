// The page's side of service-worker.js.

import { addressOf, piecesOf } from "../judge/download.js";
import { TOOLCHAINS } from "../judge/toolchains.js";
import { assetKey } from "./copies.js";

/**
 * The worker that keeps the site, once it is ready. Undefined if the browser refuses one, or if the
 * site could not be fetched whole.
 * @returns {Promise<ServiceWorker | undefined>}
 */
async function readyWorker() {
  const registration = await navigator.serviceWorker.register("service-worker.js").catch(() => {
    // Without a connection, there may be one from an earlier visit.
    return navigator.serviceWorker.getRegistration();
  });
  const coming = registration?.installing ?? registration?.waiting;
  while (coming && !["activated", "redundant"].includes(coming.state)) {
    await new Promise((resolve) => coming.addEventListener("statechange", resolve, { once: true }));
  }
  return registration?.active ?? undefined;
}

/**
 * Keeps the site for visits without a connection, with what this page has downloaded: on a first
 * visit, that may have passed the worker by.
 * @param {...string} others Packed exercises to keep as well.
 * @returns {Promise<boolean>} Whether all of it is kept.
 */
export async function keepFetched(...others) {
  const worker = await readyWorker().catch(() => undefined);
  if (!worker) return false;
  const fetched = performance.getEntriesByType("resource").map(({ name }) => name);
  const { port1, port2 } = new MessageChannel();
  worker.postMessage({ fetched, others }, [port2]);
  const { isKept, dropped = [] } = await new Promise((resolve) => (port1.onmessage = ({ data }) => resolve(data)));
  for (const registration of await navigator.serviceWorker.getRegistrations()) {
    if (dropped.includes(registration.scope)) registration.unregister();
  }
  return Boolean(isKept);
}

/** Whether to get a toolchain before it is needed. One who saves data gets only one that is kept. @param {string} language */
export async function mayPreload(language) {
  if (!(/** @type {any} */ (navigator).connection?.saveData)) return true;
  if (!(language in TOOLCHAINS && "caches" in window)) return false;
  const kept = await Promise.all(TOOLCHAINS[language].files.flatMap(piecesOf).map((piece) => caches.match(assetKey(addressOf(piece)))));
  return kept.every(Boolean);
}
