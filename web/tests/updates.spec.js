import { expect } from "@playwright/test";
import { createHash } from "node:crypto";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "./player.js";
import { ROOT } from "./server.js";

/** @typedef {import("./player.js").Player} Player */
/** @typedef {Map<string, Buffer | string>} Files */

test.use({ hasTouch: true });

/**
 * The same build, as another version.
 * @param {Files} files
 * @param {string} version
 * @returns {Files}
 */
function release(files, version) {
  const [page, worker] = [String(files.get("index.html")), String(files.get("worker.js"))];
  const [, old] = /** @type {string[]} */ (page.match(/game-(\d+)/));
  const renamed = (/** @type {string} */ text) => text.replaceAll(old, version);
  const hash = (/** @type {string} */ text) => createHash("sha256").update(text).digest("base64");
  return new Map([...files].map(([name, file]) => [renamed(name), file]))
    .set("index.html", renamed(page))
    .set("worker.js", renamed(worker.replace(hash(page), hash(renamed(page)))));
}

/**
 * @param {Files} files
 * @param {string} name
 * @param {number} length
 */
function truncated(files, name, length) {
  return new Map(files).set(name, Buffer.from(files.get(name) ?? "").subarray(0, length));
}

/**
 * Serves `files`, and waits until the browser has installed or refused them.
 * @param {Player} player
 * @param {Files} files
 */
async function publish(player, files) {
  // Chromium puts updates off while drawing with no GPU keeps it busy.
  await player.stopFrames();
  player.server.files = files;
  await player.page.evaluate(async () => {
    const registration = await navigator.serviceWorker.ready;
    // The first check may join one that began before the files changed.
    for (let check = 0; check < 2; check++) {
      await registration.update().catch(() => {});
      const worker = registration.installing ?? registration.waiting ?? registration.active;
      while (worker && !["activated", "redundant"].includes(worker.state)) {
        await new Promise((resolve) => worker.addEventListener("statechange", resolve));
      }
    }
  });
}

/**
 * @param {Player} player
 * @param {string} version
 */
async function playsVersion(player, version) {
  await player.reload();
  const script = player.page.locator("script[type=module]");
  await expect(script).toHaveAttribute("src", `game-${version}/main.js`);
}

test("a save outlasts a reload, a new version, and going offline", async ({ player }) => {
  const { page, server } = player;
  await player.visit();
  await player.invertY();
  await page.evaluate(() => navigator.serviceWorker.ready);
  const { installabilityErrors } = await player.device.send("Page.getInstallabilityErrors");
  expect(installabilityErrors.filter(({ errorId }) => errorId !== "in-incognito")).toEqual([]);

  // The page asks for the update by itself.
  server.files = release(server.files, "2");
  await player.reload();
  await player.stopFrames();
  await expect.poll(() => page.evaluate(() => caches.keys())).toEqual([`treadwing ${server.url} 2`]);

  server.close();
  await playsVersion(player, "2");
  await player.findsYInverted();
});

test("a partial or mixed update leaves the old version playing", async ({ player }) => {
  const { page, server } = player;
  const [first, second] = [release(server.files, "1001"), release(server.files, "1002")];
  const packed = "game-1002/treadwing.packed";
  const fetchHandler = Buffer.from(second.get("worker.js") ?? "").lastIndexOf("worker.addEvent");
  const brokenUpdates = [
    truncated(second, packed, 400_000),
    truncated(second, "game-1002/storage.js", 0),
    truncated(second, "worker.js", fetchHandler),
    new Map([...second].filter(([name]) => name !== packed)),
    new Map(second).set("index.html", first.get("index.html") ?? ""),
  ];
  server.files = first;
  await player.visit();
  await player.sees({ screen: "Title" });
  for (const files of brokenUpdates) {
    await publish(player, files);
    expect(await page.evaluate(async () => (await navigator.serviceWorker.ready).waiting)).toBeNull();
    await playsVersion(player, "1001");
  }
  await publish(player, second);
  expect(await page.evaluate(() => caches.keys())).toEqual([`treadwing ${server.url} 1002`]);
  server.close();
  await playsVersion(player, "1002");
});

test("an update repairs the damaged copy that 0.2.0's worker stored", async ({ player }) => {
  const { page, server } = player;
  const [first, second] = [release(server.files, "1001"), release(server.files, "1002")];
  const names = ["./", ...[...first.keys()].filter((name) => name.startsWith("game-"))];
  const oldWorker = readFileSync(join(ROOT, "tests/stored/worker-0.2.0.js"), "utf8")
    .replace("@VERSION@", "1001")
    .replace("@FILES@", names.join(" "));
  server.files = truncated(first, "game-1001/treadwing.packed", 400_000).set("worker.js", oldWorker);
  await player.visit();
  await page.evaluate(() => navigator.serviceWorker.ready);

  server.files = second;
  await page.reload();
  await expect(page.getByRole("alert")).toContainText("damaged");
  await expect.poll(() => page.evaluate(() => caches.keys())).toEqual([`treadwing ${server.url} 1002`]);
  await playsVersion(player, "1002");
});
