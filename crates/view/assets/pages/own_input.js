import { part } from "../board.js";

/** An input of the user's own. What they type at the running program is added to it. */
export class OwnInput {
  /**
   * @param {ParentNode} root
   * @param {(how: {ended: boolean, goesOn: boolean}) => void} run `ended`: whether no more input may be asked for.
   */
  constructor(root, run) {
    this.form = part(root, ".own-input", HTMLFormElement);
    this.text = part(this.form, "textarea", HTMLTextAreaElement);
    this.prompt = part(root, ".prompt", HTMLFormElement);
    this.line = part(this.prompt, "input", HTMLInputElement);

    this.form.onsubmit = (event) => {
      event.preventDefault();
      run({ ended: false, goesOn: false });
    };
    this.text.oninput = () => this.wait(false);
    this.text.onkeydown = (event) => {
      if (event.key !== "Enter" || !(event.ctrlKey || event.metaKey) || event.shiftKey) return;
      // The page's own key judges the program.
      event.stopPropagation();
      this.form.requestSubmit();
    };
    const enter = (/** @type {boolean} */ ended) => {
      if (!ended || this.line.value) this.text.value = `${this.input}${this.line.value}\n`;
      this.line.value = "";
      run({ ended, goesOn: true });
    };
    this.prompt.onsubmit = (event) => {
      event.preventDefault();
      enter(false);
    };
    part(this.prompt, "button", HTMLButtonElement).onclick = () => enter(true);
    this.line.onkeydown = (event) => {
      if (event.key !== "d" || !event.ctrlKey) return;
      event.preventDefault();
      enter(true);
    };
  }

  /** In whole lines, as a terminal gives it. */
  get input() {
    const { value } = this.text;
    return value === "" || value.endsWith("\n") ? value : `${value}\n`;
  }

  /** @param {boolean} isWaiting Whether the program asks for another line. */
  wait(isWaiting) {
    const hadFocus = this.prompt.contains(document.activeElement);
    this.prompt.hidden = !isWaiting;
    if (isWaiting && this.form.contains(document.activeElement)) this.line.focus();
    if (!isWaiting && hadFocus) part(this.form, "button", HTMLButtonElement).focus();
  }
}
