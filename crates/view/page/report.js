import { Replay } from "./replay.js";

const stillness = window.matchMedia("(prefers-reduced-motion: reduce)").matches;

for (const section of document.querySelectorAll(".replay")) {
  const scenes = section.querySelector(".scenes")?.textContent;
  if (!scenes || !(section instanceof HTMLElement)) {
    const blamed = section.querySelector(".blamed");
    if (blamed instanceof HTMLElement) blamed.parentElement?.scrollTo(0, blamed.offsetTop - 100);
    continue;
  }
  const replay = new Replay(section, JSON.parse(scenes));
  if (stillness) replay.stopAt(Infinity);
  else replay.play();
}
