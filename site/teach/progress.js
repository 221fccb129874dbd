// A run on the teacher's page: its bar, its Stop, and the students as they are judged.

import { part } from "../../crates/view/assets/board.js";
import { say } from "../../crates/view/assets/say.js";
import { LOCALE } from "../judge/messages.js";
import { byId, filled } from "./elements.js";
import { carryOut } from "./kept.js";

/** The overview has all of them afterwards. */
const LISTED_STUDENTS = 12;

/**
 * @param {import("./grading.js").Progress} progress
 * @param {boolean} diagnoses
 */
function show({ done, total, student, downloading }, diagnoses) {
  const bar = part(byId("running"), "progress", HTMLProgressElement);
  const isDownloading = downloading !== undefined && downloading.done < downloading.total;
  Object.assign(bar, isDownloading ? { max: downloading.total, value: downloading.done } : { max: total, value: done });
  const stage = isDownloading ? "downloading" : done === total ? "writing" : "judging";
  byId("count").textContent = say("script-teach-progress", { stage, done, total });
  if (!student || diagnoses) return;
  const score = student.score === null ? say("script-teach-no-grade") : student.score.toLocaleString(LOCALE);
  byId("judged-students").prepend(filled("judged-row", { span: student.name, b: score }));
  byId("judged-students").children[LISTED_STUDENTS]?.remove();
}

/** Takes `run` through its next pass, unless the teacher stops it. @param {import("./kept.js").Run} run */
export async function watch(run) {
  const stop = new AbortController();
  byId("stop").onclick = () => stop.abort();
  byId("count").textContent = say("script-teach-progress", { stage: "starting", done: 0, total: 0 });
  part(byId("running"), "progress", HTMLProgressElement).removeAttribute("value");
  byId("judged-students").replaceChildren();
  try {
    await carryOut(run, stop.signal, (progress) => show(progress, run.state === "diagnosing"));
  } catch (error) {
    if (error !== stop.signal.reason) throw error;
  }
}
