import { Board, part } from "../board.js";
import { Listing } from "../listing.js";
import { wantsStillness } from "../motion.js";
import { Replay } from "../replay.js";
import { say } from "../say.js";
import { Race } from "./race.js";
import { Roving } from "./roving.js";
import { Problem, announce, complain } from "./tell.js";

/**
 * Asks the question `case` or `world`, which `gridlab_view::pages::judged` answers.
 * @typedef {(question: string, fields: Record<string, string>) => Promise<any>} Asker
 */

/** One judgement on the page: its replay, its race and its grid of worlds. `panel.js` mounts it. */
export class Verdict {
  /**
   * @param {HTMLElement} root
   * @param {Asker} ask
   * @param {(id: string, fails: boolean) => void} onChoice Told of each case that the user chooses.
   */
  constructor(root, ask, onChoice) {
    this.root = root;
    this.ask = ask;
    this.onChoice = onChoice;
    /** Counts the questions, so that a late answer is dropped. */
    this.turn = 0;
    /** @type {any} The answer about the drawn world, which is not among the judgement's cases. */
    this.drawn = undefined;
    this.hasFailure = Boolean(root.querySelector(".verdict.bad"));
    this.listing = root.querySelector(".source") ? new Listing(root) : undefined;
    const scenes = root.querySelector(".scenes")?.textContent;
    if (scenes && this.listing) this.connectReplay(JSON.parse(scenes), this.listing);
    const worlds = root.querySelector("#worlds");
    if (worlds instanceof HTMLElement) this.connectWorlds(worlds);
  }

  /**
   * @param {import("../replay.js").Scene[]} scenes
   * @param {Listing} listing
   */
  connectReplay(scenes, listing) {
    const section = part(this.root, ".replay", HTMLElement);
    const raceCard = this.root.querySelector("#race");
    if (raceCard instanceof HTMLElement) {
      listing.printed.after(raceCard);
      this.race = new Race(raceCard);
    }
    const replay = new Replay(section, scenes, listing);
    replay.cases.onchange = () => this.choose({ case: replay.cases.value });
    this.replay = replay;

    const save = Object.assign(document.createElement("button"), { className: "quiet", textContent: say("script-pages-save-svg") });
    save.dataset.saveSvg = "replay";
    part(section, ".controls", HTMLElement).append(save);
  }

  /** @param {HTMLElement} worlds */
  connectWorlds(worlds) {
    const roving = new Roving(part(worlds, ".grid", HTMLElement), ".stage, button");
    worlds.addEventListener("change", ({ target }) => {
      if (target instanceof HTMLInputElement) worlds.dataset.colour = target.value;
      roving.reset();
    });
    for (const tile of worlds.querySelectorAll(".tile")) this.connectTile(/** @type {HTMLElement} */ (tile));
  }

  /** @param {HTMLElement} tile */
  connectTile(tile) {
    const choose = async (/** @type {Record<string, string>} */ fields) => {
      if (!(await this.choose(fields))) return;
      this.replay?.button.focus({ preventScroll: true });
      this.reveal();
    };
    const worst = tile.querySelector("button");
    worst?.addEventListener("click", () => choose({ case: worst.value }));
    for (const stage of tile.querySelectorAll(".stage")) {
      const board = new Board(/** @type {HTMLElement} */ (stage));
      board.listen(({ fields: { at } }) => at && choose({ tile: tile.dataset.tile ?? "", at }), announce);
    }
  }

  /** @param {Record<string, string>} fields The case that the user chose. Says whether it is shown. */
  async choose(fields) {
    const isDrawn = this.drawn && fields.case === this.drawn.id;
    const answer = isDrawn ? this.drawn : await this.fetch("case", fields);
    if (answer?.id === "") complain(new Error(say("script-pages-case-hidden")));
    if (!answer?.id) return false;
    this.show(answer);
    this.onChoice(answer.id, Boolean(answer.failure));
    return true;
  }

  /**
   * @param {string} question
   * @param {Record<string, string>} fields
   * @returns {Promise<any>} The answer, or undefined if it failed or something else was asked since.
   */
  async fetch(question, fields) {
    const turn = ++this.turn;
    const answer = await this.ask(question, fields).catch(complain);
    return turn === this.turn ? answer : undefined;
  }

  /** @param {any} answer */
  show(answer) {
    this.turn++;
    complain(undefined);
    const exchange = this.root.querySelector(".exchange");
    if (answer.html && exchange) {
      exchange.innerHTML = answer.html;
      this.listing?.show(answer);
      announce(exchange.firstElementChild?.textContent ?? "");
    } else if (answer.scene && this.replay) {
      this.replay.open(this.replay.add(answer.scene));
      this.replay.begin();
      if (answer.race) this.race?.open(answer.race);
    }
    // The verdict above is the exercise's, and may be a pass.
    if (answer === this.drawn && answer.failure) {
      complain(new Problem(answer.failure, answer.drawn_failure_html));
    }
  }

  /** Plays the case that the report is about, with its race. */
  async showFirst() {
    const answer = this.replay && (await this.fetch("case", { case: this.replay.scenes[0].id }));
    if (answer?.id) this.show(answer);
  }

  /** Scrolls to the case. */
  reveal() {
    this.root.querySelector(".replay")?.scrollIntoView({ block: "nearest", behavior: wantsStillness() ? "auto" : "smooth" });
  }

  close() {
    this.turn++;
    this.replay?.pause();
    this.race?.stop();
  }
}
