// Loads the game and joins it to the browser. The other end is src/app/platform/web.

import { queryImports } from "./query.js";
import { download, showGame, showMessage } from "./splash.js";
import { fileImports } from "./files.js";
import { gamepadImports } from "./gamepads.js";
import { historyImports } from "./history.js";
import { keyboardImports, listenToKeys, takeKeyboard } from "./keyboard.js";
import { modeImports } from "./modes.js";
import { adaptMiniquad, isContextLost, openContext, screenImports } from "./screen.js";
import { playAfterFirstTouch } from "./audio.js";
import { openStorage, storageImports } from "./storage.js";
import { sendImports } from "./send.js";
import { transferImports } from "./transfer.js";
import { unpack } from "./unpack.js";

async function start() {
  openContext();
  const treadwing = {
    ...queryImports(),
    ...fileImports,
    ...gamepadImports,
    ...historyImports,
    ...keyboardImports,
    ...modeImports,
    ...screenImports,
    ...sendImports,
    ...storageImports,
    ...transferImports,
  };
  adaptMiniquad();
  const storageOpened = openStorage();
  const downloads = [download("unpacker.wasm"), download("treadwing.packed")];
  const [unpacker, packed] = await Promise.all(downloads);
  const bytes = await unpack(unpacker, packed);
  const { instance } = await WebAssembly.instantiate(bytes, { ...importObject, treadwing });
  await storageOpened;
  // The page reloads when the context is back.
  if (isContextLost()) return;
  window.wasm_exports = /** @type {Game} */ (instance.exports);
  window.wasm_memory = wasm_exports.memory;
  try {
    wasm_exports.main();
  } catch (cause) {
    reportError(cause);
    throw new Error("Treadwing could not start. Reload the page to try again.", { cause });
  }
  playAfterFirstTouch();
  listenToKeys();
  requestAnimationFrame(showGame);
  takeKeyboard();
}

async function registerWorker() {
  try {
    const registration = await navigator.serviceWorker.register("worker.js");
    // Left to itself, a browser looks for a new version only now and then.
    if (registration.active) await registration.update();
  } catch {
    // Offline there is nothing new. Over plain HTTP or with storage blocked there are no workers.
  }
}

// A game that fails to start still looks for an update, which may repair it.
start()
  .catch((/** @type {Error} */ error) => showMessage(error.message))
  .then(registerWorker);
