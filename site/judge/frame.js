// The confinement: a frame that has no origin, and so no storage, and whose policy allows no
// request. Its worker inherits both. All that the worker needs is handed to it.

import { Remote, cannotStart } from "./calls.js";
import { speech } from "./messages.js";
import { unpackBytes } from "./unpack.js";

const POLICY = "default-src 'none'; script-src 'unsafe-inline' 'wasm-unsafe-eval'; worker-src blob:";

const DOCUMENT = `<!doctype html>
<meta http-equiv="Content-Security-Policy" content="${POLICY}">
<script>
onmessage = ({ source, data, ports: [calls, control] }) => {
  if (source !== parent) return;
  const worker = new Worker(URL.createObjectURL(new Blob([data.script], { type: "text/javascript" })));
  worker.onerror = () => control.postMessage(null);
  worker.postMessage(data.words, [calls]);
};
</script>`;

/**
 * Starts `script` in a confined worker.
 * @param {Blob} script
 * @param {boolean} [wordsReports] If not, it needs only the scripts' messages of the locale.
 */
export async function startConfined(script, wordsReports = false) {
  const frame = document.createElement("iframe");
  frame.sandbox.add("allow-scripts");
  frame.style.display = "none";
  frame.srcdoc = DOCUMENT;
  const loaded = new Promise((resolve) => frame.addEventListener("load", resolve));
  // Outside the body, which a page may replace.
  document.documentElement.append(frame);
  await loaded;

  const calls = new MessageChannel();
  const control = new MessageChannel();
  frame.contentWindow?.postMessage({ script: await unpackBytes(script), words: speech(wordsReports) }, "*", [calls.port2, control.port2]);
  const remote = new Remote(calls.port1, () => {
    control.port1.close();
    frame.remove();
  });
  control.port1.onmessage = () => remote.close(cannotStart());
  return remote;
}
