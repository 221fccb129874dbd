// The dialog of a program's earlier versions.

import { part } from "../../crates/view/assets/board.js";
import * as store from "./store.js";

const TIME = new Intl.DateTimeFormat(undefined, { dateStyle: "medium", timeStyle: "short" });

/**
 * @param {import("./draft.js").Draft} draft
 * @param {string} starter Is always offered, last.
 * @param {(text: string) => void} restore
 */
export function showVersions(draft, starter, restore) {
  const dialog = part(document, "#versions", HTMLDialogElement);
  const choice = part(dialog, "select", HTMLSelectElement);
  const remove = part(dialog, ".remove", HTMLButtonElement);
  let versions = draft.versions();
  /** @returns {import("./draft.js").Version | undefined} */
  const chosen = () => versions[choice.selectedIndex];

  const preview = () => {
    part(dialog, "pre", HTMLElement).textContent = chosen()?.text ?? starter;
    remove.disabled = !chosen();
  };
  const list = () => {
    versions = draft.versions();
    const options = versions.map(({ time, reason }) => new Option(`${TIME.format(time)} · ${reason}`));
    choice.replaceChildren(...options, new Option("The starter"));
    choice.selectedIndex = 0;
    preview();
  };
  choice.onchange = preview;
  remove.onclick = () => {
    store.remove(chosen()?.key ?? "");
    list();
    choice.focus();
  };
  part(dialog, ".restore", HTMLButtonElement).onclick = () => {
    dialog.close();
    restore(chosen()?.text ?? starter);
  };
  list();
  dialog.showModal();
}
