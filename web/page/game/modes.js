// Full screen and pointer lock. The browser may refuse either, and ends both when Esc is pressed.

import { tapKey } from "./keyboard.js";

/** @type {boolean | undefined} What was asked for, until the browser answers. */
let pendingFullScreen;
let wantsLock = false;

/** @param {() => unknown} request */
async function ignoreRefusal(request) {
  try {
    await request();
  } catch {
    // The game plays on as it was.
  }
}

const lockPointer = () => ignoreRefusal(() => canvas.requestPointerLock());

/** @type {Imports} */
export const modeImports = {
  can_go_full_screen: () => Number(Boolean(document.fullscreenEnabled)),
  is_full_screen: () => Number(pendingFullScreen ?? Boolean(document.fullscreenElement)),
};

/** @type {Imports} In place of gl.js's own. */
export const miniquadModeImports = {
  sapp_set_fullscreen(isOn) {
    pendingFullScreen = Boolean(isOn);
    const request = () => (isOn ? canvas.requestFullscreen() : document.exitFullscreen());
    ignoreRefusal(request).then(() => (pendingFullScreen = undefined));
  },
  // macroquad calls this in every frame.
  sapp_set_cursor_grab(isOn) {
    if (wantsLock === Boolean(isOn)) return;
    wantsLock = Boolean(isOn);
    if (wantsLock) lockPointer();
    else document.exitPointerLock();
  },
};

// A lock that was refused is asked for again at the next click.
addEventListener("mousedown", () => wantsLock && !document.pointerLockElement && lockPointer());
// The Esc that ends a lock never reaches the page.
document.addEventListener("pointerlockchange", () => {
  if (wantsLock && !document.pointerLockElement) tapKey("Pause");
  if (!wantsLock && document.pointerLockElement) document.exitPointerLock();
});
