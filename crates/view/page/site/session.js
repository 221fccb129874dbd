import { wantsStillness } from "../motion.js";
import { ask } from "./server.js";
import { complain } from "./tell.js";

/**
 * Something done on the page. A `preview` is shown but not kept. A `search` may take long, and
 * gives way to anything else. Of a run of previews or `continuous` deeds only the last matters.
 * @typedef {{ fields: Record<string, string>, kind?: "preview" | "continuous" | "search", file?: Blob }} Deed
 */

/** Sends each deed with the position that the one before it led to. */
export class Session {
  /**
   * @param {HTMLElement} sheet The server keeps the position in its `data-address` and `data-held`.
   * @param {(html: string) => void} show
   */
  constructor(sheet, show) {
    this.sheet = sheet;
    this.show = show;
    /** @type {Deed[]} */
    this.queue = [];
    /** @type {{ deed: Deed, asking: AbortController } | undefined} */
    this.current = undefined;
    this.state = "";
    this.kept = sheet.outerHTML;
    this.hasFailed = false;
    this.nextTimer = 0;
    this.addressTimer = 0;
    this.adopt();
    this.followUp();
  }

  /** @param {Deed} deed */
  send(deed) {
    window.clearTimeout(this.nextTimer);
    if (this.current?.deed.kind === "search") this.current.asking.abort();
    const last = this.queue.at(-1);
    if (last?.kind === "preview" || (last?.kind && last.kind === deed.kind)) this.queue.pop();
    this.queue.push(deed);
    if (!this.current) this.work();
  }

  async work() {
    for (let deed; (deed = this.queue.shift()); ) {
      const asking = new AbortController();
      this.current = { deed, asking };
      document.body.dataset.busy = deed.kind ?? "";
      const query = new URLSearchParams(this.state);
      for (const [name, value] of Object.entries(deed.fields)) query.set(name, value);
      if (wantsStillness()) query.set("still", "");
      try {
        const answer = await ask(`${location.pathname}?${query}`, { body: deed.file, signal: asking.signal });
        this.hasFailed = !answer;
        this.show(answer?.html ?? this.kept);
        if (answer && deed.kind !== "preview") {
          this.kept = answer.html;
          this.adopt();
        }
        complain(undefined);
      } catch (error) {
        this.hasFailed = true;
        this.show(this.kept);
        complain(error);
      }
    }
    const wasPreview = this.current?.deed.kind === "preview";
    this.current = undefined;
    delete document.body.dataset.busy;
    if (!wasPreview) this.followUp();
  }

  adopt() {
    const { address, held } = this.sheet.dataset;
    const isFirst = !this.state;
    this.state = `${address}&${held}`;
    this.address = address;
    if (!isFirst && !this.addressTimer) this.showAddress();
  }

  /** Browsers refuse to change the address as often as a drag would. */
  showAddress() {
    const address = this.address;
    history.replaceState(null, "", `?${address}`);
    this.addressTimer = window.setTimeout(() => {
      this.addressTimer = 0;
      if (this.address !== address) this.showAddress();
    }, 350);
  }

  /** Asks for what the server said comes next: its own move, or a frame. */
  followUp() {
    const { then: act, after } = this.sheet.dataset;
    if (!act) return;
    const wait = this.hasFailed ? 2000 : Number(after);
    this.nextTimer = window.setTimeout(() => this.send({ fields: { act }, kind: "search" }), wait);
  }
}
