import { Replay, showBlamed } from "./replay.js";

for (const section of document.querySelectorAll(".replay")) {
  const scenes = section.querySelector(".scenes")?.textContent;
  if (scenes && section instanceof HTMLElement) new Replay(section, JSON.parse(scenes)).begin();
  else showBlamed(section);
}
