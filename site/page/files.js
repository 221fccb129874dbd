// Programs that come from the student's own files, and go back to them.

import { say } from "../../crates/view/assets/say.js";
import { ask } from "./lab.js";

/** @typedef {import("./program.js").SourceFile} SourceFile */
/** @typedef {{path: string, file: File}} Chosen */

/**
 * @typedef {object} Opened
 * @property {string} name Of the main file, or of the one that was added.
 * @property {SourceFile[]} files
 * @property {string} language
 * @property {string | null} exercise The one that it says it is for.
 * @property {string} note What was opened, and what was left out.
 */

/** gridlab refuses a larger file or zip, so no more of one is read. */
const MAX_BYTES = 16 << 20;
const MAX_TOTAL_BYTES = 64 << 20;
const MAX_FILES = 500;
const CARRIED = "gridlab/carried";

/**
 * @param {Chosen[]} chosen
 * @param {SourceFile[]} [current] The program in the editor, which they may be parts of.
 * @returns {Promise<Opened>}
 */
export async function readProgram(chosen, current = []) {
  const parts = chosen.map(({ file }) => file.slice(0, MAX_BYTES + 1));
  const whole = new Blob(parts);
  if (chosen.length > MAX_FILES || whole.size > MAX_TOTAL_BYTES) {
    throw new Error(say("script-site-too-many-files", { count: MAX_FILES, megabytes: MAX_TOTAL_BYTES >> 20 }));
  }
  const contents = chosen.length > 0 && (await whole.arrayBuffer().catch(() => undefined));
  if (!contents) throw new Error(say("script-site-unreadable"));
  const files = chosen.map(({ path }, index) => ({ name: path, length: parts[index].size }));
  return ask({ ask: "program", files, current }, new Uint8Array(contents));
}

/**
 * @param {string} folder
 * @param {SourceFile[]} files
 */
export async function zipOf(folder, files) {
  const { bytes } = await ask({ ask: "zip", folder, files });
  return Uint8Array.from(bytes);
}

/** @param {(chosen: Chosen[]) => void} open Called with the files and folders that are dropped anywhere on the page. */
export function onDrop(open) {
  /** @param {DragEvent} event */
  const hasFiles = (event) => event.dataTransfer?.types.includes("Files");
  /** @param {boolean} isOver */
  const light = (isOver) => document.body.classList.toggle("dropping", isOver);
  document.body.dataset.dropWords = say("script-site-drop");
  document.addEventListener("dragover", (event) => {
    if (!hasFiles(event)) return;
    event.preventDefault();
    light(true);
  });
  document.addEventListener("dragleave", () => light(false));
  /** @param {DragEvent} event */
  const drop = async (event) => {
    if (!hasFiles(event)) return;
    event.preventDefault();
    // The editor would insert the file's text at the pointer.
    event.stopPropagation();
    light(false);
    const items = [...(event.dataTransfer?.items ?? [])].filter(({ kind }) => kind === "file");
    open(await Promise.all(items.map(filesOf)).then((lists) => lists.flat(), () => []));
  };
  document.addEventListener("drop", drop, { capture: true });
}

/**
 * @param {DataTransferItem} item
 * @returns {Promise<Chosen[]>}
 */
async function filesOf(item) {
  const entry = item.webkitGetAsEntry();
  const file = item.getAsFile();
  if (!entry?.isDirectory) return file ? [{ path: file.name, file }] : [];
  /** @type {Chosen[]} */
  const found = [];
  await addEntry(entry, found);
  return found;
}

/**
 * @param {FileSystemEntry} entry
 * @param {Chosen[]} found It stops one past the most that are opened.
 */
async function addEntry(entry, found) {
  if (entry.name.startsWith(".") || found.length > MAX_FILES) return;
  if (entry.isFile) {
    const file = await new Promise((resolve, reject) => /** @type {FileSystemFileEntry} */ (entry).file(resolve, reject));
    found.push({ path: entry.fullPath.slice(1), file });
    return;
  }
  const reader = /** @type {FileSystemDirectoryEntry} */ (entry).createReader();
  /** @returns {Promise<FileSystemEntry[]>} */
  const nextBatch = () => new Promise((resolve, reject) => reader.readEntries(resolve, reject));
  for (let batch = await nextBatch(); batch.length > 0; batch = await nextBatch()) {
    for (const child of batch) await addEntry(child, found);
  }
}

/** @param {Opened} opened Goes to the next page of this tab. */
export function carry(opened) {
  sessionStorage.setItem(CARRIED, JSON.stringify(opened));
}

/** @returns {Opened | undefined} */
export function takeCarried() {
  try {
    const opened = JSON.parse(sessionStorage.getItem(CARRIED) ?? "");
    sessionStorage.removeItem(CARRIED);
    return opened;
  } catch {
    return undefined;
  }
}
