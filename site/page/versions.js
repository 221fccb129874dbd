// The dialog of a program's earlier versions.

import { part } from "../../crates/view/assets/board.js";
import { say } from "../../crates/view/assets/say.js";
import * as store from "./store.js";

/** @typedef {import("./history.js").Version} Version */
/** @typedef {import("./program.js").SourceFile} SourceFile */

const TIME = new Intl.DateTimeFormat(undefined, { dateStyle: "medium", timeStyle: "short" });

/** What was removed while this page has been open, by the draft's key. @type {Map<string, {key: string, version: Version}[]>} */
const removals = new Map();

/**
 * @param {import("./draft.js").Draft} draft Its starter is always offered, last.
 * @param {(files: SourceFile[]) => void} restore
 */
export function showVersions(draft, restore) {
  const dialog = part(document, "#versions", HTMLDialogElement);
  const choice = part(dialog, "select", HTMLSelectElement);
  const remove = part(dialog, ".remove", HTMLButtonElement);
  const undo = part(dialog, ".undo", HTMLButtonElement);
  const removed = removals.get(draft.key) ?? [];
  removals.set(draft.key, removed);
  let kept = draft.history.list();
  const chosenFiles = () => kept[choice.selectedIndex]?.version.files ?? draft.starter;

  const preview = () => {
    part(dialog, "pre", HTMLElement).replaceChildren(...listing(chosenFiles()));
    remove.disabled = choice.selectedIndex >= kept.length;
  };
  /** @param {string} [chosenKey] */
  const list = (chosenKey) => {
    kept = draft.history.list();
    const options = kept.map(({ version }) => new Option(`${TIME.format(version.time)} · ${label(version)}`));
    choice.replaceChildren(...options, new Option(say("script-site-version-starter")));
    choice.selectedIndex = Math.max(0, kept.findIndex(({ key }) => key === chosenKey));
    undo.hidden = removed.length === 0;
    preview();
  };
  choice.onchange = preview;
  remove.onclick = () => {
    const chosen = kept[choice.selectedIndex];
    removed.push(chosen);
    store.remove(chosen.key);
    list(kept[choice.selectedIndex + 1]?.key);
    choice.focus();
  };
  undo.onclick = () => {
    const last = removed.pop();
    if (last) store.write(last.key, last.version);
    list(last?.key);
    choice.focus();
  };
  part(dialog, ".restore", HTMLButtonElement).onclick = () => {
    dialog.close();
    restore(chosenFiles());
  };
  list();
  dialog.showModal();
}

/** @param {SourceFile[]} files */
function listing(files) {
  if (files.length === 1) return [files[0].text];
  return files.flatMap(({ name, text }) => [Object.assign(document.createElement("b"), { textContent: name }), text]);
}

/** @param {Version} version A run's result says more about it than any other reason does. */
function label({ reason, result }) {
  if (result) return say("script-site-version-result", { summary: result.summary });
  switch (reason.kind) {
    case "run": return say("script-site-version-run");
    case "typing": return say("script-site-version-typing");
    case "large-change": return say("script-site-version-large-change");
    case "other-tab": return say("script-site-version-other-tab");
    case "going-back": return say("script-site-version-going-back");
    case "shared": return say("script-site-version-shared");
    case "bringing": return say("script-work-version");
    case "brought": return say("script-work-version-brought");
    case "opening": return say("script-site-version-opening", { name: reason.name });
    case "removing": return say("script-site-version-removing", { name: reason.name });
    case "worded": return reason.words;
  }
}
