// The URL's query: ?level=path/to/file.ron, ?seed=N or ?hunt=N, and with any of them &pilot=ace.

import { HostStatus, sendReply } from "./memory.js";

const LARGEST_SEED = 2n ** 64n - 1n;

/** @param {string} level */
function pathOnThisSite(level) {
  // The query has been decoded already, so these are part of a file's name.
  const url = new URL(level.replace(/[%#?]/g, encodeURIComponent), location.href);
  if (url.origin !== location.origin || url.protocol !== location.protocol) {
    throw new Error(`A level must be on the same site as the game, and ${level} is not.`);
  }
  return decodeURIComponent(url.pathname);
}

/** @param {string} seed */
function wholeNumber(seed) {
  if (!/^\d+$/.test(seed) || BigInt(seed) > LARGEST_SEED) {
    throw new Error(`A seed is a whole number from 0 to ${LARGEST_SEED}, and ${seed} is not.`);
  }
  return seed;
}

/** Throws a message for the player if the address is wrong. */
export function queryImports() {
  const query = new URLSearchParams(location.search);
  /**
   * @param {string} name
   * @param {(value: string) => string} check
   */
  const parameter = (name, check) => {
    const value = query.get(name)?.trim();
    const checked = value && check(value);
    return () => (checked ? sendReply(checked) : HostStatus.missing);
  };
  return {
    query_level: parameter("level", pathOnThisSite),
    query_seed: parameter("seed", wholeNumber),
    query_hunt: parameter("hunt", wholeNumber),
    query_watches_ace: () => Number(query.get("pilot") === "ace"),
  };
}
