import { Board, part } from "../board.js";
import { askPage } from "./server.js";
import { announce, complain } from "./tell.js";

/** A world of the user's own. The page "Draw a world" does the drawing, and this shows its board. */
export class OwnWorld {
  /** The fields that hold the world. */
  #fields = "";
  /** Each change waits for the one before it. */
  #changes = Promise.resolve();
  /** Counts the changes, so that a preview that is overtaken is left out. */
  #count = 0;
  /** The world's file, or "" while no robot can be put in it. */
  text = "";

  /**
   * @param {ParentNode} root
   * @param {() => void} run
   */
  constructor(root, run) {
    this.form = part(root, ".own-world", HTMLFormElement);
    this.board = new Board(part(this.form, ".sketch", HTMLElement));
    this.form.onsubmit = (event) => {
      event.preventDefault();
      run();
    };
    this.form.onchange = ({ target }) => {
      if (target instanceof HTMLInputElement && target.type === "number" && target.reportValidity()) this.change({ [target.name]: target.value });
    };
  }

  /** Waits until all that was drawn is in `text`. */
  finished() {
    return this.#changes;
  }

  /** @param {string} text A world's file. */
  open(text) {
    return this.change({ act: "open", file: "world.txt" }, { file: new Blob([text]) });
  }

  /**
   * @param {Record<string, string>} fields
   * @param {{file?: Blob, isPreview?: boolean}} [options]
   */
  change(fields, { file, isPreview = false } = {}) {
    const count = ++this.#count;
    const tool = `${new FormData(this.form).get("tool")}`;
    const ask = async () => {
      if (isPreview && count !== this.#count) return;
      const query = new URLSearchParams(this.#fields);
      for (const [name, value] of Object.entries({ ...fields, tool })) query.set(name, value);
      const html = await askPage("world", query, file, new AbortController().signal);
      if (html) this.#show(html, isPreview);
    };
    this.#changes = this.#changes.then(ask).catch(complain);
    return this.#changes;
  }

  /**
   * @param {string} html
   * @param {boolean} isPreview
   */
  #show(html, isPreview) {
    const holder = Object.assign(document.createElement("template"), { innerHTML: html });
    const sheet = part(holder.content, "#sheet", HTMLElement);
    const stage = part(sheet, ".stage", HTMLElement);
    this.board.stage.dataset.squares = stage.dataset.squares;
    if (!this.board.gestures) this.board.listen(({ fields, kind }) => this.change(fields, { isPreview: kind === "preview" }), announce);
    this.board.show(stage.innerHTML);
    if (isPreview) return;

    const saver = part(sheet, "[data-save-as]", HTMLButtonElement);
    this.#fields = `${sheet.dataset.address}&${sheet.dataset.held}`;
    this.text = saver.disabled ? "" : (saver.dataset.text ?? "");
    part(this.form, "[role=status]", HTMLElement).textContent = part(sheet, ".status", HTMLElement).textContent;
    part(this.form, ".primary", HTMLElement).ariaDisabled = `${!this.text}`;
    for (const side of ["[name=width]", "[name=height]"]) {
      const { value, max } = part(sheet, side, HTMLInputElement);
      const field = part(this.form, side, HTMLInputElement);
      field.max = max;
      if (field !== document.activeElement) field.value = value;
    }
  }
}
