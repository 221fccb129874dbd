import { Board, part } from "../board.js";
import { Race } from "./race.js";
import { Roving } from "./roving.js";
import { announce } from "./tell.js";

/** One judgement on the page: its race and its grid of worlds. `panel.js` mounts it. */
export class Verdict {
  /**
   * @param {HTMLElement} root
   * @param {(fields: Record<string, string>) => void} choose Told of each case that the user chooses in the grid.
   */
  constructor(root, choose) {
    this.choose = choose;
    this.hasFailure = Boolean(root.querySelector(".verdict.bad"));
    /** @type {import("../case_view.js").ShownCase[]} The first is the one that the report is about. */
    this.cases = JSON.parse(root.querySelector(".scenes")?.textContent ?? "[]");
    const race = root.querySelector("#race");
    this.race = race instanceof HTMLElement ? new Race(race) : undefined;
    const worlds = root.querySelector("#worlds");
    if (worlds instanceof HTMLElement) this.connectWorlds(worlds);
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
    const worst = tile.querySelector("button");
    worst?.addEventListener("click", () => this.choose({ case: worst.value }));
    for (const stage of tile.querySelectorAll(".stage")) {
      const board = new Board(/** @type {HTMLElement} */ (stage));
      board.listen(({ fields: { at } }) => at && this.choose({ tile: tile.dataset.tile ?? "", at }), announce);
    }
  }

  /** @param {import("../case_view.js").ShownCase | undefined} shown The case to race in. */
  follow(shown) {
    if (shown?.race) this.race?.open(shown.race);
    else this.race?.close();
  }
}
