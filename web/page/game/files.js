// The files of a level that is served beside the page, fetched again so that edits show.

import { Answer, answer, areEqual, textAt } from "./memory.js";

const POLL_MILLISECONDS = 700;

/**
 * @typedef {object} Watched
 * @property {Uint8Array | number} content The bytes, or the `Answer` that says why there are none.
 * @property {number} stamp Counts the changes.
 * @property {number} limit The most bytes that the game will take.
 * @property {number} due When to fetch it again.
 */

/** @type {Map<string, Watched>} */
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
    return response.status === 404 ? Answer.missing : Answer.failed;
  }
  const reader = response.body.getReader();
  const chunks = [];
  let length = 0;
  for (let next = await reader.read(); !next.done; next = await reader.read()) {
    length += next.value.length;
    if (length > limit) {
      await reader.cancel();
      return Answer.tooLarge;
    }
    chunks.push(next.value);
  }
  return new Uint8Array(await new Blob(chunks).arrayBuffer());
}

/**
 * @param {Watched["content"]} old
 * @param {Watched["content"]} fresh
 */
function isSame(old, fresh) {
  if (typeof old === "number" || typeof fresh === "number") return old === fresh;
  return areEqual(old, fresh);
}

/**
 * @param {string} path
 * @param {Watched} file
 */
async function refresh(path, file) {
  const began = performance.now();
  if (began < file.due) return;
  file.due = Infinity;
  const fresh = await fetchFile(path, file.limit).catch(() => Answer.failed);
  // A dropped connection is not an edit.
  const isBlip = fresh === Answer.failed && file.content !== Answer.waiting;
  if (!isBlip && !isSame(file.content, fresh)) {
    file.content = fresh;
    file.stamp += 1;
  }
  // A large heightmap is asked for less often, so that it never fills the network.
  const now = performance.now();
  file.due = now + POLL_MILLISECONDS + 4 * (now - began);
}

/** @type {Imports} */
export const fileImports = {
  read_file(pointer, length, limit) {
    const path = textAt(pointer, length);
    const file = watched.get(path) ?? { content: Answer.waiting, stamp: 0, limit, due: 0 };
    watched.set(path, file);
    void refresh(path, file);
    return answer(file.content);
  },
  file_stamp(pointer, length) {
    const path = textAt(pointer, length);
    const file = watched.get(path);
    if (file) void refresh(path, file);
    return file?.stamp ?? 0;
  },
};
