import { Board, part } from "../board.js";
import { wantsStillness } from "../motion.js";
import { Replay, showBlamed } from "../replay.js";
import { Race } from "./race.js";
import { complain, say } from "./tell.js";

/** @typedef {(question: string, fields: Record<string, string>) => Promise<any>} Asker */

/** One judgement on the page: its replay, its race and its grid of worlds. */
export class Verdict {
  /**
   * @param {HTMLElement} root
   * @param {Asker} ask
   */
  constructor(root, ask) {
    this.root = root;
    this.ask = ask;
    this.latest = 0;
    const scenes = root.querySelector(".scenes")?.textContent;
    if (scenes) this.connectReplay(JSON.parse(scenes));
    else showBlamed(root);
    root.querySelectorAll(".tile").forEach((tile) => this.connectTile(/** @type {HTMLElement} */ (tile)));
    root.querySelector("#worlds")?.addEventListener("change", ({ target, currentTarget }) => {
      if (target instanceof HTMLInputElement && currentTarget instanceof HTMLElement) currentTarget.dataset.colour = target.value;
    });
  }

  /** @param {import("../replay.js").Scene[]} scenes */
  connectReplay(scenes) {
    const section = part(this.root, ".replay", HTMLElement);
    const raceCard = part(this.root, "#race", HTMLElement);
    section.after(raceCard);
    this.race = new Race(raceCard);
    this.replay = new Replay(section, scenes);
    this.replay.cases.onchange = () => this.choose({ case: this.replay?.cases.value ?? "" });

    const save = Object.assign(document.createElement("button"), { className: "quiet", textContent: "Save SVG" });
    save.dataset.saveSvg = "replay";
    part(section, ".controls", HTMLElement).append(save);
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
      board.listen(({ fields: { at } }) => at && choose({ tile: tile.dataset.tile ?? "", at }), say);
    }
  }

  /**
   * Shows what the user chose, and keeps it in the address.
   * @param {Record<string, string>} fields
   */
  async choose(fields) {
    const isDrawn = fields.case === "world" && new URLSearchParams(location.search).has("width");
    const id = await (isDrawn ? this.openAddress() : this.open("case", fields));
    if (id && !isDrawn) history.replaceState(null, "", `?${new URLSearchParams({ case: id })}`);
    return id;
  }

  /** Shows the drawn world or the case that the address names, or else the report's first. */
  async openAddress() {
    const fields = Object.fromEntries(new URLSearchParams(location.search));
    const isDrawn = this.replay && fields.width;
    if (fields.width && !isDrawn) complain(new Error("Only a robot's program that builds can run in the drawn world."));
    const turn = this.latest + 1;
    const named = (isDrawn || fields.case) && (await this.open(isDrawn ? "world" : "case", fields));
    // A failure to run the drawn world stays in sight, and so does what the user has chosen since.
    if (named || isDrawn || this.latest > turn || !this.replay) return named;
    return this.open("case", { case: this.replay.scenes[0].id });
  }

  /**
   * @param {string} question
   * @param {Record<string, string>} fields
   * @returns {Promise<string | undefined>} The id of the case that is now shown.
   */
  async open(question, fields) {
    const turn = ++this.latest;
    const answer = await this.ask(question, fields).catch(complain);
    if (turn !== this.latest || answer?.id === undefined) return undefined;
    complain(answer.id ? undefined : new Error("The exercise keeps this case hidden."));
    const exchange = this.root.querySelector(".exchange");
    if (answer.id && answer.html && exchange) {
      exchange.innerHTML = answer.html;
      say(exchange.firstElementChild?.textContent ?? "");
    } else if (answer.scene && this.replay) {
      this.replay.add(answer.scene);
      this.replay.begin();
      this.race?.open(answer.race);
      // The verdict above is the exercise's, and may be a pass.
      if (question === "world" && answer.failure) complain(new Error(`It fails in your world. ${answer.failure}`));
    }
    return answer.id;
  }

  /** Scrolls to the case. */
  reveal() {
    this.root.querySelector(".replay")?.scrollIntoView({ block: "nearest", behavior: wantsStillness() ? "auto" : "smooth" });
  }

  close() {
    this.latest++;
    this.replay?.pause();
    this.race?.stop();
  }
}
