// The state of every gamepad.

import { noteGamepadPress } from "./audio.js";

/** A page with no permission, as in some frames, has none. */
function connected() {
  try {
    return navigator.getGamepads();
  } catch {
    return [];
  }
}

/** @type {Imports} */
export const gamepadImports = {
  /** Fills in zeroed `GamepadState`s, as src/app/platform/web/gamepads.rs lays them out. */
  read_gamepads(pointer, count) {
    for (const [index, pad] of [...connected()].slice(0, count).entries()) {
      if (!pad) continue;
      const [x = 0, y = 0] = pad.axes;
      let buttons = 0;
      pad.buttons.slice(0, 16).forEach(({ pressed }, bit) => (buttons |= Number(pressed) << bit));
      if (buttons) noteGamepadPress();
      new Uint32Array(wasm_memory.buffer, pointer + 16 * index, 2).set([1, buttons]);
      new Float32Array(wasm_memory.buffer, pointer + 16 * index + 8, 2).set([x, -y]);
    }
  },
};
