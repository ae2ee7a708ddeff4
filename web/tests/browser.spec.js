import { expect } from "@playwright/test";
import { gzipSync } from "node:zlib";
import { test } from "./player.js";

test.use({ hasTouch: true });

test("the whole download is at most 1.2 MB gzipped", ({ player }) => {
  const sizes = [...player.server.files.values()].map((file) => gzipSync(file).length);
  expect(sizes.reduce((sum, size) => sum + size)).toBeLessThanOrEqual(1_200_000);
});

test("sound starts after the first touch, in pieces that meet exactly", async ({ player }) => {
  const { page } = player;
  await page.addInitScript(() => {
    /** @type {{ start: number, end: number, peak: number }[]} */
    const queued = [];
    Object.assign(window, { queued });
    const { start } = AudioBufferSourceNode.prototype;
    AudioBufferSourceNode.prototype.start = function (when = 0) {
      const samples = this.buffer?.getChannelData(0) ?? [];
      const frame = Math.round(when * this.context.sampleRate);
      queued.push({ start: frame, end: frame + samples.length, peak: Math.max(...samples) });
      start.call(this, when);
    };
  });
  /** @returns {Promise<{ start: number, end: number, peak: number }[]>} */
  const queued = () => page.evaluate(() => Reflect.get(window, "queued"));
  await player.visit();
  await player.sees({ screen: "Title", tick: /\d\d/ });
  expect(await queued()).toEqual([]);
  await player.tap("Credits");
  await expect.poll(async () => (await queued()).length).toBeGreaterThan(100);

  const pieces = await queued();
  const peak = Math.max(...pieces.map((piece) => piece.peak));
  expect(peak).toBeGreaterThan(0.02);
  expect(peak).toBeLessThan(0.89);
  const gaps = pieces.slice(1).map((piece, index) => piece.start - pieces[index].end);
  // A frame may be late on a busy machine, but pieces never overlap.
  expect(Math.min(...gaps)).toBe(0);
});

test("after a lost context, the game comes back with what was saved", async ({ player }) => {
  await player.visit();
  await player.invertY();
  const reloaded = player.page.waitForEvent("load");
  await player.page.evaluate(() => gl.getExtension("WEBGL_lose_context")?.loseContext());
  await reloaded;
  await player.sees({ screen: "Title" });
  await player.findsYInverted();
});

test("with no WebGL there is a plain message", async ({ player }) => {
  await player.page.addInitScript(() => (HTMLCanvasElement.prototype.getContext = () => null));
  await player.visit();
  await expect(player.page.getByRole("alert")).toContainText("needs WebGL");
});

test("a gamepad starts the game and steers, and unplugging it pauses", async ({ player }) => {
  /** @param {{ axes: number[], down: number }[]} pads */
  const plugIn = (pads) =>
    player.page.evaluate((pads) => {
      const buttons = (/** @type {number} */ down) =>
        Array.from({ length: 17 }, (_, index) => ({ pressed: index === down }));
      const found = pads.map(({ axes, down }) => ({ axes, buttons: buttons(down) }));
      Object.assign(navigator, { getGamepads: () => [null, ...found] });
    }, pads);
  await player.visit();
  await player.sees({ screen: "Title" });
  await plugIn([{ axes: [0, 0], down: 0 }]);
  await player.sees({ screen: "Playing" });
  await plugIn([{ axes: [-0.7, -0.7], down: -1 }]);
  await player.sees({ stick_x: /^-\d\d/, stick_y: /^\d\d/ });
  await plugIn([]);
  await player.sees({ screen: "Pause" });
});
