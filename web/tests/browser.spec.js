import { expect } from "@playwright/test";
import { gzipSync } from "node:zlib";
import { Player, test } from "./player.js";

test.use({ hasTouch: true });

/** @param {Player} player */
async function invertY(player) {
  await player.tap("Play");
  await player.tap("Pause");
  await player.tap("Set(InvertY)");
  await player.tap("Back");
  await player.sees({ screen: "Playing" });
}

/** @param {Player} player */
async function findsYInverted(player) {
  if ((await player.state()).screen !== "Playing") await player.tap("Play");
  await player.sees({ screen: "Playing" });
  await player.page.keyboard.down("ArrowUp");
  await player.sees({ stick_y: "-127" });
  await player.page.keyboard.up("ArrowUp");
}

/** @param {Player} player */
async function reload(player) {
  await player.page.reload();
  await player.sees({ screen: "Title" });
}

test("the whole download is at most 1 MB gzipped", ({ player }) => {
  const sizes = [...player.site.files.values()].map((file) => gzipSync(file).length);
  expect(sizes.reduce((sum, size) => sum + size)).toBeLessThanOrEqual(1_000_000);
});

test("a save outlasts a reload, a new version, and going offline", async ({ player }) => {
  const { page, site } = player;
  const stored = () => page.evaluate(() => caches.keys());
  await player.visit();
  await invertY(player);
  await page.evaluate(() => navigator.serviceWorker.ready);
  const { installabilityErrors } = await player.device.send("Page.getInstallabilityErrors");
  expect(installabilityErrors.filter(({ errorId }) => errorId !== "in-incognito")).toEqual([]);
  const [version] = /** @type {string[]} */ ((await stored())[0].match(/\d+$/));

  const renamed = (/** @type {string} */ text) => text.replaceAll(version, "2");
  site.files = new Map([...site.files].map(([name, file]) => [renamed(name), file]));
  for (const name of ["index.html", "worker.js"]) {
    site.files.set(name, renamed(String(site.files.get(name))));
  }
  await reload(player);
  // Chromium puts updates off while drawing with no GPU keeps it busy.
  await player.stopFrames();
  await expect.poll(stored).toEqual([`treadwing ${site.url} 2`]);

  site.close();
  await reload(player);
  await expect(page.locator("script[type=module]")).toHaveAttribute("src", "game-2/main.js");
  await findsYInverted(player);
});

test("a tab does not undo what another has saved since it opened", async ({ player, context }) => {
  await player.visit();
  await player.tap("Settings");
  const page = await context.newPage();
  const other = new Player(page, await context.newCDPSession(page), player.site);
  await other.visit();
  await invertY(other);
  await page.close();
  expect(other.faults).toEqual([]);

  const saved = () => player.page.evaluate(() => atob(localStorage["treadwing/save.ron"]));
  await player.tap("Set(Assist)");
  await expect.poll(saved).toContain("assist: true");
  expect(await saved()).toContain("invert_y: true");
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

test("with storage blocked, the game says so and plays on", async ({ player }) => {
  await player.page.addInitScript(() => {
    const refuse = () => {
      throw new DOMException("Access is denied for this document.", "SecurityError");
    };
    Object.defineProperty(window, "localStorage", { get: refuse });
    Object.defineProperty(navigator, "serviceWorker", { get: refuse });
  });
  await player.visit();
  await player.sees({ screen: "Title", notice: "true" });
  await invertY(player);
  await findsYInverted(player);
});

test("after a lost context, the game comes back with what was saved", async ({ player }) => {
  await player.visit();
  await invertY(player);
  const reloaded = player.page.waitForEvent("load");
  await player.page.evaluate(() => gl.getExtension("WEBGL_lose_context")?.loseContext());
  await reloaded;
  await player.sees({ screen: "Title" });
  await findsYInverted(player);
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
