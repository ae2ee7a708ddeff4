// The canvas: its size, its safe area, its frames, and the imports that miniquad's gl.js lacks.

import { showMessage } from "./splash.js";
import { fillAudioQueue } from "./audio.js";
import { miniquadModeImports } from "./modes.js";

/** How long a lost context is given to come back before the page reloads anyway. */
const RESTORE_MILLISECONDS = 2000;

const safe = /** @type {HTMLElement} */ (document.getElementById("safe"));
/** The fraction of the screen's own density that the game has chosen to draw. */
let resolution = 1;
const density = () => devicePixelRatio * resolution;
let hasGpu = false;
/** No frame is drawn before this time, unless there is input. */
let nextFrameAt = 0;

/** @type {Imports} */
export const screenImports = {
  seconds: () => performance.now() / 1000,
  delay_frame: (seconds) => void (nextFrameAt = performance.now() + 1000 * seconds),
  is_software_renderer: () => Number(!hasGpu),
  screen_density: () => devicePixelRatio,
  density: () => canvas.width / canvas.clientWidth || 1,
  set_resolution: (scale) => void (resolution = scale),
  is_handheld: () => Number(matchMedia("(pointer: coarse)").matches),
  read_insets(pointer) {
    const { left, top, right, bottom } = safe.getBoundingClientRect();
    const insets = [left, top, canvas.clientWidth - right, canvas.clientHeight - bottom];
    new Float32Array(wasm_memory.buffer, pointer, 4).set(insets.map((inset) => Math.max(inset, 0)));
  },
};

/** miniquad reuses the context that is made here. */
export function openContext() {
  /** @type {WebGLContextAttributes} */
  const attributes = { alpha: false, powerPreference: "high-performance" };
  hasGpu = Boolean(canvas.getContext("webgl", { ...attributes, failIfMajorPerformanceCaveat: true }));
  if (!hasGpu && !canvas.getContext("webgl", { ...attributes, antialias: false })) {
    throw new Error("Treadwing needs WebGL, which this browser lacks or has turned off.");
  }
}

export const isContextLost = () => Boolean(canvas.getContext("webgl")?.isContextLost());

export function adaptMiniquad() {
  // gl.js alerts for an extension that the game does not use, and for each call to a lost context.
  window.alert = () => {};
  window.dpi_scale = density;
  Object.assign(importObject.env, {
    dpi_scale: density,
    glDepthMask: (/** @type {number} */ flag) => gl.depthMask(Boolean(flag)),
    ...miniquadModeImports,
  });
  window.animation = wrapFrame(window.animation);
  for (const input of ["keydown", "pointerdown", "pointermove", "wheel", "focus", "resize"]) {
    addEventListener(input, () => (nextFrameAt = 0), { capture: true, passive: true });
  }
  // The second is Safari's pinch, which ignores touch-action.
  for (const interruption of ["contextmenu", "gesturestart"]) {
    addEventListener(interruption, (event) => event.preventDefault());
  }
  // gl.js tries to cancel a cancellation, which Chrome reports as an error.
  addEventListener("touchcancel", (event) => (event.preventDefault = () => {}), { capture: true });
  canvas.addEventListener("webglcontextlost", reloadWhenRestored);
}

/** Pads send no events. */
function isPadPressed() {
  return navigator.getGamepads?.().some((pad) => pad?.buttons.some((button) => button.pressed));
}

/** @param {() => void} drawFrame gl.js's frame function, which also requests the next frame. */
function wrapFrame(drawFrame) {
  let size = "";
  return () => {
    if (gl.isContextLost()) return;
    if (performance.now() < nextFrameAt && !isPadPressed()) {
      fillAudioQueue();
      return void requestAnimationFrame(window.animation);
    }
    // Phones send "resize" before a rotation has settled, so the size is looked at in every frame.
    const wanted = `${canvas.clientWidth} ${canvas.clientHeight} ${density()}`;
    if (wanted !== size) resize(canvas, wasm_exports.resize);
    size = wanted;
    try {
      drawFrame();
      fillAudioQueue();
    } catch (error) {
      if (gl.isContextLost()) return;
      showMessage("Treadwing has stopped. Your progress is kept: reload the page to play on.");
      throw error;
    }
  };
}

/**
 * Every buffer and shader is gone. Progress is saved as it is made, so a fresh start loses none.
 * @param {Event} lost
 */
function reloadWhenRestored(lost) {
  lost.preventDefault();
  window.wasm_exports?.focus(false);
  showMessage("The browser took the graphics away. Starting again, with your progress kept…");
  // A hidden page gets no frames, so this waits until the player is back.
  const reload = () => requestAnimationFrame(() => location.reload());
  canvas.addEventListener("webglcontextrestored", reload);
  setTimeout(reload, RESTORE_MILLISECONDS);
}
