// Measures each frame of the page: its time on the main thread, its WebGL calls, or the craft's zone.

import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { ROOT } from "./server.js";

/** @typedef {"time" | "calls" | "zone"} Quantity A run measures only one, as the others take time. */

/**
 * Runs in the page before the game. The game's clock advances a sixtieth of a second in each frame,
 * so the same frames are drawn however slow they are.
 * @param {Quantity} quantity
 */
function install(quantity) {
  const [now, request] = [performance.now.bind(performance), requestAnimationFrame.bind(window)];
  let [clock, calls] = [0, 0];
  /** @type {Window["meter"]} */
  const meter = { frames: [], firstFrameAt: 0 };
  window.meter = meter;
  performance.now = () => clock;
  window.requestAnimationFrame = (callback) =>
    request((time) => {
      if (callback !== window.animation) return callback(time);
      const [before, start] = [calls, now()];
      clock += 1000 / 60;
      callback(time);
      const readers = {
        time: () => now() - start,
        calls: () => calls - before,
        zone: () => Number(UTF8ToString(wasm_exports.reported_state()).match(/ zone=(\d+)/)?.[1] ?? 0),
      };
      meter.frames.push(readers[quantity]());
      meter.firstFrameAt ||= now();
    });
  // Draws are dropped: in software they would take every core, and the main thread only queues them.
  const wrap = (/** @type {Record<string, unknown>} */ prototype) => {
    for (const [name, { value }] of Object.entries(Object.getOwnPropertyDescriptors(prototype))) {
      const isDraw = /^draw(Arrays|Elements)/.test(name);
      const isWanted = quantity === "calls" || isDraw || name === "getExtension";
      if (typeof value !== "function" || name === "constructor" || !isWanted) continue;
      prototype[name] = function (/** @type {unknown[]} */ ...values) {
        calls += 1;
        const result = isDraw ? undefined : Reflect.apply(value, this, values);
        if (name === "getExtension" && result) wrap(Object.getPrototypeOf(result));
        return result;
      };
    }
  };
  wrap(Object.getPrototypeOf(document.createElement("canvas").getContext("webgl")));
}

/**
 * @param {import("@playwright/test").Page} page One that has not been measured before.
 * @param {string} address
 * @param {{ frames: number, quantity: Quantity }} options
 */
export async function measure(page, address, { frames, quantity }) {
  await page.addInitScript(install, quantity);
  await page.goto(address);
  const isDone = (/** @type {number} */ count) => window.meter.frames.length >= count;
  await page.waitForFunction(isDone, frames, { polling: 250, timeout: 900_000 });
  const meter = await page.evaluate(() => window.meter);
  return { ...meter, frames: meter.frames.slice(0, frames) };
}

/**
 * @param {number[]} values
 * @param {number} fraction
 */
export function percentile(values, fraction) {
  return [...values].sort((a, b) => a - b)[Math.floor(fraction * (values.length - 1))];
}

/**
 * Puts the campaign's files beside the page, for `?level=`. Returns the levels' paths.
 * @param {import("./server.js").Server} server
 */
export function serveLevels(server) {
  const names = readdirSync(join(ROOT, "levels"), { recursive: true, encoding: "utf8" });
  const paths = names.filter((name) => name.endsWith(".ron")).map((name) => `levels/${name}`);
  for (const path of paths) server.files.set(path, readFileSync(join(ROOT, path)));
  return paths.filter((path) => /^levels\/\d/.test(path)).sort();
}
