import { existsSync } from "node:fs";
import path from "node:path";

import { chromium } from "playwright-core";
// An older Playwright: the newer one sends a command that Firefox ESR does not know.
import { firefox } from "playwright-for-firefox";

function findChromium() {
  const folders = (process.env.PATH ?? "").split(path.delimiter);
  const names = ["chromium", "chromium-browser", "google-chrome"];
  const places = names.flatMap((name) => folders.map((folder) => path.join(folder, name)));
  return process.env.CHROMIUM ?? places.find(existsSync);
}

/** Starts Chromium, or the Firefox whose path is in `FIREFOX`. */
export function launch() {
  if (process.env.FIREFOX) return firefox.launch({ channel: "moz-firefox", executablePath: process.env.FIREFOX });
  return chromium.launch({ executablePath: findChromium() });
}
