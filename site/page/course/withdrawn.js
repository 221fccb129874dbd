// Work that the course no longer asks for: its exercise, its language or its ask is gone.

import { part } from "../../../crates/view/assets/board.js";
import { download } from "../../../crates/view/assets/pages/save.js";
import { complain } from "../../../crates/view/assets/pages/tell.js";
import { say } from "../../../crates/view/assets/say.js";
import { fromBase64 } from "../base64.js";
import { DRAFTS } from "../draft.js";
import { zipOf } from "../files.js";
import { inSentences } from "../lab.js";
import * as store from "../store.js";
import { ANSWERS, isGiven, kindOf } from "./answer.js";
import { COURSES } from "./identity.js";

/** @typedef {import("./course.js").Course} Course */
/** @typedef {{name: string, file: string, contents: () => BlobPart | Promise<BlobPart>}} OldWork */

/**
 * @param {Course} course
 * @param {HTMLElement} section
 */
export function showWithdrawn(course, section) {
  const titles = store.read(COURSES + course.key)?.titles ?? {};
  const items = [...oldPrograms(course), ...oldAnswers(course)].map(({ name, file, contents }) => {
    const button = document.createElement("button");
    button.textContent = say("script-course-download-old", { name: file });
    button.onclick = () => Promise.resolve(contents()).then((bytes) => download(file, bytes), (error) => complain(inSentences(error)));
    const item = Object.assign(document.createElement("li"), { className: "row" });
    item.append(Object.hasOwn(titles, name) ? titles[name] : name, button);
    return item;
  });
  part(section, "ul", HTMLElement).replaceChildren(...items);
  section.hidden = items.length === 0;
}

/**
 * @param {Course} course
 * @returns {OldWork[]}
 */
function oldPrograms({ scope, steps, outline }) {
  const start = `${DRAFTS}${scope}/`;
  return store.keysFrom(start).sort().flatMap((key) => {
    const [name, language] = key.slice(start.length).split("/");
    if (steps.find("exercise", name)?.name === name && outline.languages.includes(language)) return [];
    /** @type {import("../program.js").SourceFile[]} */
    const files = store.read(key).files;
    if (files.length === 1) return [{ name, file: files[0].name, contents: async () => files[0].text }];
    return /** @type {OldWork[]} */ ([{ name, file: `${name}-${language}.zip`, contents: () => zipOf(name, files) }]);
  });
}

/**
 * @param {Course} course
 * @returns {OldWork[]}
 */
function oldAnswers({ scope, outline }) {
  const start = `${ANSWERS}${scope}/`;
  const asks = outline.parts.flatMap(({ asks }) => asks);
  return store.keysFrom(start).sort().flatMap((key) => {
    const name = key.slice(start.length);
    const given = store.read(key);
    if (!isGiven(given) || asks.some(({ id, kind }) => id === name && kind === kindOf(given))) return [];
    const file = "text" in given ? `${name.replaceAll("/", "-")}.txt` : given.name;
    return [{ name, file, contents: () => ("text" in given ? given.text : fromBase64(given.bytes)) }];
  });
}
