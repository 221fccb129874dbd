// Downloads a teacher's zip: an exercise or a course.

import { keepFetched } from "./offline.js";

/** @typedef {"elsewhere" | "unreachable" | "missing" | "needs-login"} Failure */

/**
 * @param {string} address
 * @returns {Promise<Uint8Array | Failure>}
 */
export async function fetchZip(address) {
  if (!URL.canParse(address, location.href)) return "missing";
  const url = new URL(address, location.href);
  if (url.origin !== location.origin) return "elsewhere";
  try {
    // The teacher may have corrected it since the last visit.
    const response = await fetch(url, { cache: "no-cache" });
    if (response.status >= 500) return "unreachable";
    if (!response.ok) return "missing";
    const bytes = new Uint8Array(await response.arrayBuffer());
    const isZip = String.fromCharCode(...bytes.subarray(0, 2)) === "PK";
    // A host may answer any address with a page: its login page, or its first.
    if (!isZip && response.headers.get("content-type")?.includes("html")) return response.redirected ? "needs-login" : "missing";
    if (isZip && url.protocol !== "blob:") keepFetched(url.href);
    return bytes;
  } catch {
    return "unreachable";
  }
}
