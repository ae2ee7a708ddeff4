// Keeps a little of the game's sound queued. An AudioWorklet would need HTTPS, which a phone on an
// author's own network does not have.

const RATE = 48000;
const CHUNK_FRAMES = 960;
/** Seconds queued. It grows when the page is too busy to keep up, and then shrinks slowly. */
const LATENCY = { min: 0.06, max: 0.4, growth: 1.5, shrinkage: 0.9995 };
const HINT_MILLISECONDS = 4000;

/** @type {Set<string>} */
const shownHints = new Set();
/** @type {AudioContext | undefined} */
let context;
let latency = LATENCY.min;
/** Where the queue ends. Whole frames, so that chunks meet with no seam. */
let queuedFrames = 0;

/** @param {AudioContext} audio */
function queueChunk(audio) {
  const pointer = wasm_exports.mix_sound(CHUNK_FRAMES);
  const samples = new Float32Array(wasm_memory.buffer, pointer, 2 * CHUNK_FRAMES);
  const buffer = audio.createBuffer(2, CHUNK_FRAMES, RATE);
  for (const side of [0, 1]) {
    const channel = buffer.getChannelData(side);
    for (let frame = 0; frame < CHUNK_FRAMES; frame++) channel[frame] = samples[2 * frame + side];
  }
  const source = new AudioBufferSourceNode(audio, { buffer });
  source.connect(audio.destination);
  source.start(queuedFrames / RATE);
  queuedFrames += CHUNK_FRAMES;
}

export function fillAudioQueue() {
  if (context?.state !== "running") return;
  const now = context.currentTime;
  if (queuedFrames < now * RATE) {
    latency = Math.min(latency * LATENCY.growth, LATENCY.max);
    queuedFrames = Math.ceil((now + LATENCY.min / 2) * RATE);
  }
  latency = Math.max(latency * LATENCY.shrinkage, LATENCY.min);
  while (queuedFrames < (now + latency) * RATE) queueChunk(context);
}

/** @param {string} text Shown once, for a few seconds. */
function hint(text) {
  if (shownHints.has(text)) return;
  shownHints.add(text);
  const element = /** @type {HTMLElement} */ (document.getElementById("hint"));
  Object.assign(element, { textContent: text, hidden: false });
  setTimeout(() => (element.hidden = true), HINT_MILLISECONDS);
}

const isSoundAllowed = () => navigator.userActivation?.hasBeenActive !== false;

function wake() {
  if (!("AudioContext" in window) || !isSoundAllowed()) return;
  context ??= new AudioContext({ sampleRate: RATE });
  // With no device the promise is refused, and the game is silent.
  (document.hidden ? context.suspend() : context.resume()).catch(() => {});
}

/** Only some browsers count a gamepad's button as permission for sound. */
export function noteGamepadPress() {
  if (!isSoundAllowed()) hint("Click, tap or press a key to turn the sound on.");
  else if (!context) wake();
}

/** Browsers allow sound only after a touch or a key, and phones take it away again for a call. */
export function playAfterFirstTouch() {
  for (const gesture of ["touchend", "mousedown", "keydown"]) addEventListener(gesture, wake);
  document.addEventListener("visibilitychange", () => context && wake());
  // Silent mode mutes the game, as it should, but a page cannot tell whether it is on.
  if (/iPhone/.test(navigator.userAgent)) {
    addEventListener("touchend", () => hint("No sound? Turn off silent mode."));
  }
}
