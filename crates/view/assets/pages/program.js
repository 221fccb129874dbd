// My program: shows each new judgement of `gridlab serve`, with no reload.

import { part } from "../board.js";
import { Listing } from "../listing.js";
import { wantsStillness } from "../motion.js";
import { say } from "../say.js";
import { Stepper } from "../stepper.js";
import { Cases } from "./cases.js";
import { Panel } from "./panel.js";
import { Locked, askProgram } from "./server.js";
import { complain } from "./tell.js";
import { token } from "./token.js";

const progress = part(document, "#progress", HTMLElement);
const locked = part(document, "#locked", HTMLElement);
const judged = part(document, "#judged", HTMLElement);
const address = Object.fromEntries(new URLSearchParams(location.search));

// One stepper outlasts all the judgements, and so does what the user has typed or drawn in it.
const replay = document.adoptNode(part(part(document, "#stepper", HTMLTemplateElement).content, ".replay", HTMLElement));
const listing = new Listing(part(replay, ".source", HTMLElement), judged);
const cases = new Cases(new Stepper(replay, listing), { judged: (fields) => askProgram("case", fields), alone });
const panel = new Panel(judged, cases, { reveal, onReplace: placeStepper, onShow: keepInAddress });

let version = "";
/** An editor may take the file away for a moment as it saves, so one miss means nothing. */
let misses = 0;
let hasShownCase = false;

/** @type {import("./cases.js").Runner["alone"]} */
async function alone(choice, how) {
  const flags = Object.entries(how).filter(([, isSet]) => isSet).map(([name]) => [name, "1"]);
  replay.ariaBusy = "true";
  const answer = await askProgram("alone", { ...choice, ...Object.fromEntries(flags) }).finally(() => (replay.ariaBusy = "false"));
  if (answer && !answer.shown) throw new Error(answer.report?.failure?.message ?? say("script-pages-case-hidden"));
  return answer;
}

function reveal() {
  replay.scrollIntoView({ block: "nearest", behavior: wantsStillness() ? "auto" : "smooth" });
}

function placeStepper() {
  const place = panel.root.querySelector(".replay");
  cases.stepper.pause();
  if (!place) return;
  place.replaceWith(replay);
  replay.classList.toggle("no-cases", !panel.verdict?.cases.length);
  listing.take(part(place, ".source", HTMLElement));
}

function keepInAddress() {
  const id = cases.choice.case;
  const isChosen = id && id !== panel.verdict?.cases[0]?.id;
  if (!cases.isOwn) history.replaceState(null, "", isChosen ? `?${new URLSearchParams({ case: id })}` : location.pathname);
}

/** @param {string} html The first that has a case also shows the one that the address asks for. */
async function show(html) {
  const isFirst = !hasShownCase;
  if (!(await panel.show(html, isFirst ? address.case : undefined)) || !isFirst) return;
  hasShownCase = true;
  if (address.width) {
    if (!cases.stepper.shown?.scene) return complain(new Error(say("script-pages-world-needs-robot")));
    history.replaceState(null, "", `?${new URLSearchParams(address)}`);
    await cases.edit({ fields: address });
    await cases.runOwn();
  }
  if (address.width || address.case) reveal();
}

/**
 * @param {string} words
 * @param {string} [whyStale]
 */
function showProgress(words, whyStale = "") {
  if (progress.textContent !== words) progress.textContent = words;
  panel.markStale(whyStale);
}

/** Asks for the news, and returns the milliseconds to wait before asking again. */
async function refresh() {
  const news = await askProgram("news", { after: version });
  if (!news) {
    showProgress(say("script-pages-not-watching"), say("script-pages-server-stopped"));
    return 1000;
  }
  locked.hidden = true;
  if (news.html) show(news.html);
  version = news.version;
  misses = news.missing ? misses + 1 : 0;
  if (misses > 1) showProgress(say("script-pages-file-gone"), say("script-pages-file-gone-help", { name: news.missing }));
  else showProgress(news.judging ? say("script-pages-judging") : news.summary);
  panel.root.classList.toggle("judging", news.judging);
  return 200;
}

async function follow() {
  let refused = "";
  for (;;) {
    const tried = token() ?? "";
    let wait = 200;
    try {
      if (tried === refused) lock();
      else wait = await refresh();
    } catch (error) {
      if (error instanceof Locked) refused = tried;
      else complain(error);
    }
    await new Promise((resolve) => window.setTimeout(resolve, wait));
  }
}

function lock() {
  locked.hidden = false;
  showProgress(say("script-pages-not-watching"), say("script-pages-server-restarted"));
}

follow();
