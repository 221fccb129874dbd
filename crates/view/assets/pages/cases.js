// What the stepper shows on a page that can run the program: a judged case, or an input or a world of the user's own.

import { part } from "../board.js";
import { say } from "../say.js";
import { OwnInput } from "./own_input.js";
import { OwnWorld } from "./own_world.js";
import { complain } from "./tell.js";

/** @typedef {import("../case_view.js").ShownCase} ShownCase */
/** @typedef {{case?: string, input?: string, world?: string}} Choice One of the three: an id, or a text. */

/**
 * What runs the program: `gridlab serve`, or the site's workers. Each gives undefined if it has told the user why not.
 * @typedef {object} Runner
 * @property {(fields: Record<string, string>) => Promise<ShownCase | undefined>} judged One of the last judgement's cases.
 * @property {(choice: Choice, how: {trace: boolean, typing: boolean}) => Promise<{shown: ShownCase, trace: unknown} | undefined>} alone
 */

/** The value of the list's entry for the user's own. No case's id has a space. */
const OWN = " own";
/** @type {Omit<ShownCase, "scene" | "streams">} */
const UNRUN_OWN = { id: OWN, label: "", standing: "unrun", outcome: "", broke: null, blamed: null, expected: null, printed: "" };

export class Cases {
  #runner;
  #input;
  #world;
  /** @type {ShownCase[]} */
  #offered = [];
  /** Counts the questions, so that a late answer is dropped. */
  #turn = 0;
  #isOwn = false;
  /** Whether the user has said that no more input follows. */
  #hasEnded = false;
  /** A step to open at, the next time that the case is recorded. @type {number | undefined} */
  wantedStep;
  /** Told of each case that is shown. @type {(shown: ShownCase) => void} */
  onShow = () => {};

  /**
   * @param {import("../stepper.js").Stepper} stepper
   * @param {Runner} runner
   */
  constructor(stepper, runner) {
    const { root } = stepper;
    this.stepper = stepper;
    this.#runner = runner;
    this.#input = new OwnInput(root, ({ ended, goesOn }) => {
      this.#hasEnded = ended;
      this.#run(goesOn && Boolean(stepper.trace), Infinity);
    });
    this.#world = new OwnWorld(root, () => this.runOwn());
    stepper.canRecord = () => true;
    stepper.recordButton.onclick = () => this.record();
    stepper.cases.onchange = () => (stepper.cases.value === OWN ? this.edit() : this.choose({ case: stepper.cases.value }));
    for (const button of [".type-own", ".draw-own"]) part(root, button, HTMLButtonElement).onclick = () => this.edit().then(() => this.#focusOwn());
  }

  get #hasRobot() {
    return Boolean(this.stepper.shown?.scene);
  }

  /** @returns {Choice} */
  get choice() {
    if (!this.#isOwn) return { case: this.stepper.shown?.id };
    return this.#hasRobot ? { world: this.#world.text } : { input: this.#input.input };
  }

  get isOwn() {
    return this.#isOwn;
  }

  /** @param {ShownCase[]} cases Take the place of those in the list. */
  offer(cases) {
    this.#offered = cases;
    this.#list();
  }

  /** @param {ShownCase} shown One that needs no asking. */
  show(shown) {
    this.#turn++;
    this.#isOwn = false;
    this.wantedStep = undefined;
    if (!this.#offered.some(({ id }) => id === shown.id)) this.#offered.push(shown);
    this.#open(shown);
  }

  /**
   * @param {Record<string, string>} fields A judged case's id, or a tile and a square.
   * @param {(shown: ShownCase) => boolean} [isWanted]
   * @returns {Promise<boolean>} Whether it is shown.
   */
  async choose(fields, isWanted = () => true) {
    const known = this.#offered.find(({ id }) => id === fields.case);
    const shown = known?.standing === "unrun" ? known : await this.#latest(this.#runner.judged(fields));
    if (shown?.id === "") complain(new Error(say("script-pages-case-hidden")));
    if (!shown?.id || !isWanted(shown)) return false;
    complain(undefined);
    this.show(shown);
    this.stepper.begin();
    return true;
  }

  /**
   * Lets the user change their input or world. At first that is the case which is shown.
   * @param {Choice & {fields?: Record<string, string>}} [given] Another to start from. `fields` are those of the page "Draw a world".
   */
  async edit(given = {}) {
    const { scene = null, streams = null } = this.stepper.shown ?? {};
    this.#turn++;
    this.#isOwn = true;
    this.#hasEnded = false;
    this.wantedStep = undefined;
    this.#open({ ...UNRUN_OWN, scene, streams: scene ? null : { input: "", output: "", figures: "" } });
    if (!scene) {
      if (given.input !== undefined || !this.#input.text.value) this.#input.text.value = given.input ?? streams?.input ?? "";
      return;
    }
    this.#draw(true);
    const world = given.world ?? (this.#world.board.gestures ? undefined : scene.world);
    await (world && !given.fields ? this.#world.open(world) : this.#world.change(given.fields ?? {}));
  }

  /** Runs the program on the user's own. */
  runOwn() {
    return this.#run(false);
  }

  /** Runs the program on the case that is shown, and steps through it. */
  async record() {
    await this.#run(true, this.wantedStep);
    this.wantedStep = undefined;
  }

  /**
   * @param {boolean} trace
   * @param {number} [position]
   */
  async #run(trace, position) {
    await this.#world.finished();
    const { choice } = this;
    if (choice.world === "") return complain(new Error(say("script-own-world-unfinished")));
    const isTyped = choice.input !== undefined;
    const answer = await this.#latest(this.#runner.alone(choice, { trace, typing: isTyped && !this.#hasEnded }));
    if (!answer) return;
    complain(undefined);
    const { race, blamed } = this.#isOwn ? answer.shown : (this.stepper.shown ?? answer.shown);
    const shown = { ...answer.shown, race, blamed, id: choice.case ?? OWN, reads: isTyped ? answer.shown.reads : undefined };
    this.#open(shown, answer.trace, position);
    this.stepper.begin();
  }

  /**
   * @template T
   * @param {Promise<T>} asking
   * @returns {Promise<T | undefined>} The answer, unless it failed or something else was asked since.
   */
  async #latest(asking) {
    const turn = ++this.#turn;
    const answer = await asking.catch((error) => void complain(error));
    return turn === this.#turn ? answer : undefined;
  }

  /**
   * @param {ShownCase} shown
   * @param {unknown} [trace]
   * @param {number} [position]
   */
  #open(shown, trace, position) {
    this.#draw(false);
    this.#input.form.hidden = !this.#isOwn || Boolean(shown.scene);
    this.stepper.open(shown, trace, position);
    this.#input.wait(shown.standing === "waiting");
    this.#list();
    this.onShow(shown);
  }

  /** @param {boolean} isDrawing */
  #draw(isDrawing) {
    const hadFocus = this.#world.form.contains(document.activeElement);
    this.#world.form.hidden = !isDrawing;
    if (hadFocus && !isDrawing) part(this.stepper.root, ".draw-own", HTMLElement).focus();
  }

  #focusOwn() {
    if (this.#hasRobot) return this.#world.board.stage.focus();
    this.#input.text.focus();
    this.#input.text.select();
  }

  #list() {
    const { cases, shown } = this.stepper;
    const options = this.#offered.map(({ label, id }) => new Option(id === shown?.id ? shown.label : label, id));
    if (this.#isOwn || this.#input.text.value || this.#world.text) options.push(new Option(say("script-own-entry", { robot: this.#hasRobot }), OWN));
    cases.replaceChildren(...options);
    cases.value = shown?.id ?? "";
  }
}
