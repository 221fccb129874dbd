// What a teacher takes away: their own zip, the students', a look at it, and a whole site.

import { part } from "../../crates/view/assets/board.js";
import { download } from "../../crates/view/assets/pages/save.js";
import { say } from "../../crates/view/assets/say.js";
import { LabError } from "../judge/errors.js";
import { fromBase64 } from "../page/base64.js";
import { Runner, ask, showProblem } from "./ask.js";
import { siteInParts } from "./hosting.js";
import { inWords } from "./progress.js";

/** @typedef {{zip: Uint8Array<ArrayBuffer>, name: string, languages: string[]}} Packed */
/** @typedef {(words: string) => void} Tell */

export class Downloads {
  #draft;
  #sheet;
  #isBusy = false;
  /** The last pack, and the files that it was made from. @type {{packed: Packed, html: string, files: Record<string, unknown>} | undefined} */
  #last;

  /**
   * @param {import("./draft.js").Draft} draft
   * @param {import("./sheet.js").Sheet} sheet
   */
  constructor(draft, sheet) {
    this.#draft = draft;
    this.#sheet = sheet;
  }

  /** Takes away the parts of a site whose course has changed since. */
  update() {
    if (this.#isBusy || !this.#last || this.#isCurrent()) return;
    this.#last = undefined;
    for (const name of ["site", "hosting", "packing", "packed"]) this.#sheet.result(name)?.replaceChildren();
  }

  async teachersZip() {
    await this.#sheet.changes.settled();
    try {
      const { zip, name } = await ask({ ask: "zip", files: this.#draft.files(), name: this.#draft.label.name });
      download(`${name}-teacher.zip`, fromBase64(zip));
    } catch (error) {
      showProblem(this.#sheet.result("packed"), error);
    }
  }

  studentsZip() {
    return this.#withPack("packing", ({ zip }) => download("course.zip", zip));
  }

  preview() {
    return this.#withPack("packing", ({ zip }) => {
      const dialog = part(document, "#preview", HTMLDialogElement);
      const frame = part(dialog, "iframe", HTMLIFrameElement);
      const course = URL.createObjectURL(new Blob([zip]));
      // A new frame each time, so that the old one's workers end and Back has none of its pages.
      const fresh = Object.assign(document.createElement("iframe"), { title: frame.title, src: `index.html?${new URLSearchParams({ course })}` });
      frame.replaceWith(fresh);
      const close = () => {
        fresh.replaceWith(frame);
        URL.revokeObjectURL(course);
      };
      dialog.addEventListener("close", close, { once: true });
      dialog.showModal();
    });
  }

  site() {
    const list = this.#sheet.result("site");
    list?.replaceChildren();
    return this.#withPack("hosting", async (packed, tell) => {
      const zips = await siteInParts(packed, Number(this.#sheet.note("limit")), tell);
      list?.replaceChildren(...zips.map((zip, index) => partButton(packed.name, zip, index + 1, zips.length)));
      list?.querySelector("button")?.focus();
    });
  }

  #isCurrent() {
    const files = this.#draft.files();
    return Object.keys({ ...files, ...this.#last?.files }).every((path) => files[path] === this.#last?.files[path]);
  }

  /**
   * @param {string} status The result that says how it is going.
   * @param {(packed: Packed, tell: Tell) => unknown} use
   */
  async #withPack(status, use) {
    if (this.#isBusy) return;
    this.#isBusy = true;
    const place = this.#sheet.result(status);
    /** @type {Tell} */
    const tell = (words) => place?.replaceChildren(words);
    try {
      await use(await this.#pack(tell), tell);
      tell("");
    } catch (error) {
      showProblem(place, error);
    }
    this.#isBusy = false;
    this.update();
  }

  /** @param {Tell} tell */
  async #pack(tell) {
    tell(say("script-author-packing"));
    await this.#sheet.changes.settled();
    const [refusal] = this.#sheet.changes.refusals.values();
    if (refusal instanceof Error) throw new LabError(say("script-author-refused", { cause: refusal.message }));
    const notes = this.#sheet.result("packed");
    if (!this.#last || !this.#isCurrent()) {
      const files = this.#draft.files();
      const runner = new Runner((progress) => tell(inWords(progress) ?? say("script-author-packing")));
      const { html, zip, name, languages } = await runner.run({ work: "pack", files, name: this.#draft.label.name });
      if (notes) notes.innerHTML = html;
      if (!zip) throw new LabError(say("script-author-has-faults"));
      this.#last = { packed: { zip: fromBase64(zip), name, languages }, html, files };
    }
    if (notes) notes.innerHTML = this.#last.html;
    return this.#last.packed;
  }
}

/**
 * A browser may block a page that starts several downloads at once.
 * @param {string} name
 * @param {Blob} zip
 * @param {number} number
 * @param {number} count
 */
function partButton(name, zip, number, count) {
  const textContent = say("script-author-site-part", { number, count, megabytes: (zip.size / 1e6).toFixed(1) });
  const button = Object.assign(document.createElement("button"), { type: "button", textContent });
  button.addEventListener("click", () => download(`${name}-site-${number}-of-${count}.zip`, zip));
  const item = document.createElement("li");
  item.append(button);
  return item;
}
