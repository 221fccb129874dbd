// Moodle on the teacher's page: the token, and the wait while gridlab talks with it.

import { part } from "../../crates/view/assets/board.js";
import { say } from "../../crates/view/assets/say.js";
import { agrees, byId, field } from "./elements.js";
import { INBOX, cabinet } from "./kept.js";
import { MoodleError, talk } from "./moodle-talk.js";

/** @typedef {{address: string, site: string, tokenPage: string}} Place */

/** By their sites. They last only as long as this page. @type {Map<string, string>} */
const tokens = new Map();

/**
 * Checks an assignment's address.
 * @param {string} address
 * @returns {Promise<Place>}
 */
export const locate = (address) => talk(cabinet, { task: "locate", address });

/** Whether any students' files from Moodle are in this browser. */
export async function hasInbox() {
  return (await cabinet.perform({ get: INBOX })).files.length > 0;
}

/**
 * Does a task with the teacher's token. Gives nothing if they cancel it or stop it.
 * @param {Place} place
 * @param {import("./moodle-talk.js").Task} task
 */
export async function withToken(place, task) {
  const token = tokens.get(place.site) ?? (await askForToken(place));
  if (token === undefined) return undefined;
  tokens.set(place.site, token);
  try {
    return await waitFor({ ...task, token });
  } catch (error) {
    if (error instanceof MoodleError && error.isRefusal) tokens.delete(place.site);
    throw error;
  }
}

/**
 * @param {Place} place
 * @returns {Promise<string | undefined>}
 */
async function askForToken({ address, site, tokenPage }) {
  byId("moodle-site").textContent = say("script-moodle-token-for", { site });
  part(document, "#moodle-token-page", HTMLAnchorElement).href = tokenPage;
  const isGiven = await agrees("moodle-key");
  const [token, user, password] = ["moodle-token", "moodle-user", "moodle-password"].map((id) => field(id).value);
  part(byId("moodle-key"), "form", HTMLFormElement).reset();
  if (!isGiven) return undefined;
  return token.trim() || !user ? token : waitFor({ task: "sign-in", address, user, password });
}

/** @param {import("./moodle-talk.js").Task} task */
async function waitFor(task) {
  const dialog = part(document, "#moodle-wait", HTMLDialogElement);
  const bar = part(dialog, "progress", HTMLProgressElement);
  const stop = new AbortController();
  byId("moodle-wait-title").textContent = say("script-moodle-waiting", { task: task.task });
  bar.removeAttribute("value");
  dialog.showModal();
  // The last wait's `close` may still be on its way.
  dialog.onclose = () => dialog.open || stop.abort();
  const work = () => talk(cabinet, task, stop.signal, (value, max) => max > 0 && Object.assign(bar, { max, value }));
  try {
    // Two tabs must not send the same student at once.
    return await (navigator.locks ? navigator.locks.request("gridlab-moodle", { signal: stop.signal }, work) : work());
  } catch (error) {
    if (stop.signal.aborted) return undefined;
    throw error;
  } finally {
    dialog.close();
  }
}
