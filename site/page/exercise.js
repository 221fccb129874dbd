import { say } from "../../crates/view/assets/say.js";
import { LabError } from "../judge/errors.js";
import { ask } from "./lab.js";
import { keepFetched } from "./offline.js";

/**
 * @typedef {object} Starter
 * @property {string} language Such as `cpp`.
 * @property {string} title Such as `C++`.
 * @property {string} file The name to hand the program in under.
 * @property {string} text Empty if the exercise has no starter in this language.
 * @property {boolean} runs Whether a browser can run this language.
 * @property {string} install How to run it on a computer, as HTML.
 */

/**
 * @typedef {object} Exercise
 * @property {string} name
 * @property {string} title
 * @property {string} task Its statement and hints, as HTML.
 * @property {string} quiz Its questions, as HTML. Empty if it has none.
 * @property {boolean} hasRobot
 * @property {import("../../crates/view/assets/case_view.js").ShownCase | null} example A case to show before any run, unless all are hidden.
 * @property {Starter[]} starters
 * @property {string} address What `?exercise=` says.
 * @property {string} key What its work is kept under. A teacher's may have a built-in one's name.
 * @property {string | Uint8Array} source What the judge takes: a built-in one's name, or a zip.
 */

/**
 * @param {string} address A built-in exercise's name, or a packed one's address.
 * @returns {Promise<Exercise>}
 */
export async function openExercise(address) {
  const zip = /[./]/.test(address) ? await fetchZip(address) : undefined;
  const found = await ask({ ask: "exercise", name: address }, zip);
  return { ...found, address, key: zip ? `own/${found.name}` : found.name, source: zip ?? found.name };
}

/** @param {string} address */
async function fetchZip(address) {
  const url = new URL(address, location.href);
  if (url.origin !== location.origin) {
    throw new LabError(say("script-site-exercise-elsewhere", { address }));
  }
  // The teacher may have corrected it since the last visit.
  const response = await fetch(url, { cache: "no-cache" }).catch(() => undefined);
  if (!response || response.status >= 500) throw new LabError(say("script-site-exercise-unreachable", { address }));
  if (!response.ok) throw new LabError(say("script-site-exercise-missing", { address }));
  const isLoginPage = response.redirected && response.headers.get("content-type")?.includes("html");
  if (isLoginPage) throw new LabError(say("script-site-exercise-needs-login", { address }));
  const bytes = new Uint8Array(await response.arrayBuffer());
  keepFetched(url.href);
  return bytes;
}
