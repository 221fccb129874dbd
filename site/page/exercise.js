import { say } from "../../crates/view/assets/say.js";
import { LabError } from "../judge/errors.js";
import { ask } from "./lab.js";
import { fetchZip } from "./zips.js";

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
 * @property {string} [scope] Its course's, if it is in one.
 * @property {import("../judge/run.js").Job["help"]} [help] The most help that its course allows.
 */

/** @param {string} address What `?exercise=` says. */
export const isPacked = (address) => /[./]/.test(address);

/**
 * @param {string} address A built-in exercise's name, or a packed one's address.
 * @returns {Promise<Exercise>}
 */
export async function openExercise(address) {
  const zip = isPacked(address) ? await fetchPack(address) : undefined;
  const found = await ask({ ask: "exercise", name: address }, zip);
  return { ...found, address, key: zip ? `own/${found.name}` : found.name, source: zip ?? found.name };
}

/** @param {string} address */
async function fetchPack(address) {
  const fetched = await fetchZip(address);
  switch (fetched) {
    case "elsewhere": throw new LabError(say("script-site-exercise-elsewhere", { address }));
    case "unreachable": throw new LabError(say("script-site-exercise-unreachable", { address }));
    case "missing": throw new LabError(say("script-site-exercise-missing", { address }));
    case "needs-login": throw new LabError(say("script-site-exercise-needs-login", { address }));
    default: return fetched;
  }
}
