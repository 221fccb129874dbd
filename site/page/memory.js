// What one tab showed, so that a reload shows it again. It ends with the tab, and holds nobody's only copy.

import { pageAddress } from "./address.js";
import * as local from "./local.js";
import * as store from "./store.js";

const KEY = "gridlab/screen";
/** Has a new value after each "Clear my work". A browser can reopen a closed tab, with its memory. */
export const CLEARED = "cleared";

/** @returns {any} What was remembered at this address, if anything. */
export function recall() {
  try {
    const { address, cleared, state } = local.parse(sessionStorage.getItem(KEY) ?? "") ?? {};
    if (cleared === store.read(CLEARED)) return address === pageAddress() ? state : undefined;
    sessionStorage.removeItem(KEY);
  } catch {
    // The browser refuses storage.
  }
  return undefined;
}

/**
 * @param {() => {result?: unknown}} describe Asked whenever the page may be about to end.
 * @returns {() => void} Stops that.
 */
export function remember(describe) {
  const cleared = store.read(CLEARED);
  /** @param {unknown} state */
  const fits = (state) => {
    try {
      sessionStorage.removeItem(KEY);
      if (cleared === store.read(CLEARED)) sessionStorage.setItem(KEY, JSON.stringify({ address: pageAddress(), cleared, state }));
      return true;
    } catch {
      return false;
    }
  };
  const save = () => fits(describe()) || fits({ ...describe(), result: undefined });
  const listening = new AbortController();
  const { signal } = listening;
  window.addEventListener("pagehide", save, { signal });
  document.addEventListener("visibilitychange", () => document.hidden && save(), { signal });
  return () => listening.abort();
}
