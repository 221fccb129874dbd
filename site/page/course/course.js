// A packed course: finding it, its addresses, and its exercises.

import { say } from "../../../crates/view/assets/say.js";
import { LabError } from "../../judge/errors.js";
import { fromBase64 } from "../base64.js";
import { ask } from "../lab.js";
import { fetchZip } from "../zips.js";
import { PREVIEW, hadCourse, meet, placeOf } from "./identity.js";
import { Steps } from "./steps.js";

/** @typedef {import("./steps.js").Step} Step */
/** @typedef {"overview" | {"hand-in": number}} Page */

/**
 * @typedef {object} Outline
 * @property {string | null} id
 * @property {string} name
 * @property {string} title
 * @property {string} lastingTitle The same in every locale.
 * @property {string | null} locale
 * @property {string[]} languages Those that it allows.
 * @property {import("./steps.js").Part[]} parts
 * @property {string | null} html Of the page that was asked for.
 */

const DEFAULT_ZIP = "course.zip";

/**
 * @param {string | undefined} named What `?course=` says.
 * @param {Uint8Array | import("../zips.js").Failure} fetched What `fetchCourse` gave.
 * @param {Page | undefined} page
 * @returns {Promise<Course | undefined>} Undefined if none is named, and the site has none.
 */
export async function openCourse(named, fetched, page) {
  const address = named ?? DEFAULT_ZIP;
  if (typeof fetched !== "string") {
    const file = address.startsWith("blob:") ? DEFAULT_ZIP : address;
    return new Course(named, file, fetched, await ask({ ask: "course", file, page }, fetched));
  }
  // A course that is out of reach is still there, and work done without it would be kept elsewhere.
  if (!named && (fetched === "missing" || !hadCourse(address))) return undefined;
  switch (fetched) {
    case "elsewhere": throw new LabError(say("script-course-elsewhere", { address }));
    case "unreachable": throw new LabError(say("script-course-unreachable", { address }));
    case "missing": throw new LabError(say("script-course-missing", { address }));
    case "needs-login": throw new LabError(say("script-course-needs-login", { address }));
  }
}

/** @param {string | undefined} named What `?course=` says. */
export function fetchCourse(named) {
  return fetchZip(named ?? DEFAULT_ZIP);
}

export class Course {
  #named;
  #file;
  #zip;

  /**
   * @param {string | undefined} named
   * @param {string} file What errors call its zip.
   * @param {Uint8Array} zip
   * @param {Outline} outline
   */
  constructor(named, file, zip, outline) {
    this.#named = named;
    this.#file = file;
    this.#zip = zip;
    this.outline = outline;
    const { id, name, lastingTitle, parts } = outline;
    const work = parts.flatMap(({ steps }) => steps).filter(({ kind }) => kind === "exercise" || kind === "ask");
    const titles = Object.fromEntries(work.map((step) => [step.name, step.title]));
    this.isPreview = Boolean(named?.startsWith("blob:"));
    this.key = this.isPreview ? PREVIEW : meet({ id, name, title: lastingTitle, place: placeOf(file) }, titles);
    /** What the keys of its work have in them. */
    this.scope = `course/${this.key}`;
    this.steps = new Steps(this.scope, parts);
  }

  /** @param {Step} [step] Without one, it is the address of the course's own page. */
  addressOf(step) {
    if (!step) return this.#address({});
    const part = this.steps.partOf(step);
    const handIn = this.#address({ "hand-in": `${part + 1}` });
    switch (step.kind) {
      case "page": return `${step.name}.html`;
      case "quiz": return this.#address({ quiz: step.name });
      case "exercise": return this.#address({ exercise: step.name });
      case "ask": return `${handIn}#step-${this.outline.parts[part].steps.indexOf(step)}`;
      case "hand-in": return handIn;
    }
  }

  /** @param {Record<string, string>} fields */
  #address(fields) {
    const query = `${new URLSearchParams({ ...(this.#named && { course: this.#named }), ...fields })}`;
    return query ? `index.html?${query}` : "index.html";
  }

  /**
   * Makes `link` lead to a step.
   * @param {HTMLAnchorElement} link
   * @param {Step} [step]
   */
  link(link, step) {
    link.href = this.addressOf(step);
    link.onclick = link.onauxclick = step?.kind === "page" ? () => this.steps.finish(step) : null;
    return link;
  }

  /**
   * @param {string} name
   * @returns {Promise<import("../exercise.js").Exercise>}
   */
  async exercise(name) {
    const { zip, ...found } = await this.ask({ ask: "course-exercise", name });
    const address = zip ? `${name}.zip` : name;
    return { ...found, address, key: `${this.scope}/${name}`, source: zip ? fromBase64(zip) : name, scope: this.scope };
  }

  /** @param {{ask: string} & Record<string, unknown>} question One that needs the course's zip. */
  ask(question) {
    return ask({ ...question, file: this.#file }, this.#zip);
  }
}
