// "Clear my work", for a computer that others use. Every open tab starts afresh.

import { part } from "../../crates/view/assets/board.js";
import * as local from "./local.js";
import { CLEARED } from "./memory.js";
import * as store from "./store.js";

const OWN_KEYS = "gridlab/";
/** An exercise that a teacher is writing is not a student's work. */
const AUTHORS = "author/";

export function offerClearing() {
  const dialog = part(document, "#clearing", HTMLDialogElement);
  const failure = part(dialog, "[role=alert]", HTMLElement);
  document.addEventListener("click", ({ target }) => {
    if (!(target instanceof Element && target.closest("[data-clear-work]"))) return;
    failure.hidden = true;
    dialog.showModal();
  });
  part(dialog, ".danger", HTMLButtonElement).onclick = async () => {
    if (await clear()) startAfresh();
    else failure.hidden = false;
  };
  store.onChangeElsewhere((key) => key === CLEARED && startAfresh());
}

/** Says whether the database has taken it. */
function clear() {
  for (const key of store.keysFrom("")) if (!key.startsWith(AUTHORS)) store.remove(key);
  store.write(CLEARED, store.newId());
  // What earlier releases kept there would be brought over again.
  for (const [key] of local.entriesFrom(OWN_KEYS)) local.set(OWN_KEYS + key, undefined);
  return store.isAllSaved();
}

/** The editor can undo, and the address may hold a program. */
function startAfresh() {
  history.replaceState(null, "", location.pathname + location.search);
  location.reload();
}
