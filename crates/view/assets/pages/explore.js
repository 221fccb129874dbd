// Every Explore page: what is done goes to the session, and what comes back is shown.

import { Board, part } from "../board.js";
import { ARROWS } from "../gestures.js";
import { say } from "../say.js";
import { morph } from "./morph.js";
import { saveAfter } from "./save.js";
import { Session } from "./session.js";
import { announce, complain } from "./tell.js";

const sheet = part(document, "#sheet", HTMLElement);
/** @type {WeakMap<Element, Board>} */
const boards = new WeakMap();
/**
 * The fields that hold typed text which is not in force yet. Nothing overwrites it.
 * @type {WeakSet<EventTarget>}
 */
const drafts = new WeakSet();
/**
 * The files that were opened, by name.
 * @type {Map<string, File>}
 */
const files = new Map();
const session = new Session(sheet, show);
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
  const isInUse = session.queue.length > 0 || drafts.has(old);
  if (old instanceof HTMLInputElement && old.type !== "file" && !isInUse) {
    if (old.type === "radio") old.checked = old.defaultChecked;
    else if (old.value !== old.defaultValue) old.value = old.defaultValue;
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
    if (stage.dataset.takes) board.listen((gesture) => session.send(gesture), announce);
  }
  const current = sheet.querySelector(".move-list [aria-current]");
  if (!(current instanceof HTMLElement)) return;
  current.offsetParent?.scrollTo(0, current.offsetTop - 40);
  if (document.activeElement?.closest(".move-list")) current.focus({ preventScroll: true });
}

/** @param {HTMLInputElement} input A chooser of files, or a field that asks for another part of one. */
function open(input) {
  const chosen = input.files?.[0];
  if (chosen) files.set(chosen.name, chosen);
  const name = chosen?.name ?? input.dataset.opens ?? "";
  const file = files.get(name);
  const fields = { game: "1", [input.name]: input.value, act: "open", file: name };
  if (file) session.send({ fields, file });
  else if (name) session.send({ fields: {}, done: () => complain(new Error(say("script-pages-open-again", { name }))) });
  // Else choosing the same file again, after correcting it, would be no change.
  if (input.files) input.value = "";
}

sheet.addEventListener("click", ({ target }) => {
  const button = target instanceof Element && target.closest("button");
  if (!button || button.ariaDisabled === "true") return;
  const kind = /** @type {import("./session.js").Deed["kind"]} */ (button.dataset.kind);
  if (button.name || kind) session.send({ fields: button.name ? { [button.name]: button.value } : {}, kind });
});

sheet.addEventListener("input", ({ target }) => {
  if (!(target instanceof HTMLInputElement)) return;
  if (target.type === "range") session.send({ fields: { [target.name]: target.value }, kind: "continuous" });
  if (target.type === "text" || target.type === "number") drafts.add(target);
});

sheet.addEventListener("change", ({ target }) => {
  if (!(target instanceof HTMLInputElement || target instanceof HTMLSelectElement) || target.form) return;
  drafts.delete(target);
  // Else the next arrow key would change the choice, where it was meant for the board.
  if (usesPointer && target.matches("select, [type=radio]")) target.blur();
  if (target instanceof HTMLInputElement && "opens" in target.dataset) open(target);
  else if (target.type !== "range") session.send({ fields: { [target.name]: target.value } });
});

// Text that was typed and taken back again causes no change.
sheet.addEventListener("focusout", ({ target }) => {
  if (target instanceof HTMLInputElement && target.value === target.defaultValue) drafts.delete(target);
});

sheet.addEventListener("submit", (event) => {
  event.preventDefault();
  const form = /** @type {HTMLFormElement} */ (event.target);
  const field = part(form, "input", HTMLInputElement);
  const done = () => {
    drafts.delete(field);
    form.reset();
  };
  session.send({ fields: { [field.name]: field.value }, done });
});

document.addEventListener("pointerdown", ({ target }) => {
  usesPointer = true;
  // Pressing a button ends the typing, and the answer to that may move the button before it is let go.
  if (target instanceof Element && target.closest("button, a")) session.hold = release();
});

/** Resolves once the pointer is let go, and its click is over. */
function release() {
  return new Promise((resolve) => {
    const listening = new AbortController();
    const end = () => {
      listening.abort();
      window.setTimeout(resolve);
    };
    for (const type of ["pointerup", "pointercancel", "contextmenu", "blur"]) window.addEventListener(type, end, { signal: listening.signal });
  });
}

saveAfter(() => {
  // A tap on a button leaves the focus in the field, whose text is then not yet in force.
  const field = document.activeElement;
  if (field instanceof HTMLInputElement && drafts.has(field) && !field.form) field.blur();
  return session.outstanding();
});

document.addEventListener("keydown", (event) => {
  usesPointer = false;
  const isTyping = event.target && drafts.has(event.target);
  if (event.defaultPrevented || event.altKey || isTyping) return;
  if (event.ctrlKey || event.metaKey) undoOrRedo(event);
  else if (event.key === "Escape" && session.bar.isShown) session.bar.stop();
  else if (event.key === "Escape") session.send({ fields: { act: "cancel" } });
  else if (event.key in ARROWS) pressButtonOf(event);
});

/** @param {KeyboardEvent} event */
function undoOrRedo(event) {
  const letter = event.key.toLowerCase();
  if (letter !== "z" && letter !== "y") return;
  event.preventDefault();
  session.send({ fields: {}, kind: letter === "y" || event.shiftKey ? "redo" : "undo" });
}

/** @param {KeyboardEvent} event An arrow, which presses its button unless a control needs the key. */
function pressButtonOf(event) {
  if (event.target instanceof Element && event.target.matches("input:not([data-opens]), select")) return;
  const button = sheet.querySelector(`[aria-keyshortcuts="${event.key}"]`);
  if (!(button instanceof HTMLButtonElement) || !button.checkVisibility()) return;
  event.preventDefault();
  // It may only look disabled because an earlier key has not been answered yet.
  session.send({ fields: { [button.name]: button.value } });
}

connect();
