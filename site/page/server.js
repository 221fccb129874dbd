// Takes the place of crates/view/assets/pages/server.js: on the site, a worker answers the pages.

import { ask, inSentences, lab } from "./lab.js";

export { rememberLocale } from "./locale.js";
export { keepFetched as watchServer } from "./offline.js";

/** An answer that nobody waits for may take this long. Then its worker is ended, which costs more. */
const PATIENCE_MILLISECONDS = 250;

/** @type {typeof import("../../crates/view/assets/pages/server.js").askPage} */
export async function askPage(name, query, file, signal, onProgress) {
  let timer = 0;
  const giveUp = () => (timer = window.setTimeout(() => lab.stop(), PATIENCE_MILLISECONDS));
  signal.addEventListener("abort", giveUp);
  try {
    const bytes = file && new Uint8Array(await file.arrayBuffer());
    const [seed] = crypto.getRandomValues(new Uint32Array(1));
    const { html } = await ask({ ask: "fragment", name, query: `${query}`, seed }, bytes, lab, onProgress);
    return signal.aborted ? undefined : html;
  } catch (error) {
    if (signal.aborted) return undefined;
    throw inSentences(error);
  } finally {
    signal.removeEventListener("abort", giveUp);
    window.clearTimeout(timer);
  }
}
