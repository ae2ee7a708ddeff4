// Which keys the game gets and which the browser keeps, and what is printed on them.

/** Function keys that the game has no use for, but gl.js would swallow. */
const BROWSER_KEYS = ["F1", "F5", "F10"];

/** @type {Map<number, string>} What each key types, by gl.js's number for its position. */
const characters = new Map();

/** @type {Imports} */
export const keyboardImports = {
  key_character: (code) => characters.get(code)?.codePointAt(0) ?? 0,
};

/** @param {string} code A `KeyboardEvent.code`. */
export function tapKey(code) {
  wasm_exports.key_down(into_sapp_keycode(code), 0, false);
  wasm_exports.key_up(into_sapp_keycode(code), 0);
}

/**
 * @param {string} character
 * @param {string} code
 */
function learn(character, code) {
  const isCharacterKey = /^(Key|Bracket|Semicolon|Comma|Period|Slash|Backslash|Minus|Equal)/.test(code);
  if (isCharacterKey && character.length === 1) characters.set(into_sapp_keycode(code), character);
}

/** @param {KeyboardEvent} event */
function beforeGame(event) {
  const { code, altKey, metaKey } = event;
  if (!(altKey || metaKey || event.ctrlKey || event.shiftKey)) learn(event.key, code);
  const isNavigation = (altKey || metaKey) && (code === "ArrowLeft" || code === "ArrowRight");
  if (isNavigation || BROWSER_KEYS.includes(code)) event.stopPropagation();
  // The browser's own full screen is one that the page can neither see nor leave.
  if (code === "F11" && document.fullscreenEnabled) event.preventDefault();
}

export function listenToKeys() {
  addEventListener("keydown", beforeGame, { capture: true });
  // Only Chromium tells the layout, and not in a frame. Elsewhere a key is learnt when it is pressed.
  navigator.keyboard?.getLayoutMap().then((layout) => layout.forEach(learn), () => {});
  // gl.js focuses the canvas as it loads, which it cannot do until this is set.
  canvas.tabIndex = 0;
  canvas.addEventListener("pointerdown", () => canvas.focus());
}

/** In a frame, the keyboard stays with the page around it until the player clicks the game. */
export function takeKeyboard() {
  if (window === top || document.hasFocus()) canvas.focus();
}
