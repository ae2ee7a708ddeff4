// The browser's history: Back on a phone, and an address that no longer names what is played.

import { tapKey } from "./keyboard.js";

/** What Back should do. `BackAction` in src/app/platform/mod.rs has the same list. */
const BackAction = { leave: 0, pause: 1, closeMenu: 2, confirm: 3 };

let backAction = BackAction.leave;
/** Whether the game has added an entry to the history, for Back to use up. */
let hasEntry = history.state === "treadwing";
let isRemovingEntry = false;
let isAddressStale = false;

/** @type {Imports} */
export const historyImports = {
  forget_address: () => void (isAddressStale = true),
  /** Once a frame. */
  set_back_action(action) {
    backAction = action;
    const wantsEntry = (action === BackAction.pause || action === BackAction.closeMenu) && !isAddressStale;
    if (isRemovingEntry) return;
    if (hasEntry && !wantsEntry) {
      isRemovingEntry = true;
      history.back();
    } else if (isAddressStale) {
      isAddressStale = false;
      history.replaceState(null, "", location.pathname);
    } else if (wantsEntry && !hasEntry && navigator.userActivation?.isActive !== false) {
      // Browsers skip over an entry that was added with no touch before it.
      hasEntry = true;
      history.pushState("treadwing", "");
    }
  },
};

addEventListener("beforeunload", (event) => backAction === BackAction.confirm && event.preventDefault());

addEventListener("popstate", (event) => {
  const isBack = hasEntry && !isRemovingEntry;
  hasEntry = event.state === "treadwing";
  isRemovingEntry = false;
  if (isBack && backAction === BackAction.pause) tapKey("Pause");
  if (isBack && backAction === BackAction.closeMenu) tapKey("Escape");
});
