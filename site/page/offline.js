// The page's side of service-worker.js.

import { addressOf } from "../judge/download.js";
import { TOOLCHAINS } from "../judge/toolchains.js";

/** @type {Promise<ServiceWorker | null> | undefined} */
let worker;

/** Starts keeping the site for visits without a connection. Gives null where the browser refuses. */
export function keepOffline() {
  worker ??= (async () => {
    await navigator.serviceWorker.register("service-worker.js");
    return (await navigator.serviceWorker.ready).active;
  })().catch(() => null);
  return worker;
}

/**
 * Keeps what this page has downloaded, which on a first visit may have passed the worker by.
 * @param {...string} others Addresses to keep as well.
 * @returns {Promise<boolean>} Whether all of it is kept.
 */
export async function keepFetched(...others) {
  const first = await keepOffline();
  if (!first) return false;
  const fetched = performance.getEntriesByType("resource").map(({ name }) => name);
  const { port1, port2 } = new MessageChannel();
  (navigator.serviceWorker.controller ?? first).postMessage({ fetched, others }, [port2]);
  return new Promise((resolve) => (port1.onmessage = ({ data }) => resolve(data)));
}

/** @param {string} language Whether its toolchain is kept. */
export async function hasToolchain(language) {
  if (!(language in TOOLCHAINS && "caches" in window)) return false;
  const kept = await Promise.all(TOOLCHAINS[language].files.map((name) => caches.match(addressOf(name))));
  return kept.every(Boolean);
}
