// Export and import of progress. Safari opens a file picker only from a real tap, and the game
// handles taps a frame later, so the page shows a file input of its own.

import { HostStatus, sendReply, bytesAt } from "./memory.js";

const dialog = /** @type {HTMLDialogElement} */ (document.getElementById("import"));
const input = /** @type {HTMLInputElement} */ (document.getElementById("import-file"));

let sizeLimit = 0;
let name = "";
/** @type {Uint8Array | number} The chosen file, or the `HostStatus` that says why there is none. */
let chosen = HostStatus.missing;
let exportUrl = "";

dialog.addEventListener("close", () => canvas.focus());
input.addEventListener("change", async () => {
  const file = input.files?.[0];
  if (!file) return;
  dialog.close();
  name = file.name;
  try {
    chosen = file.size > sizeLimit ? HostStatus.tooLarge : new Uint8Array(await file.arrayBuffer());
  } catch {
    chosen = HostStatus.failed;
  }
});

/** @type {Imports} */
export const transferImports = {
  export_file(pointer, length) {
    URL.revokeObjectURL(exportUrl);
    const file = new Blob([bytesAt(pointer, length)], { type: "application/octet-stream" });
    exportUrl = URL.createObjectURL(file);
    const link = { href: exportUrl, download: "progress.treadwing" };
    Object.assign(document.createElement("a"), link).click();
  },
  request_import(limit) {
    sizeLimit = limit;
    // Otherwise choosing the same file again is no change.
    input.value = "";
    dialog.showModal();
  },
  take_import() {
    const taken = chosen;
    chosen = HostStatus.missing;
    return sendReply(taken);
  },
  import_name: () => sendReply(name),
};
