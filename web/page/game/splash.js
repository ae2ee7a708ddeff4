// The splash screen over the canvas: the progress bar, or a message in place of the game.

const splash = /** @type {HTMLElement} */ (document.getElementById("splash"));
const message = /** @type {HTMLElement} */ (document.getElementById("message"));
const titleLink = /** @type {HTMLElement} */ (document.getElementById("title"));
const progress = /** @type {HTMLProgressElement} */ (document.getElementById("progress"));

/**
 * The bar's length is set by the build, since a host may give only the compressed size.
 * @param {string} name
 */
export async function download(name) {
  try {
    const response = await fetch(new URL(name, import.meta.url), { cache: "no-cache" });
    if (!response.ok || !response.body) throw new Error(response.statusText);
    const counter = new TransformStream({
      transform(/** @type {Uint8Array} */ chunk, out) {
        progress.value += chunk.length;
        out.enqueue(chunk);
      },
    });
    return await new Response(response.body.pipeThrough(counter)).arrayBuffer();
  } catch (cause) {
    throw new Error("The game could not be downloaded. Reload the page to try again.", { cause });
  }
}

export function showGame() {
  splash.hidden = !message.textContent;
}

/** @param {string} text */
export function showMessage(text) {
  message.textContent = text;
  progress.hidden = true;
  titleLink.hidden = !location.search && !location.hash;
  splash.hidden = false;
}
