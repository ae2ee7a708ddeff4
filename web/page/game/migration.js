// Version 0.2.0 kept its files in localStorage, as base64.

import { areEqual } from "./memory.js";

const PREFIX = "treadwing/";

/** @param {string} text */
function decode(text) {
  try {
    return Uint8Array.from(atob(text), (character) => character.charCodeAt(0));
  } catch {
    // It is kept as it is, and the game reports it as a damaged file.
    return new TextEncoder().encode(text);
  }
}

function oldEntries() {
  try {
    return Object.entries(localStorage).filter(([key]) => key.startsWith(PREFIX));
  } catch {
    // Where storage is blocked, even naming it throws.
    return [];
  }
}

/**
 * Each old file, under its new name. A 0.2.0 tab that stays open can write again after the
 * migration. Such a file is named `merge/N/…`, and the game merges it when it starts.
 * @param {import("./database.js").Files} stored
 */
export function oldFiles(stored) {
  return oldEntries().map(([key, text]) => {
    const bytes = decode(text);
    const oldName = key.slice(PREFIX.length);
    let name = oldName;
    for (let number = 1; stored.has(name) && !areEqual(stored.get(name), bytes); number++) {
      name = `merge/${number}/${oldName}`;
    }
    const remove = () => localStorage.getItem(key) === text && localStorage.removeItem(key);
    return { name, bytes, remove };
  });
}
