import { say } from "../../crates/view/assets/say.js";

/**
 * What a job is doing, if it is more than running cases.
 * @param {import("../judge/journal.js").Progress} progress
 */
export function inWords({ stage, done, total }) {
  if (stage === "compiling") return say("script-author-compiling");
  if (stage !== "downloading") return undefined;
  return say("script-author-downloading", { done: Math.round(done / 1e6), total: Math.round(total / 1e6) });
}
