// What a frame costs, in counts that are the same on any machine.

import { expect } from "@playwright/test";
import { measure, percentile, serveLevels } from "./meter.js";
import { test } from "./player.js";

for (const query of ["", "?hunt=1&pilot=ace", "?level=levels/12-the-citadel.ron&pilot=ace"]) {
  test(`the median frame of "${query}" makes at most 400 WebGL calls`, async ({ player }) => {
    serveLevels(player.server);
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

/**
 * Puts the game's state in the page's title, as it is in the first frame after the next such event.
 * @param {string} type
 */
function reportFrameAfter(type) {
  const readNextFrame = () => requestAnimationFrame(() => (document.title = UTF8ToString(wasm_exports.reported_state())));
  addEventListener(type, readNextFrame, { capture: true, once: true });
}

test("a key steers the craft in the next frame", async ({ player }) => {
  await measure(player.page, `${player.server.url}?seed=7`, { frames: 10, quantity: "time" });
  await player.sees({ screen: "Playing", stick_x: "0" });
  await player.page.evaluate(reportFrameAfter, "keydown");
  await player.page.keyboard.down("a");
  await expect(player.page).toHaveTitle(/ stick_x=-\d/);
});

test.describe("on a phone", () => {
  test.use({ viewport: { width: 640, height: 360 }, hasTouch: true, isMobile: true });

  test("a thumb steers the craft in the next frame", async ({ player }) => {
    await measure(player.page, `${player.server.url}?seed=7`, { frames: 10, quantity: "time" });
    await player.touch(0, { x: 120, y: 250 });
    await player.sees({ screen: "Playing", stick_x: "0" });
    await player.page.evaluate(reportFrameAfter, "touchmove");
    await player.touch(0, { x: 80, y: 250 });
    await expect(player.page).toHaveTitle(/ stick_x=-\d/);
  });
});
