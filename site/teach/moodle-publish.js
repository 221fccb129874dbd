// Publishing on the teacher's page: what would change, and then the sending of it.

import { part } from "../../crates/view/assets/board.js";
import { say } from "../../crates/view/assets/say.js";
import { LabError } from "../judge/errors.js";
import { now } from "./cabinet.js";
import { byId, filled } from "./elements.js";
import { withToken } from "./moodle.js";

/** @typedef {{id: string, name: string, message: string, can_send_anyway: boolean}} Row */

/**
 * crates/wasm/src/class/moodle.rs makes it.
 * @typedef {object} Plan
 * @property {string} title
 * @property {{status: string, heading: string, rows: Row[]}[]} sections
 * @property {string[]} notes
 * @property {number} due How many students are to be sent.
 * @property {{message: string, help?: string} | null} problem What ended the sending early.
 */

/**
 * Offers to publish the class, if it came from Moodle.
 * @param {import("./moodle.js").Place | null} place
 * @param {(work: () => Promise<unknown>) => void} attempt Does what a button asks, and shows its failure.
 */
export function offerPublishing(place, attempt) {
  byId("publishing").hidden = place === null;
  byId("plan").hidden = true;
  if (place === null) return;

  /** @param {string[]} anyway The ids of those who are sent although they would be held back. */
  const compare = async (anyway) => {
    byId("plan").hidden = true;
    /** @type {Plan | undefined} */
    const plan = await withToken(place, { task: "plan", anyway, now: now() });
    if (plan) show(plan, true, (id) => attempt(() => compare([...anyway, id])));
  };
  const send = async () => {
    // A second press finds the plan used.
    if (byId("plan").hidden || byId("send").hidden) return;
    byId("plan").hidden = true;
    /** @type {Plan | undefined} */
    const plan = await withToken(place, { task: "send", now: now() });
    if (!plan) throw new Error(say("script-moodle-stopped"));
    show(plan, false, (id) => attempt(() => compare([id])));
    if (plan.problem) throw new LabError(plan.problem.message, plan.problem.help);
  };
  byId("compare").onclick = () => attempt(() => compare([]));
  byId("send").onclick = () => attempt(send);
}

/**
 * @param {Plan} plan
 * @param {boolean} canSend
 * @param {(id: string) => void} sendAnyway
 */
function show({ title, sections, notes, due }, canSend, sendAnyway) {
  /** @param {Row} row */
  const rowOf = ({ id, name, message, can_send_anyway }) => {
    const element = filled("plan-row", { strong: name, span: message });
    const button = part(element, "button", HTMLButtonElement);
    button.hidden = !can_send_anyway;
    button.ariaLabel = say("script-moodle-anyway", { name });
    button.onclick = () => sendAnyway(id);
    return element;
  };
  const parts = sections.map(({ status, heading, rows }) => {
    const element = filled("plan-section", { p: heading });
    element.dataset.status = status;
    part(element, "ul", HTMLElement).append(...rows.map(rowOf));
    return element;
  });
  const remarks = notes.map((textContent) => Object.assign(document.createElement("p"), { textContent, className: "faint" }));
  byId("plan-title").textContent = title;
  byId("plan-parts").replaceChildren(...parts, ...remarks);
  byId("send").textContent = say("script-moodle-send", { count: due });
  byId("send").hidden = !canSend || due === 0;
  byId("plan").hidden = false;
  byId("plan-title").focus();
}
