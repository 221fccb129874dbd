// The screen's parts: tabs where there is room for one at a time, and folds where they share a column.

import { part } from "../../crates/view/assets/board.js";

/** @typedef {"task" | "code" | "watch" | "result"} Pane */

const workshop = () => part(document, "#workshop", HTMLElement);
const tabs = () => [...part(document, "#panes", HTMLElement).querySelectorAll("button")];

export function connectPanes() {
  for (const [index, tab] of tabs().entries()) {
    tab.onclick = () => showPane(/** @type {Pane} */ (tab.value));
    tab.onkeydown = (event) => {
      const wanted = { ArrowLeft: index - 1, ArrowRight: (index + 1) % tabs().length, Home: 0, End: -1 }[event.key];
      if (wanted === undefined) return;
      event.preventDefault();
      tabs().at(wanted)?.click();
      tabs().at(wanted)?.focus();
    };
  }
  for (const fold of workshop().querySelectorAll(".fold")) {
    fold.addEventListener("click", () => (fold.ariaExpanded = `${fold.ariaExpanded !== "true"}`));
  }
}

export function shownPane() {
  return /** @type {Pane} */ (workshop().dataset.pane);
}

/** @param {Pane} pane If that hides the focus, the focus goes to its tab. */
export function showPane(pane) {
  const focused = document.activeElement;
  workshop().dataset.pane = pane;
  document.querySelector(`#${pane}-pane .fold`)?.setAttribute("aria-expanded", "true");
  for (const tab of tabs()) {
    Object.assign(tab, { ariaSelected: `${tab.value === pane}`, tabIndex: tab.value === pane ? 0 : -1 });
    if (tab.value === pane && focused && !focused.checkVisibility()) tab.focus();
  }
}
