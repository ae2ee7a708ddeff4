// Saves and ghosts, as text in localStorage. Even naming it throws where it is blocked.

import { Answer, answer, textAt } from "./memory.js";

const PREFIX = "treadwing/";

/** @param {() => number} work */
function unlessRefused(work) {
  try {
    return work();
  } catch (error) {
    const isFull = error instanceof DOMException && error.name === "QuotaExceededError";
    return isFull ? Answer.tooLarge : Answer.failed;
  }
}

/** @type {Imports} */
export const storageImports = {
  read_stored: (name, nameLength) =>
    unlessRefused(() => {
      const text = localStorage.getItem(PREFIX + textAt(name, nameLength));
      return text === null ? Answer.missing : answer(text);
    }),
  write_stored: (name, nameLength, text, textLength) =>
    unlessRefused(() => {
      localStorage.setItem(PREFIX + textAt(name, nameLength), textAt(text, textLength));
      return Answer.done;
    }),
};
