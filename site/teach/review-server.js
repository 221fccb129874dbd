// Takes the place of crates/view/assets/review_server.js: on the site, the class's worker answers the review page.

import { inSentences } from "../page/lab.js";
import { now } from "./cabinet.js";
import { cabinet, changes } from "./kept.js";

/** @type {typeof import("../../crates/view/assets/review_server.js").askReview} */
export async function askReview(address) {
  try {
    return { html: await cabinet.ask({ step: "review", query: address.search.slice(1) }) };
  } catch (error) {
    return { message: inSentences(error).message };
  }
}

/** @type {typeof import("../../crates/view/assets/review_server.js").sendEdit} */
export async function sendEdit(address, edit) {
  try {
    const receipt = await cabinet.ask({ step: "edit", edit: { ...edit, section: address.searchParams.get("section") }, now: now() });
    changes.postMessage(null);
    return receipt;
  } catch (error) {
    return { saved: false, message: inSentences(error).message };
  }
}
