// The dialog that gives a link.

import { part } from "../../crates/view/assets/board.js";
import { complain } from "../../crates/view/assets/pages/tell.js";
import { say } from "../../crates/view/assets/say.js";
import { linkTo } from "./share.js";

/** Some chats and forums cut a longer link. */
const SAFE_LENGTH = 2000;

/** @param {import("./share.js").Shared} shared */
export async function showLink(shared) {
  const dialog = part(document, "#sharing", HTMLDialogElement);
  const field = part(dialog, "input", HTMLInputElement);
  const status = part(dialog, "[role=status]", HTMLElement);
  const link = await linkTo(shared).catch(complain);
  if (!link) return;
  field.value = link;
  field.onfocus = () => field.select();
  status.textContent = link.length > SAFE_LENGTH ? say("script-share-long", { count: link.length }) : "";
  part(dialog, ".copy", HTMLButtonElement).onclick = async () => {
    try {
      await navigator.clipboard.writeText(link);
      status.textContent = say("script-share-copied");
    } catch {
      field.focus();
      status.textContent = say("script-share-copy-by-hand");
    }
  };
  dialog.showModal();
}
