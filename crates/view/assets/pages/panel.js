import { say } from "../say.js";
import { complain } from "./tell.js";
import { Verdict } from "./verdict.js";

/**
 * The place on a page where judgements are shown, one after another. It knows no server and no address.
 *
 * The page needs the styles that `frame.html` links, its `#keys`, `#voice` and `#problem`, and
 * `offerSaving()` of `save.js`.
 */
export class Panel {
  /** @type {Verdict | undefined} */
  verdict;

  /**
   * @param {HTMLElement} root
   * @param {import("./cases.js").Cases} cases
   * @param {object} page
   * @param {() => void} page.reveal Brings the stepper into sight.
   * @param {() => void} [page.onReplace] Told when the root has new contents.
   * @param {() => void} [page.onShow] Told when another case is shown.
   */
  constructor(root, cases, page) {
    this.root = root;
    this.cases = cases;
    this.page = page;
    root.tabIndex = -1;
    cases.onShow = (shown) => {
      this.verdict?.follow(shown);
      page.onShow?.();
    };
  }

  /**
   * Replaces the judgement, and keeps what the user has opened. The stepper goes on as it was.
   * @param {string} html From `gridlab_view::pages`.
   */
  replace(html) {
    const restoreView = rememberView(this.root);
    this.verdict?.follow(undefined);
    this.root.innerHTML = html;
    // What scrolls must be within the keyboard's reach.
    for (const block of this.root.querySelectorAll(".prose pre")) block.setAttribute("tabindex", "0");
    this.verdict = new Verdict(this.root, (fields) => this.#choose(fields));
    this.verdict.follow(this.cases.stepper.shown);
    this.page.onReplace?.();
    this.markStale("");
    restoreView();
  }

  /**
   * Replaces the judgement. The case that the user had chosen is shown again, unless that would hide a failure.
   * @param {string} html
   * @param {string} [caseId] A case to show, whatever its result.
   * @returns {Promise<boolean>} Whether it has any case.
   */
  async show(html, caseId) {
    const { cases } = this;
    const before = cases.stepper.shown;
    const wasChosen = before && before.standing !== "unrun" && before.id !== this.verdict?.cases[0]?.id;
    complain(undefined);
    this.replace(html);
    const { cases: offered = [], hasFailure } = this.verdict ?? {};
    if (offered.length === 0) return false;
    cases.offer([...offered]);

    const isSameKind = Boolean(before?.scene) === Boolean(offered[0].scene);
    const isNewWorld = before?.scene && before.standing === "unrun";
    if (cases.isOwn && isSameKind && (!hasFailure || isNewWorld)) {
      cases.runOwn();
      return true;
    }
    /** @param {import("../case_view.js").ShownCase} shown */
    const hidesNothing = (shown) => Boolean(caseId) || !hasFailure || (shown.standing === "failed" && before?.standing === "failed");
    const again = caseId ?? (wasChosen && !cases.isOwn ? before.id : undefined);
    if (again && (await cases.choose({ case: again }, hidesNothing))) return true;
    await cases.choose({ case: offered[0].id });
    return true;
  }

  /** @param {string} why The reason that the judgement may be out of date, or "" if it is not. */
  markStale(why) {
    const note = this.root.querySelector(".staleness");
    const words = why && say("script-pages-stale", { why });
    if (note && note.textContent !== words) note.textContent = words;
    this.root.classList.toggle("stale", Boolean(why));
  }

  /** @param {Record<string, string>} fields */
  async #choose(fields) {
    if (!(await this.cases.choose(fields))) return;
    this.page.reveal();
    this.cases.stepper.focus();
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

/** @param {HTMLElement} root The focus stays, or goes to the control of the same kind and number, or else to `root`. */
function rememberFocus(root) {
  const focused = document.activeElement;
  if (!focused || !root.contains(focused)) return () => {};
  const kind = [focused.localName, ...[...focused.classList].slice(0, 1)].join(".");
  const number = [...root.querySelectorAll(kind)].indexOf(focused);
  return () => {
    const twin = focused.isConnected ? focused : root.querySelectorAll(kind)[number];
    if (twin instanceof HTMLElement) twin.focus({ preventScroll: true });
    if (!root.contains(document.activeElement)) root.focus({ preventScroll: true });
  };
}
