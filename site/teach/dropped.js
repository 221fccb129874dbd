// The files and folders that are dropped on the page, chosen in a dialog, or brought from author.html.

import { Draft } from "../author/draft.js";
import { fromBase64 } from "../page/base64.js";
import * as store from "../page/store.js";

/**
 * One file, or one folder with all that it holds.
 * @typedef {{name: string, files: [string, File][]}} Dropped Each path begins with the name.
 */

/**
 * @param {FileSystemEntry} entry
 * @returns {Promise<[string, File][]>}
 */
async function filesIn(entry) {
  if (entry.isFile) {
    const file = await new Promise((resolve, reject) => /** @type {FileSystemFileEntry} */ (entry).file(resolve, reject));
    return [[entry.fullPath.slice(1), file]];
  }
  const reader = /** @type {FileSystemDirectoryEntry} */ (entry).createReader();
  const found = [];
  for (;;) {
    /** @type {FileSystemEntry[]} */
    const some = await new Promise((resolve, reject) => reader.readEntries(resolve, reject));
    if (some.length === 0) return found.flat();
    for (const inner of some) found.push(await filesIn(inner));
  }
}

/**
 * @param {Iterable<File>} chosen Those from a folder have their paths.
 * @returns {Dropped[]}
 */
export function fromDialog(chosen) {
  /** @type {Map<string, Dropped>} */
  const byName = new Map();
  for (const file of chosen) {
    const path = file.webkitRelativePath || file.name;
    const [name] = path.split("/");
    if (!byName.has(name)) byName.set(name, { name, files: [] });
    byName.get(name)?.files.push([path, file]);
  }
  return [...byName.values()];
}

/**
 * To be called during the event, after which the browser forgets what was dropped.
 * @param {DataTransfer} transfer
 * @returns {Promise<Dropped[]>}
 */
export async function fromDrop(transfer) {
  const entries = [...transfer.items].flatMap((item) => item.webkitGetAsEntry() ?? []);
  if (entries.length === 0) return fromDialog(transfer.files);
  return Promise.all(entries.map(async (entry) => ({ name: entry.name, files: await filesIn(entry) })));
}

/**
 * The course that this browser keeps under `id`, if it does.
 * @param {string} id
 * @returns {Promise<Dropped[]>}
 */
export async function fromDraft(id) {
  await store.open();
  const draft = new Draft(id);
  const name = draft.label.name ?? "course";
  /** @type {Dropped["files"]} */
  const files = Object.entries(draft.files()).map(([path, content]) => {
    const bytes = typeof content === "string" ? content : fromBase64(content.base64);
    return [`${name}/${path}`, new File([bytes], path)];
  });
  return files.length === 0 ? [] : [{ name, files }];
}
