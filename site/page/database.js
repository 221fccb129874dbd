// The rows of store.js in IndexedDB. A course site may clear `localStorage`: Moodle does at each login.

/**
 * @typedef {object} Row
 * @property {string} key
 * @property {any} [value] Absent in a row that is to be deleted.
 * @property {number} time When it was written.
 * @property {string} tab Who wrote it.
 */

/** Later releases read this database, so none of its formats may change. */
const NAME = "gridlab";
const ROWS = "rows";
/** Some browsers never answer a request to open a database. */
const PATIENCE_MILLISECONDS = 15_000;

/** @type {Promise<IDBDatabase> | undefined} */
let connection;

/** @returns {Promise<IDBDatabase>} */
function connect() {
  return new Promise((resolve, reject) => {
    const request = indexedDB.open(NAME, 1);
    request.onupgradeneeded = () => request.result.createObjectStore(ROWS, { keyPath: "key" });
    request.onsuccess = () => {
      request.result.onversionchange = disconnect;
      request.result.onclose = disconnect;
      resolve(request.result);
    };
    request.onerror = () => reject(request.error);
    setTimeout(reject, PATIENCE_MILLISECONDS);
  });
}

function disconnect() {
  connection?.then((database) => database.close(), () => {});
  connection = undefined;
}

/**
 * Makes some requests, all or none.
 * @param {IDBTransactionMode} mode
 * @param {(rows: IDBObjectStore) => IDBRequest[]} makeRequests Gives those whose results are wanted.
 * @returns {Promise<any[]>}
 */
async function transact(mode, makeRequests) {
  try {
    const transaction = (await (connection ??= connect())).transaction(ROWS, mode);
    const requests = makeRequests(transaction.objectStore(ROWS));
    // Else it would wait for the page, which may be closing.
    transaction.commit();
    await new Promise((resolve, reject) => {
      transaction.oncomplete = resolve;
      transaction.onabort = () => reject(transaction.error);
    });
    return requests.map((request) => request.result);
  } catch (error) {
    // iOS drops the connections of a tab that sleeps.
    disconnect();
    throw error;
  }
}

/** @returns {Promise<Row[]>} */
export async function allRows() {
  const [found] = await transact("readonly", (rows) => [rows.getAll()]);
  return found;
}

/**
 * @param {string[]} keys
 * @returns {Promise<(Row | undefined)[]>}
 */
export function rowsOf(keys) {
  return transact("readonly", (rows) => keys.map((key) => rows.get(key)));
}

/**
 * @param {Row[]} changed
 * @returns {Promise<(Row | undefined)[]>} The row that each has replaced.
 */
export function replaceRows(changed) {
  return transact("readwrite", (rows) =>
    changed.map((row) => {
      const before = rows.get(row.key);
      if (row.value === undefined) rows.delete(row.key);
      else rows.put(row);
      return before;
    }),
  );
}
