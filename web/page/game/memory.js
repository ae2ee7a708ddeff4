// Passing bytes and text to the game, and back.

/** What an import that sends bytes returns. src/app/platform/web/host.rs has the same list. */
export const HostStatus = { done: 0, missing: -1, waiting: -2, tooLarge: -3, failed: -4 };

/**
 * @param {number} pointer
 * @param {number} length
 */
export function bytesAt(pointer, length) {
  return new Uint8Array(wasm_memory.buffer, pointer, length).slice();
}

/**
 * @param {number} pointer
 * @param {number} length
 */
export function textAt(pointer, length) {
  return new TextDecoder().decode(bytesAt(pointer, length));
}

/**
 * Copies `reply` into a buffer that the game holds ready.
 * @param {Uint8Array | string | number} reply A number is an `HostStatus`, and is passed on.
 */
export function sendReply(reply) {
  if (typeof reply === "number") return reply;
  const bytes = typeof reply === "string" ? new TextEncoder().encode(reply) : reply;
  // Allocating may replace the memory's buffer, so it is read afterwards.
  const pointer = wasm_exports.alloc_reply(bytes.length);
  new Uint8Array(wasm_memory.buffer, pointer, bytes.length).set(bytes);
  return HostStatus.done;
}

/**
 * @param {Uint8Array | undefined} one
 * @param {Uint8Array | undefined} other
 */
export function areEqual(one, other) {
  if (!one || !other) return one === other;
  return one.length === other.length && one.every((byte, index) => byte === other[index]);
}
