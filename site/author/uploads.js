// Files that a teacher brings: a zip to open, a picture, and any other file of an exercise.

import { say } from "../../crates/view/assets/say.js";
import { LabError } from "../judge/errors.js";
import { ask } from "./ask.js";
import { Draft } from "./draft.js";

/** The most that a course's zip may hold. */
const MAX_ZIP_BYTES = 128 << 20;
/** Each student downloads it, and an exercise holds 32 MB in all. */
const MAX_FILE_BYTES = 8 << 20;

/**
 * @param {File} file
 * @param {number} most
 */
async function read(file, most) {
  if (file.size > most) throw new LabError(say("script-author-too-large", { file: file.name, megabytes: most >> 20 }));
  return new Uint8Array(await file.arrayBuffer());
}

/**
 * A course becomes a new draft, so that nothing is replaced. An exercise joins the one that is open.
 * @param {File} file
 * @param {Draft} draft
 * @param {import("./changes.js").Changes} changes
 * @returns {Promise<Draft | string>} The new draft, or the exercise's name.
 */
export async function openZip(file, draft, changes) {
  const bytes = await read(file, MAX_ZIP_BYTES);
  await changes.settled();
  const { course, written, added } = await ask({ ask: "open", name: file.name, files: draft.filesFor(), id: `course-${draft.id}` }, { bytes });
  if (added) {
    changes.write(written);
    return added;
  }
  const opened = Draft.blank();
  opened.write(written);
  opened.relabel({ name: course });
  return opened;
}

/**
 * @param {File} file
 * @returns {Promise<import("./draft.js").Content>}
 */
export async function contentOf(file) {
  return (await ask({ ask: "content" }, { bytes: await read(file, MAX_FILE_BYTES) })).content;
}

/**
 * A name for a picture that Markdown and every system take, and that no other file has.
 * @param {File} file
 * @param {(name: string) => boolean} isTaken
 */
export function pictureName(file, isTaken) {
  const plain = file.name.normalize("NFD").replace(/\p{M}/gu, "").toLowerCase().replace(/[^a-z0-9.]+/g, "-");
  const [, stem, ending] = plain.match(/^[.-]*(.*?)(\.\w+)?$/) ?? [];
  for (let number = 1; ; number++) {
    const name = `${stem || "picture"}${number > 1 ? `-${number}` : ""}${ending ?? ""}`;
    if (!isTaken(name)) return name;
  }
}
