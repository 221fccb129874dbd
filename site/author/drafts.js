// The dialog that lists the courses in this browser.

import { part } from "../../crates/view/assets/board.js";
import { say } from "../../crates/view/assets/say.js";
import { LOCALE } from "../judge/messages.js";
import * as store from "../page/store.js";
import { Draft } from "./draft.js";

/** @param {Draft} open The one that the page shows. */
export function showDrafts(open) {
  const dialog = part(document, "#drafts", HTMLDialogElement);
  const blank = part(dialog, "template", HTMLTemplateElement).content;
  /** @param {Draft} draft */
  const row = (draft) => {
    const { title, time } = draft.label;
    const item = document.importNode(part(blank, "li", HTMLElement), true);
    const link = Object.assign(part(item, "a", HTMLAnchorElement), { href: `author.html?draft=${draft.id}`, textContent: title || say("script-author-untitled") });
    link.ariaCurrent = draft.id === open.id ? "page" : null;
    part(item, "span", HTMLElement).textContent = new Date(time).toLocaleString(LOCALE, { dateStyle: "medium", timeStyle: "short" });
    part(item, "button", HTMLButtonElement).addEventListener("click", async () => {
      if (!window.confirm(say("script-author-delete", { title: link.textContent ?? "" }))) return;
      draft.remove();
      await store.isAllSaved();
      if (draft.id === open.id) location.assign("author.html");
      else showDrafts(open);
    });
    return item;
  };
  part(dialog, "ul", HTMLElement).replaceChildren(...Draft.all().map(row));
  if (!dialog.open) dialog.showModal();
}
