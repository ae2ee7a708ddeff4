// Measures each frame of the page: its time on the main thread, or its WebGL calls.

import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { ROOT } from "./server.js";

/**
 * Runs in the page before the game. The game's clock advances a sixtieth of a second in each frame,
 * so the same frames are drawn however slow they are.
 * @param {{ countsCalls: boolean }} options Counting is slow, so it replaces timing.
 */
function install({ countsCalls }) {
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
      meter.frames.push(countsCalls ? calls - before : now() - start);
      meter.firstFrameAt ||= now();
    });
  // Draws are dropped: in software they would take every core, and the main thread only queues them.
  const wrap = (/** @type {Record<string, unknown>} */ prototype) => {
    for (const [name, { value }] of Object.entries(Object.getOwnPropertyDescriptors(prototype))) {
      const isDraw = /^draw(Arrays|Elements)/.test(name);
      const isWanted = countsCalls || isDraw || name === "getExtension";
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
 * @param {{ frames: number, countsCalls: boolean }} options
 */
export async function measure(page, address, { frames, countsCalls }) {
  await page.addInitScript(install, { countsCalls });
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
