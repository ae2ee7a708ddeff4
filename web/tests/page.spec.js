// The page as one part of a browser: keys, history, full screen, pointer lock and frames.

import { expect } from "@playwright/test";
import { test } from "./player.js";

test.use({ hasTouch: true });

test("the browser keeps F5 and Alt+Left, and Ctrl cannot be bound", async ({ player }) => {
  const { page } = player;
  await player.visit();
  await player.sees({ screen: "Title" });
  const isSwallowed = (/** @type {{ code: string, altKey?: boolean }} */ key) =>
    page.evaluate(
      (key) => !canvas.dispatchEvent(new KeyboardEvent("keydown", { ...key, cancelable: true })),
      key,
    );
  expect(await isSwallowed({ code: "F5" })).toBe(false);
  expect(await isSwallowed({ code: "ArrowLeft", altKey: true })).toBe(false);
  expect(await isSwallowed({ code: "ArrowLeft" })).toBe(true);
  await player.tap("Settings");
  await player.sees({ screen: "Settings" });
  for (const key of ["Tab", "Tab"]) await page.keyboard.press(key);
  await player.tap("Rebind(BindingSlot{action:Boost,index:0})");
  await player.sees({ screen: "Rebinding" });
  await page.keyboard.press("Control");
  await player.sees({ screen: "Rebinding", notice: "true" });
});

test("a save that has Ctrl bound gets a question before Ctrl+W closes the tab", async ({ player }) => {
  const asks = () => player.page.evaluate(() => !dispatchEvent(new Event("beforeunload", { cancelable: true })));
  await player.visit();
  await player.sees({ screen: "Title" });
  const save = '(format: 1, bindings: {Boost: (Some(Key("Ctrl")), None, None, None)})';
  await player.storeCopies(["save.ron"], Buffer.from(save));
  await player.reload();
  await player.page.keyboard.press("Enter");
  await player.page.keyboard.down("Control");
  await player.sees({ boost: "true" });
  expect(await asks()).toBe(true);
  await player.page.keyboard.up("Control");
  await player.sees({ boost: "false" });
  expect(await asks()).toBe(false);
});

test("in a frame, the game leaves the keyboard to the page until it is clicked", async ({ player }) => {
  const { page } = player;
  player.server.files.set("blog.html", '<link rel="icon" href="icon-192.png"><input autofocus><iframe src="./"></iframe>');
  await player.visit("blog.html");
  const game = page.frameLocator("iframe");
  await expect(game.locator("#splash")).toBeHidden();
  await page.keyboard.type("hello");
  await expect(page.getByRole("textbox")).toHaveValue("hello");
  await game.locator("canvas").click({ position: { x: 290, y: 10 } });
  await expect(game.locator("canvas")).toBeFocused();
});

test("a phone's Back pauses a run, and leaves only from the title", async ({ player }) => {
  const { page } = player;
  player.server.files.set("before.html", '<link rel="icon" href="icon-192.png"><p>Before</p>');
  await player.visit("before.html");
  await player.visit();
  await player.tap("Play");
  const hasEntry = () => page.evaluate(() => history.state !== null);
  for (let presses = 0; presses < 2; presses++) {
    await expect.poll(hasEntry).toBe(true);
    await page.evaluate(() => history.back());
    await player.sees({ screen: "Pause" });
  }
  await player.tap("Title");
  await expect.poll(hasEntry).toBe(false);
  await page.goBack();
  await expect(page.getByText("Before")).toBeVisible();
});

test("the address forgets a level that has been left, and a wrong one leads to the title", async ({ player }) => {
  const { page, server } = player;
  for (const query of ["?seed=7", "?level=missing.ron"]) {
    await player.visit(query);
    await player.tap("Pause");
    await player.sees({ screen: "Pause" });
    expect(page.url()).toBe(server.url + query);
    await player.tap("Title");
    await expect(page).toHaveURL(server.url);
    await player.reload();
  }
  player.errors = player.errors.filter((error) => !error.includes("404"));
  await player.visit("?seed=seven");
  await page.getByRole("link", { name: "title" }).click();
  await player.sees({ screen: "Title" });
});

test("the full screen switch follows the browser, and is absent where it cannot work", async ({ player }) => {
  const { page } = player;
  const openPictureTab = async () => {
    await player.tap("Settings");
    await player.sees({ screen: "Settings" });
    await page.keyboard.press("Shift+Tab");
    await player.sees({ buttons: /Set\(Quality\)/ });
  };
  await player.visit();
  await openPictureTab();
  for (const leave of [() => page.evaluate(() => document.exitFullscreen()), () => player.reload()]) {
    await player.tap("Set(FullScreen)");
    await page.waitForFunction(() => document.fullscreenElement !== null);
    await player.sees({ full_screen: "true" });
    await leave();
    await player.sees({ full_screen: "false" });
  }
  await page.evaluate(() => Object.defineProperty(document, "fullscreenEnabled", { value: false }));
  await openPictureTab();
  expect((await player.state()).buttons).not.toContain("FullScreen");
});

test("the pointer lock is asked for once, and losing it pauses", async ({ player }) => {
  const { page } = player;
  await player.visit();
  await player.sees({ screen: "Title" });
  await player.storeCopies(["save.ron"], Buffer.from("(format: 1, settings: (mouse_steering: true))"));
  await player.reload();
  await page.evaluate(() => {
    const request = canvas.requestPointerLock.bind(canvas);
    canvas.requestPointerLock = () => ((canvas.dataset.requests += "."), request());
    canvas.dataset.requests = "";
  });
  await page.keyboard.press("Enter");
  await page.waitForFunction(() => document.pointerLockElement !== null);
  await player.sees({ screen: "Playing", tick: /\d\d\d/ });
  await page.evaluate(() => document.exitPointerLock());
  await player.sees({ screen: "Pause", grabbed: "false" });
  expect(await page.evaluate(() => canvas.dataset.requests)).toBe(".");
});

test("a context that is lost while loading leads to a fresh start", async ({ player }) => {
  await player.page.addInitScript(() => {
    if (sessionStorage.hasLost) return;
    sessionStorage.hasLost = true;
    const { instantiate } = WebAssembly;
    const loseThenInstantiate = (/** @type {Parameters<typeof instantiate>} */ ...all) => {
      canvas.getContext("webgl")?.getExtension("WEBGL_lose_context")?.loseContext();
      return instantiate(...all);
    };
    Object.assign(WebAssembly, { instantiate: loseThenInstantiate });
  });
  await player.visit();
  await player.sees({ screen: "Title", tick: /\d\d/ });
});

test("a gamepad alone is told how to get sound", async ({ player }) => {
  await player.page.addInitScript(() => {
    Object.defineProperty(navigator, "userActivation", { value: { hasBeenActive: false } });
    Object.assign(navigator, { getGamepads: () => [{ axes: [], buttons: [{ pressed: true }] }] });
  });
  await player.visit();
  await expect(player.page.getByRole("status")).toContainText("turn the sound on");
});

test.describe("an iPhone", () => {
  test.use({ userAgent: "Mozilla/5.0 (iPhone)" });
  test("is told about silent mode", async ({ player }) => {
    await player.visit();
    await player.tap("Credits");
    await expect(player.page.getByRole("status")).toContainText("silent mode");
  });
});
