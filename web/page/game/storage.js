// Saves and ghosts. The game cannot wait within a frame, so it reads from a copy in memory, and
// repeats each read, merge and write until `commit_storage` says that nothing is left to store.

import { compareAndSwap, readAll } from "./database.js";
import { HostStatus, sendReply, areEqual, bytesAt, textAt } from "./memory.js";
import { oldFiles } from "./migration.js";

/** @typedef {import("./database.js").Files} Files */

/** @type {Files | undefined} What the database holds, once it has been read. */
let stored;
/** @type {Files} Written by the game since the last commit. */
let staged = new Map();
/** @type {Files} Still readable if the migration fails. */
const unmigrated = new Map();
let isBusy = false;
/** @type {number | undefined} The `HostStatus` that says why the last operation failed. */
let failure;
/** @type {Promise<boolean> | undefined} */
let persistence;

const otherTabs = new BroadcastChannel("treadwing");
otherTabs.onmessage = (/** @type {MessageEvent<Files>} */ { data }) => updateCache(data);

/** @param {Files} files */
function updateCache(files) {
  files.forEach((bytes, name) => (bytes ? stored?.set(name, bytes) : stored?.delete(name)));
}

/** @param {() => Promise<void>} operation */
async function attempt(operation) {
  isBusy = true;
  try {
    await operation();
    failure = undefined;
  } catch (error) {
    const isFull = error instanceof DOMException && error.name === "QuotaExceededError";
    failure = isFull ? HostStatus.tooLarge : HostStatus.failed;
  }
  isBusy = false;
}

/** @param {Files} changes */
async function store(changes) {
  const results = await compareAndSwap(changes, stored ?? new Map());
  updateCache(results);
  otherTabs.postMessage(results);
  // Firefox asks the player, so this waits until there is something to keep.
  persistence ??= navigator.storage?.persist?.().catch(() => false);
}

async function load() {
  stored = await readAll();
  const old = oldFiles(stored);
  if (old.length === 0) return;
  for (const { name, bytes } of old) unmigrated.set(name, bytes);
  await store(unmigrated);
  // An old file is removed only once its copy is on the disk, so an interruption loses nothing.
  for (const { name, bytes, remove } of old) if (areEqual(stored.get(name), bytes)) remove();
  unmigrated.clear();
}

/** Never fails: the game reports what went wrong when it reads or writes. */
export const openStorage = () => attempt(load);

/** @type {Imports} */
export const storageImports = {
  stored_names() {
    if (!stored) return HostStatus.failed;
    const names = new Set([stored, staged, unmigrated].flatMap((files) => [...files.keys()]));
    return sendReply([...names].join("\0"));
  },
  read_stored(pointer, length) {
    if (!stored) return HostStatus.failed;
    const name = textAt(pointer, length);
    return sendReply(staged.get(name) ?? stored.get(name) ?? unmigrated.get(name) ?? HostStatus.missing);
  },
  begin_storage() {
    if (!stored && !isBusy) void openStorage();
    if (!stored) return HostStatus.failed;
    return isBusy ? HostStatus.waiting : HostStatus.done;
  },
  write_stored(name, nameLength, bytes, length) {
    staged.set(textAt(name, nameLength), bytesAt(bytes, length));
  },
  remove_stored(name, length) {
    staged.set(textAt(name, length), undefined);
  },
  commit_storage() {
    const changes = [...staged].filter(([name, bytes]) => !areEqual(stored?.get(name), bytes));
    staged = new Map();
    if (changes.length === 0) return HostStatus.done;
    void attempt(() => store(new Map(changes)));
    return failure ?? HostStatus.waiting;
  },
};
