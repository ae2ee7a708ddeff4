// The files of a level that is served beside the page, fetched again so that edits show.

import { HostStatus, sendReply, areEqual, textAt } from "./memory.js";

const POLL_MILLISECONDS = 700;

/**
 * @typedef {object} WatchedFile
 * @property {Uint8Array | number} content The bytes, or the `HostStatus` that says why there are none.
 * @property {number} revision Counts the changes.
 * @property {number} limit The most bytes that the game will take.
 * @property {number} due When to fetch it again.
 */

/** @type {Map<string, WatchedFile>} */
const watched = new Map();

/**
 * @param {string} path From the site's root.
 * @param {number} limit
 */
async function fetchFile(path, limit) {
  const url = location.origin + path.split("/").map(encodeURIComponent).join("/");
  // Not "no-cache": dates are whole seconds, so a server would miss a second edit within one.
  const response = await fetch(url, { cache: "no-store", mode: "same-origin" });
  if (!response.ok || !response.body) {
    return response.status === 404 ? HostStatus.missing : HostStatus.failed;
  }
  const reader = response.body.getReader();
  const chunks = [];
  let length = 0;
  for (let next = await reader.read(); !next.done; next = await reader.read()) {
    length += next.value.length;
    if (length > limit) {
      await reader.cancel();
      return HostStatus.tooLarge;
    }
    chunks.push(next.value);
  }
  return new Uint8Array(await new Blob(chunks).arrayBuffer());
}

/**
 * @param {WatchedFile["content"]} old
 * @param {WatchedFile["content"]} fresh
 */
function isSame(old, fresh) {
  if (typeof old === "number" || typeof fresh === "number") return old === fresh;
  return areEqual(old, fresh);
}

/**
 * @param {string} path
 * @param {WatchedFile} file
 */
async function refresh(path, file) {
  const began = performance.now();
  if (began < file.due) return;
  file.due = Infinity;
  const fresh = await fetchFile(path, file.limit).catch(() => HostStatus.failed);
  // A dropped connection is not an edit.
  const isNetworkError = fresh === HostStatus.failed && file.content !== HostStatus.waiting;
  if (!isNetworkError && !isSame(file.content, fresh)) {
    file.content = fresh;
    file.revision += 1;
  }
  // A large heightmap is asked for less often, so that it never fills the network.
  const now = performance.now();
  file.due = now + POLL_MILLISECONDS + 4 * (now - began);
}

/** @type {Imports} */
export const fileImports = {
  read_file(pointer, length, limit) {
    const path = textAt(pointer, length);
    const file = watched.get(path) ?? { content: HostStatus.waiting, revision: 0, limit, due: 0 };
    watched.set(path, file);
    void refresh(path, file);
    return sendReply(file.content);
  },
  file_revision(pointer, length) {
    const path = textAt(pointer, length);
    const file = watched.get(path);
    if (file) void refresh(path, file);
    return file?.revision ?? 0;
  },
};
