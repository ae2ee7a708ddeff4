import { expect } from "@playwright/test";
import { execFileSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { DASH, Player, test } from "./player.js";
import { ROOT } from "./server.js";

test.use({ hasTouch: true });

const OLD_SAVE = readFileSync(join(ROOT, "tests/stored/save-1.ron"));
const OLD_GHOST = readFileSync(join(ROOT, "tests/stored/sprint-1.replay"));

/**
 * Opens a page of the game's origin that does not start the game.
 * @param {Player} player
 */
async function visitBlankPage(player) {
  // With no icon named, the browser would ask for /favicon.ico and log an error.
  player.server.files.set("blank.html", '<!doctype html><link rel="icon" href="icon-192.png">');
  await player.visit("blank.html");
}

/**
 * @param {Player} player
 * @param {Record<string, Buffer>} files
 */
async function storeAsOldVersion(player, files) {
  await visitBlankPage(player);
  for (const [name, bytes] of Object.entries(files)) {
    const entry = [`treadwing/${name}`, bytes.toString("base64")];
    await player.page.evaluate(([key, text]) => localStorage.setItem(key, text), entry);
  }
}

/**
 * Makes every write fail after it has begun, while `isFull` is set in the page.
 * @param {Player} player
 */
async function fillStorage(player) {
  await player.page.addInitScript(() => {
    Reflect.set(window, "isFull", !sessionStorage.getItem("freed"));
    const { put } = IDBObjectStore.prototype;
    IDBObjectStore.prototype.put = function (/** @type {unknown} */ value, /** @type {IDBValidKey=} */ key) {
      const request = put.call(this, value, key);
      if (Reflect.get(window, "isFull")) request.onsuccess = () => this.transaction.abort();
      return request;
    };
  });
}

/** @param {Player} player */
async function freeStorage(player) {
  await player.page.evaluate(() => {
    sessionStorage.setItem("freed", "yes");
    Reflect.set(window, "isFull", false);
  });
}

/** @param {Player} player */
async function winDash(player) {
  player.server.files.set("dash.ron", DASH);
  await player.visit("?level=dash.ron");
  await player.sees({ outcome: "Won", ghost: "false" });
}

/** @param {Player} player */
async function ghostNames(player) {
  return (await player.storedNames()).filter((name) => name.startsWith("ghosts/"));
}

test("0.2.0's saves move to IndexedDB, even if the first attempt fails", async ({ player }) => {
  const oldKeys = () => player.page.evaluate(() => Object.keys(localStorage).sort());
  const files = { "ghosts/seed-42.replay": OLD_GHOST, "save.ron": OLD_SAVE };
  await storeAsOldVersion(player, files);
  await player.page.evaluate(() => localStorage.setItem("another game", "its own"));
  await fillStorage(player);
  await player.visit();
  await player.findsYInverted();
  expect(await player.storedNames()).toEqual([]);
  expect(await oldKeys()).toHaveLength(3);

  await player.stopFrames();
  await freeStorage(player);
  await player.reload();
  expect(await oldKeys()).toEqual(["another game"]);
  expect(await player.storedText("ghosts/seed-42.replay")).toBe(OLD_GHOST.toString("latin1"));
  expect(await player.storedText("save.ron")).toContain("48200");
  await player.findsYInverted();
});

test("what a 0.2.0 tab saves after the migration is merged", async ({ player }) => {
  await storeAsOldVersion(player, { "save.ron": OLD_SAVE });
  await player.visit();
  await player.sees({ screen: "Title" });
  const later = Buffer.from(String(OLD_SAVE).replace("48200", "51300").replace("9100", "700"));
  await storeAsOldVersion(player, { "save.ron": later });
  await player.visit();
  await player.tap("Settings");
  await player.tap("Set(Assist)");
  await expect.poll(() => player.storedText("save.ron")).toContain("51300");
  expect(await player.storedText("save.ron")).toContain("9100");
});

test("a failed write is reported and tried again, and then asked to persist", async ({ player }) => {
  await player.page.addInitScript(() => {
    navigator.storage.persist = async () => Reflect.set(window, "isPersistent", true);
  });
  await fillStorage(player);
  await winDash(player);
  await player.sees({ notice: "true" });
  expect(await player.storedNames()).toEqual([]);
  await freeStorage(player);
  await expect.poll(() => ghostNames(player)).toHaveLength(1);
  await expect.poll(() => player.page.evaluate(() => "isPersistent" in window)).toBe(true);
  await player.page.reload();
  await player.sees({ outcome: "Running", ghost: "true" });
});

test("two tabs keep each other's records and settings", async ({ player, context }) => {
  // With no messages between the tabs, this one writes from an outdated copy, as in a race.
  await context.addInitScript(() => (BroadcastChannel.prototype.postMessage = () => {}));
  await player.visit();
  await player.tap("Settings");
  const page = await context.newPage();
  const other = new Player(page, await context.newCDPSession(page), player.server);
  await winDash(other);
  await expect.poll(() => other.storedText("save.ron")).toContain("score:");
  await other.visit();
  await other.invertY();
  await page.close();
  expect(other.errors).toEqual([]);

  await player.tap("Set(Assist)");
  await expect.poll(() => player.storedText("save.ron")).toContain("assist: true");
  expect(await player.storedText("save.ron")).toMatch(/invert_y: true[^]*score:/);
});

test("2,000 ghosts and a new win are all kept", async ({ player }) => {
  const file = test.info().outputPath("ghost.replay");
  const run = ["run", "01-first-tracks", "--pilot", "ace", "--record", file];
  execFileSync("target/debug/treadwing", run, { cwd: ROOT });
  const ghost = readFileSync(file);
  const names = Array.from({ length: 2000 }, (_, seed) => `ghosts/seed-${seed}.replay`);
  await player.visit();
  await player.sees({ screen: "Title" });
  await visitBlankPage(player);
  await player.storeCopies(names, ghost);

  await winDash(player);
  await expect.poll(() => ghostNames(player)).toHaveLength(2001);
  await player.page.reload();
  await player.sees({ outcome: "Running", ghost: "true" });
  expect(await ghostNames(player)).toEqual(expect.arrayContaining(names));
  expect(await player.storedText(names[1999])).toBe(ghost.toString("latin1"));
});

test("progress exported from one profile is imported into another", async ({ player, browser }) => {
  await winDash(player);
  await expect.poll(() => ghostNames(player)).toHaveLength(1);
  await player.visit();
  await player.tap("Settings");
  const download = player.page.waitForEvent("download");
  await player.tap("Export");
  const file = test.info().outputPath((await download).suggestedFilename());
  await (await download).saveAs(file);
  await player.stopFrames();

  const context = await browser.newContext();
  const page = await context.newPage();
  const other = new Player(page, await context.newCDPSession(page), player.server);
  await other.visit();
  await other.tap("Settings");
  await other.tap("Import");
  const picker = page.waitForEvent("filechooser");
  await page.getByLabel("exported progress").tap();
  await other.screenshot("import");
  await (await picker).setFiles(file);
  await expect.poll(() => ghostNames(other)).toEqual(await ghostNames(player));
  await other.visit("?level=dash.ron");
  await other.sees({ outcome: "Running", ghost: "true" });
  await context.close();
  expect(other.errors).toEqual([]);
});

test("with storage blocked, the game says so and plays on", async ({ player }) => {
  await player.page.addInitScript(() => {
    const refuse = () => {
      throw new DOMException("Access is denied for this document.", "SecurityError");
    };
    Object.defineProperty(window, "localStorage", { get: refuse });
    Object.defineProperty(window, "indexedDB", { get: refuse });
    Object.defineProperty(navigator, "serviceWorker", { get: refuse });
  });
  await player.visit();
  await player.sees({ screen: "Title", notice: "true" });
  await player.invertY({ isStored: false });
  await player.findsYInverted();
});
