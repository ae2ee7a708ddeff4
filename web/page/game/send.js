// Sends a challenge: through the system's share sheet on a phone, and otherwise by the clipboard.

import { sendReply, textAt } from "./memory.js";

const dialog = /** @type {HTMLDialogElement} */ (document.getElementById("send"));
const field = /** @type {HTMLTextAreaElement} */ (document.getElementById("send-text"));
const button = /** @type {HTMLButtonElement} */ (document.getElementById("send-now"));

const hasShareSheet = () => "share" in navigator && matchMedia("(pointer: coarse)").matches;

/** Returns false if the browser refused. Closing the share sheet is not a refusal. */
async function send() {
  const text = field.value;
  try {
    await (hasShareSheet() ? navigator.share({ text }) : navigator.clipboard.writeText(text));
    return true;
  } catch (error) {
    return error instanceof DOMException && error.name === "AbortError";
  }
}

dialog.addEventListener("close", () => canvas.focus());
button.addEventListener("click", async () => {
  if (await send()) dialog.close();
  else field.select();
});

/** @type {Imports} */
export const sendImports = {
  site_address: () => sendReply(location.origin + location.pathname),
  // The game handles a tap one frame later, which Safari may find too late, and a page on plain
  // HTTP has no clipboard. Then the text is shown, with a button of the page's own.
  send_text(pointer, length) {
    field.value = textAt(pointer, length);
    void send().then((isSent) => {
      if (isSent || dialog.open) return;
      button.textContent = hasShareSheet() ? "Send" : "Copy";
      dialog.showModal();
      field.select();
    });
  },
};
