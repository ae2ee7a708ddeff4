// What a frame costs, in counts that are the same on any machine.

import { expect } from "@playwright/test";
import { measure, percentile } from "./meter.js";
import { test } from "./player.js";

for (const query of ["", "?hunt=1&pilot=ace"]) {
  test(`the median frame of "${query}" makes at most 400 WebGL calls`, async ({ player }) => {
    const { frames } = await measure(player.page, player.server.url + query, { frames: 240, quantity: "calls" });
    expect(percentile(frames, 0.5)).toBeGreaterThan(50);
    expect(percentile(frames, 0.5)).toBeLessThanOrEqual(400);
  });
}

test("a menu that is left without the focus is seldom drawn, and a key wakes it", async ({ player }) => {
  const address = `${player.server.url}?hunt=1`;
  await measure(player.page, address, { frames: 10, quantity: "calls" });
  await player.page.evaluate(() => wasm_exports.focus(false));
  await player.sees({ screen: "Pause" });
  const drawnOfLast = async (/** @type {number} */ count) => {
    const total = () => player.page.evaluate(() => window.meter.frames.length);
    const start = await total();
    await expect.poll(total).toBeGreaterThan(start + count);
    const frames = await player.page.evaluate(() => window.meter.frames);
    return frames.slice(-count).filter((calls) => calls > 10).length;
  };
  await expect.poll(() => drawnOfLast(60)).toBeLessThanOrEqual(3);
  await player.page.evaluate(() => wasm_exports.focus(true));
  await player.page.keyboard.press("ArrowDown");
  expect(await drawnOfLast(20)).toBe(20);
});

test("a key steers the craft in the next frame", async ({ player }) => {
  await measure(player.page, `${player.server.url}?seed=7`, { frames: 10, quantity: "time" });
  await player.sees({ screen: "Playing", stick_x: "0" });
  await player.page.evaluate(() => {
    const readNextFrame = () => requestAnimationFrame(() => (document.title = UTF8ToString(wasm_exports.reported_state())));
    addEventListener("keydown", readNextFrame, { capture: true, once: true });
  });
  await player.page.keyboard.down("a");
  await expect(player.page).toHaveTitle(/ stick_x=-\d/);
});
