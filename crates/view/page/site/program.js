// My program: shows each new judgement, with no reload.

import { part } from "../board.js";
import { Refusal, ask, pause } from "./server.js";
import { complain } from "./tell.js";
import { token } from "./token.js";
import { Verdict } from "./verdict.js";

const root = part(document, "#judged", HTMLElement);
const progress = part(document, "#progress", HTMLElement);
const locked = part(document, "#locked", HTMLElement);
/** @type {Verdict | undefined} */
let verdict;

/** @type {import("./verdict.js").Asker} */
function askProgram(question, fields) {
  return ask(`/program/${question}?${new URLSearchParams({ ...fields, token: token() ?? "" })}`);
}

/** @param {string} html Replaces the judgement, and keeps what the user has opened and chosen. */
function show(html) {
  const folds = [...root.querySelectorAll("details")].filter(({ id }) => id).map(({ id, open }) => ({ id, open }));
  const colour = root.querySelector("[name=colour]:checked")?.getAttribute("value");
  const speed = verdict?.replay?.speed.value;
  const { scrollY } = window;
  const isFirst = !verdict;
  verdict?.close();
  root.innerHTML = html;
  verdict = new Verdict(root, askProgram);

  for (const { id, open } of folds) document.getElementById(id)?.toggleAttribute("open", open);
  const radio = root.querySelector(`[name=colour][value=${colour}]`);
  if (radio instanceof HTMLElement) radio.click();
  if (speed && verdict.replay) verdict.replay.speed.value = speed;
  // What scrolls must be within the keyboard's reach.
  for (const block of root.querySelectorAll(".prose pre")) block.setAttribute("tabindex", "0");
  window.scrollTo(0, scrollY);
  verdict.openAddress().then(() => isFirst && location.search && verdict?.reveal());
}

async function follow() {
  let [version, refused] = ["", ""];
  for (; ; await pause(200)) {
    const tried = token() ?? "";
    locked.hidden = tried !== refused;
    progress.hidden = !locked.hidden;
    if (tried === refused) continue;
    try {
      const news = await askProgram("news", { after: `${version}` });
      if (!news) await pause(1000);
      else {
        if (news.html) show(news.html);
        version = news.version;
        root.classList.toggle("stale", news.judging);
        const words = news.judging ? "Judging…" : news.summary;
        if (progress.textContent !== words) progress.textContent = words;
      }
    } catch (error) {
      if (error instanceof Refusal && error.status === 403) refused = tried;
      else complain(error);
    }
  }
}

follow();
