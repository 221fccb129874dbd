// teach.html as it opens: the form, the run or the graded class, whichever the browser has.

import { part } from "../../crates/view/assets/board.js";
import { marked } from "../../crates/view/assets/pages/tell.js";
import { inSentences } from "../page/lab.js";
import { fromDialog, fromDraft, fromDrop } from "./dropped.js";
import { agrees, byId, field, save } from "./elements.js";
import * as form from "./form.js";
import * as kept from "./kept.js";
import { hasInbox, locate, withToken } from "./moodle.js";
import { watch } from "./progress.js";
import { showResult } from "./result.js";

/** @typedef {"empty" | "elsewhere" | import("./kept.js").Run["state"]} State */

/** Held while a tab grades. It also keeps the browser from freezing that tab in the background. */
const GRADING = "gridlab-grading";

/** @type {import("./result.js").Summary | null} */
let summary = null;
/** @type {State} */
let state = "empty";
/** Whether this tab grades, or waits for its turn to. */
let isBusy = false;
/** What the form was last filled from, so that a change elsewhere loses nothing that was typed here. @type {string | undefined} */
let formSource;
/** The teacher's actions, one after another: a press straight after a drop waits for the drop. @type {Promise<unknown>} */
let actions = Promise.resolve();

/** @param {unknown} error What went wrong, or nothing once it is over. */
function complain(error) {
  byId("trouble").replaceChildren(...marked(error ? inSentences(error).message : ""));
  if (error) byId("trouble").scrollIntoView({ block: "nearest" });
}

/** Does what the teacher asks, in its turn, and shows its failure. @param {() => Promise<unknown>} work */
export function attempt(work) {
  complain(undefined);
  const slowly = async () => {
    byId("teach").ariaBusy = "true";
    await work().finally(() => (byId("teach").ariaBusy = null));
  };
  actions = actions.then(slowly).catch(complain);
}

/** @param {State} next */
function enter(next) {
  const hadFocus = document.activeElement !== document.body;
  const hasChanged = state !== next;
  state = next;
  for (const section of /** @type {NodeListOf<HTMLElement>} */ (document.querySelectorAll("[data-in]"))) {
    section.hidden = !section.dataset.in?.split(" ").includes(state);
  }
  document.documentElement.classList.remove("loading");
  if (hasChanged && hadFocus) part(document, "#teach section:not([hidden]) h2:not([hidden])", HTMLElement).focus();
}

/** Shows the class as it is now, and takes up a run that nobody has stopped. */
async function refresh() {
  const run = await kept.lastRun();
  summary = await kept.cabinet.ask({ step: "summary" });
  const source = JSON.stringify([run?.order.run, summary?.options]);
  const opened = { exercises: summary?.exercises.map(({ name }) => name), moodle: summary?.moodle?.address, ...summary?.options };
  if (source !== formSource) form.show(run?.order ?? opened, run?.given ?? []);
  formSource = source;
  if (summary) showResult(summary, attempt);
  if (summary?.problem) complain(summary.problem);
  if (isUnderWay(run)) grade(run.state);
  else enter(summary ? "finished" : run ? "stopped" : "empty");
  // A reading from Moodle that broke off has left files to remove.
  if (state === "empty" && (await hasInbox())) byId("kept").hidden = false;
}

/**
 * @param {import("./kept.js").Run | undefined} run
 * @returns {run is import("./kept.js").Run}
 */
function isUnderWay(run) {
  return run?.state === "running" || run?.state === "diagnosing";
}

/** Makes the run's next pass in this tab, as soon as no other works on it. @param {import("./kept.js").Run["state"]} seen Its state. */
async function grade(seen) {
  if (isBusy) return;
  isBusy = true;
  const work = async () => {
    const run = await kept.lastRun();
    if (run?.state !== seen) return;
    enter(seen === "diagnosing" ? seen : "running");
    await watch(run);
  };
  /** @param {Lock | null} lock */
  const nowOrLater = (lock) => {
    if (lock) return work();
    enter(seen === "diagnosing" ? "finished" : "elsewhere");
    return navigator.locks.request(GRADING, work);
  };
  try {
    await (navigator.locks ? navigator.locks.request(GRADING, { ifAvailable: true }, nowOrLater) : work());
    isBusy = false;
    refreshInTurn();
  } catch (error) {
    // Not by `refresh`: a run whose state could not be stored would begin again and again.
    isBusy = false;
    complain(error);
    const run = await kept.lastRun().catch(() => undefined);
    if (isUnderWay(run)) enter(summary ? "finished" : "stopped");
    else refreshInTurn();
  }
}

