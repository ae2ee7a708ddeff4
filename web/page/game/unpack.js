// The game comes packed with LZMA, which browsers cannot decompress by themselves. See web/packer.

/** @typedef {{ memory: WebAssembly.Memory, bytes(length: number): number, unpack(): number }} Unpacker */

/**
 * @param {ArrayBuffer} unpacker
 * @param {ArrayBuffer} packed
 */
export async function unpack(unpacker, packed) {
  const { instance } = await WebAssembly.instantiate(unpacker);
  const tool = /** @type {Unpacker} */ (instance.exports);
  const bytes = (/** @type {number} */ length) => {
    const pointer = tool.bytes(length);
    return new Uint8Array(tool.memory.buffer, pointer, length);
  };
  bytes(packed.byteLength).set(new Uint8Array(packed));
  const length = tool.unpack();
  if (length === 0) throw new Error("The game was damaged on its way. Reload the page to try again.");
  return bytes(length);
}
