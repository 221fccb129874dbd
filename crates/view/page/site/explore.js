// Every Explore page: what is done goes to the server, and what it draws is shown.

import { Board, part } from "../board.js";
import { ARROWS } from "../gestures.js";
import { morph } from "./morph.js";
import { Session } from "./session.js";
import { say } from "./tell.js";

const sheet = part(document, "#sheet", HTMLElement);
/** @type {WeakMap<Element, Board>} */
const boards = new WeakMap();
const session = new Session(sheet, show);
/** @type {File | undefined} */
let opened;
let usesPointer = false;

/** @param {string} html */
function show(html) {
  const holder = document.createElement("template");
  holder.innerHTML = html;
  morph(sheet, part(holder.content, "#sheet", HTMLElement), update);
  connect();
}

/**
 * Updates what has a state beyond its markup.
 * @param {Element} old
 * @param {Element} fresh
 */
function update(old, fresh) {
  const board = boards.get(old);
  board?.change(fresh.innerHTML);
  const isInUse = session.queue.length > 0;
  if (old instanceof HTMLInputElement && old.type !== "file" && !isInUse) {
    if (old.type === "radio") old.checked = old.defaultChecked;
    else if (old !== document.activeElement || old.type === "range") old.value = old.defaultValue;
  }
  if (old instanceof HTMLSelectElement && fresh instanceof HTMLSelectElement) {
    if (!isInUse) old.value = fresh.value;
    return true;
  }
  return Boolean(board);
}

function connect() {
  for (const stage of sheet.querySelectorAll(".stage")) {
    if (boards.has(stage) || !(stage instanceof HTMLElement)) continue;
    const board = new Board(stage);
    boards.set(stage, board);
    if (stage.dataset.takes) board.listen((gesture) => session.send(gesture), say);
  }
  const current = sheet.querySelector(".move-list [aria-current]");
  if (current instanceof HTMLElement) current.offsetParent?.scrollTo(0, current.offsetTop - 40);
}

sheet.addEventListener("click", ({ target }) => {
  const button = target instanceof Element && target.closest("button");
  if (!button || !button.name || button.ariaDisabled === "true") return;
  session.send({ fields: { [button.name]: button.value }, kind: "search" in button.dataset ? "search" : undefined });
});

sheet.addEventListener("input", ({ target }) => {
  if (!(target instanceof HTMLInputElement) || target.type !== "range") return;
  session.send({ fields: { [target.name]: target.value }, kind: "continuous" });
});

sheet.addEventListener("change", ({ target }) => {
  if (!(target instanceof HTMLInputElement || target instanceof HTMLSelectElement) || target.form) return;
  const fields = { [target.name]: target.value };
  if (target instanceof HTMLInputElement && target.files) {
    opened = target.files[0] ?? opened;
    // Else choosing the same file again, after mending it, would be no change.
    target.value = "";
  }
  // Else the next arrow key would change the choice, where it was meant for the board.
  if (usesPointer && target.matches("select, [type=radio]")) target.blur();
  if ("opens" in target.dataset) session.send({ fields: { ...fields, act: "open", file: opened?.name ?? "" }, file: opened });
  else if (target.type !== "range") session.send({ fields });
});

sheet.addEventListener("submit", (event) => {
  event.preventDefault();
  const field = part(/** @type {HTMLFormElement} */ (event.target), "input", HTMLInputElement);
  session.send({ fields: { [field.name]: field.value } });
});

document.addEventListener("pointerdown", () => (usesPointer = true));

// A button with `aria-keyshortcuts` answers to its arrow, unless a control or a board needs the key.
document.addEventListener("keydown", (event) => {
  usesPointer = false;
  const isTaken = event.defaultPrevented || (event.target instanceof Element && event.target.matches("input, select"));
  if (!(event.key in ARROWS) || isTaken || event.altKey || event.ctrlKey || event.metaKey) return;
  const button = sheet.querySelector(`[aria-keyshortcuts="${event.key}"]:not([aria-disabled="true"])`);
  if (!(button instanceof HTMLElement)) return;
  event.preventDefault();
  button.click();
});

connect();