/** Takes up a run that was stopped, or that failed. */
async function resume() {
  const run = await kept.lastRun();
  if (run && run.state !== "finished") grade(run.state);
  else await refresh();
}

function refreshInTurn() {
  actions = actions.then(() => (isWorking() ? undefined : refresh())).catch(complain);
  return actions;
}

/** Whether the page shows a run, and takes no files. */
function isWorking() {
  return isBusy && state !== "finished";
}

/** Takes what was dropped, chosen or fetched. @param {import("./dropped.js").Dropped[]} all */
export async function take(all) {
  for (const dropped of all) {
    const given = await kept.inspect(dropped);
    if (given.kind === "class") {
      if (state !== "empty" && !(await agrees("replace-class"))) continue;
      await kept.open(given).finally(refresh);
    } else if (given.kind === "adjustments") {
      if (state === "empty" || (await agrees("replace-adjustments"))) await kept.replaceAdjustments(given).finally(refresh);
    } else {
      form.add(given);
    }
  }
}

async function order() {
  if (isWorking()) return;
  const { asked, given } = form.read();
  const names = await kept.cabinet.perform({ put: given.flatMap(({ entries }) => entries ?? []), request: { step: "exercises", order: asked }, isTrial: true });
  // Comments and points for other exercises must not reach this class's students.
  const hasOtherExercises = summary !== null && !summary.exercises.some(({ name }) => names.value.includes(name));
  const place = asked.moodle ? await locate(asked.moodle) : undefined;
  asked.moodle = place?.address;
  const source = summary ? summary.moodle?.address : (await kept.lastRun())?.order.moodle;
  const isNewClass = hasOtherExercises || (state !== "empty" && source !== asked.moodle);
  if (isNewClass && !(await agrees("replace-class"))) return;
  if (place && !(await withToken(place, { task: "fetch", address: place.address }).finally(refresh))) return;
  await kept.order(asked, given, isNewClass);
  await refresh();
}

async function remove() {
  if (!(await agrees("remove-class"))) return;
  await kept.remove();
  formSource = undefined;
  await refresh();
}

function listenForFiles() {
  for (const input of [field("choose-files"), field("choose-folder")]) {
    input.onchange = () => {
      const chosen = fromDialog(input.files ?? []);
      input.value = "";
      attempt(() => take(chosen));
    };
  }
  document.addEventListener("dragover", (event) => {
    event.preventDefault();
    byId("drop").classList.toggle("over", !isWorking());
  });
  document.addEventListener("dragleave", () => byId("drop").classList.remove("over"));
  document.addEventListener("drop", (event) => {
    event.preventDefault();
    byId("drop").classList.remove("over");
    if (!event.dataTransfer || isWorking()) return;
    const dropped = fromDrop(event.dataTransfer);
    attempt(async () => take(await dropped));
  });
}

export function showHome() {
  byId("teach").hidden = false;
  listenForFiles();
  part(document, "#order form", HTMLFormElement).onsubmit = (event) => {
    event.preventDefault();
    attempt(order);
  };
  byId("continue").onclick = () => attempt(resume);
  byId("save").onclick = () => attempt(async () => save("grades.zip", await kept.cabinet.zip()));
  byId("remove").onclick = () => attempt(remove);
  kept.changes.onmessage = refreshInTurn;
  // Back from the review, the browser may show this page as it was left.
  addEventListener("pageshow", ({ persisted }) => persisted && refreshInTurn());
  const shown = refreshInTurn();
  const draft = new URLSearchParams(location.search).get("draft");
  if (draft) attempt(async () => take(await fromDraft(draft)));
  return shown;
}
