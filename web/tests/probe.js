// Runs first in the page, and posts the game's state and every error or dialog to the test.

{
  /** @type {string[]} */
  const errors = [];
  const note = (/** @type {unknown[]} */ ...words) => void errors.push(words.join(" "));
  Object.assign(window, { alert: note, confirm: note, prompt: note });
  console.error = note;
  addEventListener("error", (event) => note(event.message ?? "a file did not load"), true);
  addEventListener("unhandledrejection", (event) => note(event.reason));
  addEventListener("securitypolicyviolation", (event) => note("blocked", event.blockedURI));

  let writes = 0;
  const { put } = IDBObjectStore.prototype;
  IDBObjectStore.prototype.put = function (/** @type {unknown} */ value, /** @type {IDBValidKey=} */ key) {
    if (key === "save.ron") this.transaction.addEventListener("complete", () => writes++);
    return put.call(this, value, key);
  };

  const report = async () => {
    const state = window.wasm_exports ? UTF8ToString(wasm_exports.reported_state()) : "";
    const glError = window.gl?.getError();
    if (glError) note("WebGL error", glError);
    const message = document.getElementById("message")?.textContent;
    if (message) note("the page says:", message);
    const page = {
      saved: writes > 0,
      focused: document.hasFocus(),
      visibility: document.visibilityState,
      downloaded: document.querySelector("progress")?.position,
      started: Boolean(window.wasm_exports),
      milliseconds: Math.round(performance.now()),
    };
    const line = [state, ...Object.entries(page).map((pair) => pair.join("="))].join(" ");
    const sent = errors.splice(0);
    const body = JSON.stringify({ line, errors: sent });
    // One lost report must not end the reports.
    await fetch("report", { method: "POST", body, signal: AbortSignal.timeout(5000) }).catch(() => errors.push(...sent));
    setTimeout(report, 100);
  };
  report();
}
