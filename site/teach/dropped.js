// The files and folders that are dropped on the page, or chosen in a dialog.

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
