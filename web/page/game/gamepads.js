// Every gamepad, merged into one.

/** A page with no permission, as in some frames, has none. */
function connected() {
  try {
    return navigator.getGamepads().filter((pad) => pad !== null);
  } catch {
    return [];
  }
}

/** @type {Imports} */
export const gamepadImports = {
  /** Fills in a `GamepadState`, as src/app/platform/web/gamepads.rs lays it out. */
  read_gamepads(pointer) {
    const pads = connected();
    const sticks = pads.map(({ axes: [x = 0, y = 0] }) => ({ x, y, magnitude: Math.hypot(x, y) }));
    const [stick = { x: 0, y: 0 }] = sticks.sort((a, b) => b.magnitude - a.magnitude);
    let buttons = 0;
    for (const pad of pads) {
      pad.buttons.slice(0, 16).forEach(({ pressed }, bit) => (buttons |= Number(pressed) << bit));
    }
    new Uint32Array(wasm_memory.buffer, pointer, 2).set([pads.length, buttons]);
    new Float32Array(wasm_memory.buffer, pointer + 8, 2).set([stick.x, -stick.y]);
  },
};
