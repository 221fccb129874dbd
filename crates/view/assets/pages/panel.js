import { say } from "../say.js";
import { complain } from "./tell.js";
import { Verdict } from "./verdict.js";

/**
 * The place on a page where judgements are shown, one after another. It knows no server and no address.
 *
 *     const panel = new Panel(document.querySelector("#judged"), ask);
 *     panel.show(html); // from `gridlab_view::pages::judged::html`
 *
 * The page needs the styles that `frame.html` links, its `#keys`, `#voice` and `#problem`, and
 * `offerSaving()` of `save.js`.
 */
export class Panel {
  /**
   * @param {HTMLElement} root
   * @param {import("./verdict.js").Asker} ask
   * @param {(id: string | undefined) => void} [onChoice] Told when a case is chosen, or no longer is.
   */
  constructor(root, ask, onChoice = () => {}) {
    this.root = root;
    this.ask = ask;
    this.onChoice = onChoice;
    /** @type {Verdict | undefined} */
    this.verdict = undefined;
    /** @type {{ id: string, fails: boolean } | undefined} */
    this.chosen = undefined;
    /** @type {Record<string, string> | undefined} The fields of a drawn world to run each program in, while no case is chosen. */
    this.world = undefined;
    root.tabIndex = -1;
  }

  /**
   * Replaces the judgement, and keeps what the user has opened and chosen.
   * @param {string} html
   * @param {string} [caseId] A case to show, whatever its result.
   */
  async show(html, caseId) {
    const isFirst = !this.verdict;
    const restoreView = rememberView(this.root);
    const speed = this.verdict?.replay?.speed.value;
    this.verdict?.close();
    this.root.innerHTML = html;
    // What scrolls must be within the keyboard's reach.
    for (const block of this.root.querySelectorAll(".prose pre")) block.setAttribute("tabindex", "0");
    const verdict = new Verdict(this.root, this.ask, (id, fails) => this.choose({ id, fails }));
    this.verdict = verdict;
    if (speed && verdict.replay) verdict.replay.speed.value = speed;
    this.markStale("");
    complain(undefined);
    restoreView();

    if (caseId) this.chosen = { id: caseId, fails: false };
    await this.reopen(verdict, Boolean(caseId) || isFirst);
  }

  /** @param {string} why The reason that the judgement may be out of date, or "" if it is not. */
  markStale(why) {
    const note = this.root.querySelector(".staleness");
    const words = why && say("script-pages-stale", { why });
    if (note && note.textContent !== words) note.textContent = words;
    this.root.classList.toggle("stale", Boolean(why));
  }

  /** @param {{ id: string, fails: boolean } | undefined} chosen */
  choose(chosen) {
    const isDrawn = chosen?.id === this.verdict?.drawn?.id;
    this.chosen = isDrawn ? undefined : chosen;
    this.onChoice(this.chosen?.id);
  }

  /**
   * Shows the drawn world or the chosen case again, unless that would hide a failure.
   * @param {Verdict} verdict
   * @param {boolean} insists Whether to show it even then.
   */
  async reopen(verdict, insists) {
    const { chosen } = this;
    const world = chosen ? undefined : this.world;
    if (world && !verdict.replay) return complain(new Error(say("script-pages-world-needs-robot")));
    if (!world && !chosen) return verdict.showFirst();

    const answer = await verdict.fetch(world ? "world" : "case", world ?? { case: chosen?.id ?? "" });
    if (!answer) return;
    if (world) {
      verdict.drawn = answer;
      if (answer.scene) verdict.replay?.add(answer.scene);
    }
    const isBeingFixed = answer.failure && (world || chosen?.fails);
    if (answer.id && (insists || isBeingFixed || !verdict.hasFailure)) {
      verdict.show(answer);
      this.choose({ id: answer.id, fails: Boolean(answer.failure) });
      if (insists) verdict.reveal();
    } else {
      // A program that does not build has no cases, and the next one may have this again.
      if (answer.id) this.choose(undefined);
      await verdict.showFirst();
    }
  }
}

/**
 * Notes the open folds, the colouring, the scrolling and the focus.
 * @param {HTMLElement} root
 * @returns {() => void} Brings them back, after the contents have been replaced.
 */
function rememberView(root) {
  const folds = [...root.querySelectorAll("details")].map(({ id, open }) => ({ id, open }));
  const colour = root.querySelector("[name=colour]:checked")?.getAttribute("value");
  const restoreScroll = rememberScroll(root);
  const restoreFocus = rememberFocus(root);
  return () => {
    for (const { id, open } of folds) document.getElementById(id)?.toggleAttribute("open", open);
    const radio = root.querySelector(`[name=colour][value=${colour}]`);
    if (radio instanceof HTMLElement) radio.click();
    restoreScroll();
    restoreFocus();
  };
}

/** @param {HTMLElement} root One who has scrolled to the replay keeps it still, as the text above it changes. */
function rememberScroll(root) {
  const topOf = (/** @type {string} */ selector) => root.querySelector(selector)?.getBoundingClientRect().top ?? NaN;
  const { scrollY } = window;
  const isPastVerdict = topOf(".outcome") < 0;
  const replayTop = topOf(".replay");
  return () => {
    window.scrollTo(0, scrollY);
    if (isPastVerdict) window.scrollBy(0, topOf(".replay") - replayTop || 0);
  };
}

/** @param {HTMLElement} root The focus goes to the control of the same kind and number, or else to `root`. */
function rememberFocus(root) {
  const focused = document.activeElement;
  if (!focused || !root.contains(focused)) return () => {};
  const kind = [focused.localName, ...[...focused.classList].slice(0, 1)].join(".");
  const number = [...root.querySelectorAll(kind)].indexOf(focused);
  return () => {
    const twin = root.querySelectorAll(kind)[number];
    if (twin instanceof HTMLElement) twin.focus({ preventScroll: true });
    if (!root.contains(document.activeElement)) root.focus({ preventScroll: true });
  };
}
