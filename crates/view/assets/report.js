import { part } from "./board.js";
import { Listing } from "./listing.js";
import { Replay } from "./replay.js";

for (const report of document.querySelectorAll(".judgement")) {
  const listing = new Listing(report);
  const scenes = report.querySelector(".scenes")?.textContent;
  if (scenes) new Replay(part(report, ".replay", HTMLElement), JSON.parse(scenes), listing).begin();
}
