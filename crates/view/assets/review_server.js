// The review page's two requests. The static site has a module of its own in this one's place.

import { offerLocales, rememberInCookie } from "./locale_switch.js";
import { say } from "./say.js";

/**
 * The page at `address`, or why there is none.
 * @param {URL} address
 * @returns {Promise<{ html?: string, message?: string }>}
 */
export async function askReview(address) {
  try {
    const reply = await fetch(address);
    return reply.ok ? { html: await reply.text() } : { message: await reply.text() };
  } catch {
    return { message: say("script-review-stopped") };
  }
}

/**
 * @param {URL} address The page's.
 * @param {object} edit
 * @returns {Promise<{ saved: boolean, message?: string }>}
 */
export async function sendEdit(address, edit) {
  try {
    const reply = await fetch(`edit${address.search}`, { method: "POST", body: JSON.stringify(edit) });
    return reply.ok ? await reply.json() : { saved: false, message: await reply.text() };
  } catch {
    return { saved: false, message: say("script-review-stopped") };
  }
}

offerLocales(rememberInCookie);
