// Files and links that pass between the player and the game. Safari opens a file picker only from
// a real tap, and the game handles taps a frame later, so the page shows a file input of its own.

import { HostStatus, sendReply, bytesAt, textAt } from "./memory.js";

/** The game has the same limit, for a level and for exported progress. */
const MAX_BYTES = 256 << 20;

const dialog = /** @type {HTMLDialogElement} */ (document.getElementById("import"));
const input = /** @type {HTMLInputElement} */ (document.getElementById("import-file"));
const field = /** @type {HTMLInputElement} */ (document.getElementById("import-text"));

/** @type {{ name: string, content: Uint8Array | string | number }[]} A number is a `HostStatus`. */
const waiting = [];
let takenName = "";
let exportUrl = "";

/** @param {Iterable<File>} files */
async function receiveFiles(files) {
  dialog.close();
  for (const file of [...files]) {
    const read = () => file.arrayBuffer().then((buffer) => new Uint8Array(buffer));
    const content = file.size > MAX_BYTES ? HostStatus.tooLarge : await read().catch(() => HostStatus.failed);
    waiting.push({ name: file.name, content });
  }
}

/** @param {string} text */
function receiveText(text) {
  dialog.close();
  waiting.push({ name: "", content: text });
}

/**
 * gl.js has handlers for these too, which would copy a file of any size into the game.
 * @param {Event} event
 * @param {DataTransfer | null} data
 */
function receiveData(event, data) {
  event.preventDefault();
  event.stopImmediatePropagation();
  if (data?.files.length) void receiveFiles(data.files);
  else if (data?.getData("text")) receiveText(data.getData("text"));
}

function receiveAddress() {
  if (location.hash.includes("tw")) receiveText(location.hash);
}

/** @param {HTMLInputElement} focused */
function openDialog(focused) {
  // Otherwise choosing the same file again is no change.
  input.value = field.value = "";
  if (!dialog.open) dialog.showModal();
  focused.focus();
}

dialog.addEventListener("close", () => canvas.focus());
input.addEventListener("change", () => void receiveFiles(input.files ?? []));
// A phone's keyboard can insert copied text with no paste event.
field.addEventListener("input", () => /tw\d+-/.test(field.value) && receiveText(field.value));
addEventListener("drop", (event) => receiveData(event, event.dataTransfer), true);
addEventListener("paste", (event) => receiveData(event, event.clipboardData), true);
// The browser pastes by itself, so the game must not ask for a paste too.
addEventListener("keydown", (it) => (it.ctrlKey || it.metaKey) && it.code === "KeyV" && it.stopPropagation(), true);
// A link that is opened in this tab does not load the page again. Going back to one is not opening it.
addEventListener("hashchange", () => {
  if (history.state !== null) return;
  receiveAddress();
  history.replaceState(null, "", location.pathname);
});
receiveAddress();

/** @type {Imports} */
export const transferImports = {
  export_file(stem, stemLength, pointer, length) {
    URL.revokeObjectURL(exportUrl);
    const file = new Blob([bytesAt(pointer, length)], { type: "application/octet-stream" });
    exportUrl = URL.createObjectURL(file);
    const link = { href: exportUrl, download: `${textAt(stem, stemLength)}.treadwing` };
    Object.assign(document.createElement("a"), link).click();
  },
  request_import: () => openDialog(input),
  request_paste: () => openDialog(field),
  take_import() {
    const taken = waiting.shift();
    takenName = taken?.name ?? "";
    return sendReply(taken?.content ?? HostStatus.missing);
  },
  import_name: () => sendReply(takenName),
};
