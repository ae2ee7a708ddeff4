// Named files in IndexedDB.

import { areEqual } from "./memory.js";

/** @typedef {Map<string, Uint8Array | undefined>} Files A file that was removed has no bytes. */

const STORE = "files";
/** @type {IDBDatabase | undefined} */
let connection;

/**
 * @template T
 * @param {IDBRequest<T>} request
 * @returns {Promise<T>}
 */
function resultOf(request) {
  return new Promise((resolve, reject) => {
    request.onsuccess = () => resolve(request.result);
    request.onerror = () => reject(request.error);
  });
}

/**
 * Settles once the transaction has reached the disk or failed.
 * @param {IDBTransactionMode} mode
 * @param {(store: IDBObjectStore) => Promise<unknown>} work
 */
async function transact(mode, work) {
  try {
    if (!connection) {
      const opening = indexedDB.open("treadwing", 1);
      opening.onupgradeneeded = () => opening.result.createObjectStore(STORE);
      connection = await resultOf(opening);
      connection.onversionchange = disconnect;
    }
    const transaction = connection.transaction(STORE, mode, { durability: "strict" });
    const ended = new Promise((resolve, reject) => {
      transaction.oncomplete = resolve;
      transaction.onabort = () => reject(transaction.error);
    });
    await Promise.all([ended, work(transaction.objectStore(STORE))]);
  } catch (error) {
    // The browser may have closed the connection, so the next attempt opens a new one.
    disconnect();
    throw error;
  }
}

function disconnect() {
  connection?.close();
  connection = undefined;
}

export async function readAll() {
  /** @type {Files} */
  const files = new Map();
  await transact("readonly", async (store) => {
    const requests = [resultOf(store.getAllKeys()), resultOf(store.getAll())];
    const [names, contents] = await Promise.all(requests);
    names.forEach((name, index) => files.set(String(name), contents[index]));
  });
  return files;
}

/**
 * Writes each of `changes` unless another tab has changed that file from `expected`.
 * Returns what those files then hold.
 * @param {Files} changes
 * @param {Files} expected
 */
export async function compareAndSwap(changes, expected) {
  /** @type {Files} */
  const results = new Map();
  const swaps = [...changes].map(([name, bytes]) => ({ name, bytes, old: expected.get(name) }));
  await transact("readwrite", (store) =>
    Promise.all(
      swaps.map(async ({ name, bytes, old }) => {
        const found = await resultOf(store.get(name));
        const isConflict = found && !areEqual(found, old);
        if (!isConflict && bytes) store.put(bytes, name);
        if (!isConflict && !bytes) store.delete(name);
        results.set(name, isConflict ? found : bytes);
      }),
    ),
  );
  return results;
}
