// The first page where there is no course: every exercise, with the student's progress.

import { part } from "../../crates/view/assets/board.js";
import { say } from "../../crates/view/assets/say.js";
import { connectFooter } from "./footer.js";
import { standingOf, visitedExercises } from "./results.js";
import { onChangeElsewhere } from "./store.js";

export function showList() {
  showProgress();
  onChangeElsewhere(showProgress);
  // Back may show the page as it was left.
  window.addEventListener("pageshow", showProgress);
  connectFooter({ addressOf, onChange: showProgress });
}

function showProgress() {
  showVisited();
  const cards = [...document.querySelectorAll("#exercises [data-key]")];
  let solved = 0;
  for (const card of cards) {
    const { isDone, words } = standingOf(card.getAttribute("data-key") ?? "");
    part(card, ".standing", HTMLElement).textContent = words;
    card.classList.toggle("solved", isDone);
    solved += Number(isDone);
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

/** @param {string} name An exercise's. */
function addressOf(name) {
  const builtIn = [...document.querySelectorAll("[data-built-in]")].map((card) => card.getAttribute("data-key"));
  const exercise = builtIn.includes(name) ? name : visitedExercises().find((own) => own.name === name)?.address;
  return exercise && `index.html?${new URLSearchParams({ exercise })}`;
}
