// The first page: every exercise, with the student's progress.

import { part } from "../../crates/view/assets/board.js";
import { complain, marked } from "../../crates/view/assets/pages/tell.js";
import { say } from "../../crates/view/assets/say.js";
import { download } from "../judge/download.js";
import { TOOLCHAINS } from "../judge/toolchains.js";
import { Draft } from "./draft.js";
import { carry, onDrop, readProgram } from "./files.js";
import { inSentences } from "./lab.js";
import { keepFetched } from "./offline.js";
import { bestResult, visitedExercises } from "./results.js";
import { onChangeElsewhere } from "./store.js";

export function showList() {
  showProgress();
  onChangeElsewhere(showProgress);
  // Back may show the page as it was left.
  window.addEventListener("pageshow", showProgress);
  onDrop(openInItsExercise);
  const offline = part(document, "#keep-offline", HTMLElement);
  offline.hidden = !("serviceWorker" in navigator);
  part(offline, "button", HTMLButtonElement).addEventListener("click", () => fetchToolchains(offline));
}

function showProgress() {
  showVisited();
  const cards = [...document.querySelectorAll("#exercises [data-key]")];
  let solved = 0;
  for (const card of cards) {
    const key = card.getAttribute("data-key") ?? "";
    const best = bestResult(key);
    const words = best
      ? say("script-site-standing-judged", { accepted: best.accepted, score: best.score, max: best.max })
      : say("script-site-standing-unjudged", { started: Draft.anyOf(key) });
    part(card, ".standing", HTMLElement).textContent = words;
    card.classList.toggle("solved", Boolean(best?.accepted));
    solved += Number(Boolean(best?.accepted));
  }
  part(document, "#solved", HTMLElement).textContent = solved > 0 ? say("script-site-solved", { solved, count: cards.length }) : "";
}

function showVisited() {
  const section = part(document, "#visited", HTMLElement);
  const blank = part(section, "template", HTMLTemplateElement).content;
  const cards = visitedExercises().map(({ key, address, name, title }) => {
    const card = document.importNode(part(blank, "li", HTMLElement), true);
    card.dataset.key = key;
    const href = `index.html?${new URLSearchParams({ exercise: address })}`;
    Object.assign(part(card, "a", HTMLAnchorElement), { href, textContent: title });
    part(card, ".name", HTMLElement).textContent = name;
    return card;
  });
  part(section, "ul", HTMLElement).replaceChildren(...cards);
  section.hidden = cards.length === 0;
}

/** @param {import("./files.js").Chosen[]} chosen */
async function openInItsExercise(chosen) {
  try {
    const program = await readProgram(chosen);
    const builtIn = [...document.querySelectorAll("[data-built-in]")].map((card) => card.getAttribute("data-key"));
    const own = visitedExercises().find(({ name }) => name === program.exercise);
    const address = builtIn.includes(program.exercise) ? program.exercise : own?.address;
    if (!address) throw new Error(say("script-site-which-exercise", { name: program.name }));
    carry(program);
    location.assign(`index.html?${new URLSearchParams({ exercise: address })}`);
  } catch (error) {
    complain(inSentences(error));
  }
}

/** @param {HTMLElement} box */
async function fetchToolchains(box) {
  const words = part(box, "[role=status]", HTMLElement);
  const bar = part(box, "progress", HTMLProgressElement);
  const files = new Set(Object.values(TOOLCHAINS).flatMap((toolchain) => toolchain.files));
  words.textContent = say("script-site-offline-downloading");
  bar.hidden = false;
  try {
    await download([...files], (done, total) => (bar.value = done / total));
    const isKept = await keepFetched();
    words.textContent = isKept ? say("script-site-offline-kept") : say("script-site-offline-refused");
  } catch (error) {
    words.replaceChildren(...marked(inSentences(error).message));
  }
  bar.hidden = true;
}
