// A report's file. It holds all that it can show: some cases, and perhaps their traces.

import { part } from "./board.js";
import { isStepOpen } from "./help.js";
import { Listing } from "./listing.js";
import { say } from "./say.js";
import { Stepper } from "./stepper.js";

/** @type {import("./trace.js").Stepping[]} */
const recordedCases = JSON.parse(part(document, "#traces", HTMLElement).textContent ?? "");

/** @param {string | undefined} id */
function recordingOf(id) {
  return recordedCases.find(({ shown, trace }) => trace && shown?.id === id);
}

/**
 * @param {Element} report
 * @param {Stepper} stepper
 * @param {import("./case_view.js").ShownCase[]} cases
 */
function offerCases(report, stepper, cases) {
  const chosen = () => cases[stepper.cases.selectedIndex];
  const stepThrough = () => {
    const { shown, trace } = recordingOf(chosen().id) ?? {};
    if (shown) stepper.open({ ...shown, blamed: chosen().blamed, reads: [] }, trace);
  };
  const open = () => {
    const shown = chosen();
    const recording = recordingOf(shown.id);
    // Where a corrected program parts from this one would tell the place of the cause.
    const tellsTooMuch = recording?.trace?.wrong?.why === "repair" && !isStepOpen(report, "cause");
    if (recording && !tellsTooMuch && (shown.standing === "failed" || cases.length === 1)) return stepThrough();
    const isLeftOut = !recording && recordedCases.length > 0;
    stepper.open(isLeftOut ? { ...shown, remark: say("script-stepper-not-recorded", { id: shown.id }) } : shown);
    stepper.begin();
  };
  stepper.canRecord = (shown) => Boolean(recordingOf(shown?.id));
  stepper.recordButton.onclick = stepThrough;
  stepper.cases.replaceChildren(...cases.map(({ label, id }) => new Option(label, id)));
  stepper.cases.onchange = open;
  open();
}

for (const report of document.querySelectorAll(".judgement")) {
  const listing = new Listing(part(report, ".source", HTMLElement), report);
  const cases = JSON.parse(part(report, ".scenes", HTMLElement).textContent ?? "");
  if (cases.length > 0) offerCases(report, new Stepper(part(report, ".replay", HTMLElement), listing), cases);
}
