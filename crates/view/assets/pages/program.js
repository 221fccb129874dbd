// My program: shows each new judgement of `gridlab serve`, with no reload.

import { part } from "../board.js";
import { say } from "../say.js";
import { Panel } from "./panel.js";
import { Locked, askProgram } from "./server.js";
import { complain } from "./tell.js";
import { token } from "./token.js";

const progress = part(document, "#progress", HTMLElement);
const locked = part(document, "#locked", HTMLElement);
const panel = new Panel(part(document, "#judged", HTMLElement), askProgram, keepInAddress);
const address = Object.fromEntries(new URLSearchParams(location.search));
if (address.width) panel.world = address;

let version = "";
/** An editor may take the file away for a moment as it saves, so one miss means nothing. */
let misses = 0;

/** @param {string | undefined} id */
function keepInAddress(id) {
  const fields = id ? { case: id } : panel.world;
  history.replaceState(null, "", fields ? `?${new URLSearchParams(fields)}` : location.pathname);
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
  if (news.html) panel.show(news.html, panel.verdict ? undefined : address.case);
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
