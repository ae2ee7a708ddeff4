import { expect } from "@playwright/test";
import { execFileSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { DASH, Player, test } from "./player.js";
import { ROOT } from "./server.js";

const PHONE = { viewport: { width: 640, height: 360 }, hasTouch: true, isMobile: true };
const GIFT = join(ROOT, "tests/stored/gift/gift.ron");

/** @param {string[]} words */
function treadwing(...words) {
  return execFileSync(join(ROOT, "target/debug/treadwing"), words).toString().trim();
}

/** @param {string} message */
function linkIn(message) {
  return message.slice(message.indexOf("http"));
}

/**
 * Another profile, on a phone. Chromium on Linux has no share sheet, so one is put in its place.
 * @param {import("@playwright/test").Browser} browser
 * @param {Player} player
 */
async function friendOf(browser, player) {
  const context = await browser.newContext(PHONE);
  const page = await context.newPage();
  /** @type {string[]} */
  const shared = [];
  await page.exposeFunction("shareSheet", (/** @type {ShareData} */ data) => shared.push(data.text ?? ""));
  await page.addInitScript("navigator.share = (data) => shareSheet(data)");
  const friend = new Player(page, await context.newCDPSession(page), player.server);
  const answer = async () => {
    await friend.tap("Race");
    await friend.sees({ screen: "Playing", ghost: "true" });
    await friend.sees({ screen: "Results", outcome: "Won" });
    await friend.tap("Share");
    await expect.poll(() => shared).toHaveLength(1);
    await friend.screenshot("answer");
    return shared[0];
  };
  const leave = async () => {
    await context.close();
    expect(friend.errors).toEqual([]);
  };
  return { friend, answer, leave };
}

test("a win is shared, raced and answered on a phone, and the answer opens", async ({ player, browser }) => {
  const { page } = player;
  await page.context().grantPermissions(["clipboard-read", "clipboard-write"]);
  player.server.files.set("dash.ron", DASH);
  await player.visit("?level=dash.ron");
  await player.sees({ screen: "Results", outcome: "Won" });
  await player.tap("Share");
  const clipboard = () => page.evaluate(() => navigator.clipboard.readText());
  await expect.poll(clipboard).toContain(`Beat my ghost: ${player.server.url}#tw1-`);
  const message = await clipboard();
  await page.goto("about:blank");
  player.server.files.delete("dash.ron");

  const { friend, answer, leave } = await friendOf(browser, player);
  await friend.page.goto(`${linkIn(message)}).`);
  await friend.sees({ screen: "Challenge", proof: "Claimed", medal: "None", tick: "0" });
  await friend.screenshot("challenge");
  const reply = await answer();
  expect(reply).toMatch(/^dash in Treadwing: my [\d,]+ .* your [\d,]+: http/);
  await leave();

  // In a tab that is open already, only the part after # changes.
  await player.visit();
  await player.sees({ screen: "Title" });
  await page.goto(linkIn(reply));
  await player.sees({ screen: "Challenge", ghost: "true", medal: /Bronze|Silver|Gold|Platinum/ });
});

for (const form of ["link", "file"]) {
  test(`a level with its own files goes from the desktop in a ${form}, and back`, async ({ player, browser }) => {
    const [replay, file] = ["gift.replay", "gift.treadwing"].map((name) => test.info().outputPath(name));
    const flown = treadwing("run", GIFT, "--record", replay);
    const { friend, answer, leave } = await friendOf(browser, player);
    if (form === "link") {
      await friend.page.goto(treadwing("share", GIFT, "--replay", replay, "--site", player.server.url));
    } else {
      treadwing("share", GIFT, "--replay", replay, "-o", file);
      await friend.visit();
      await friend.tap("MyLevels");
      await friend.tap("OpenFile");
      await expect(friend.page.getByLabel("Choose a level")).toBeVisible();
      await friend.page.getByLabel("Choose a level").setInputFiles(file);
    }
    await friend.sees({ screen: "Challenge", proof: form === "link" ? "Claimed" : "Verified" });
    const reply = await answer();
    expect(treadwing("check", reply)).toContain("ok\nIts run: ");
    expect(treadwing("run", reply)).toBe(flown);

    const download = friend.page.waitForEvent("download");
    await friend.tap("SaveFile");
    await (await download).saveAs(file);
    await leave();
    expect(treadwing("check", file)).toContain("Checked by playing it again");
  });
}

test("a dropped file is kept in My levels until it is deleted", async ({ player }) => {
  const { page } = player;
  const kept = async () => (await player.storedNames()).filter((name) => name.startsWith("my-levels/"));
  await player.visit();
  await player.sees({ screen: "Title" });
  const dataTransfer = await page.evaluateHandle(
    (bytes) => {
      const data = new DataTransfer();
      data.items.add(new File([new Uint8Array(bytes)], "подарок.treadwing"));
      return data;
    },
    [...readFileSync(join(ROOT, "tests/stored/pack-1.treadwing"))],
  );
  await page.dispatchEvent("canvas", "drop", { dataTransfer });
  await player.sees({ screen: "Challenge" });
  await expect.poll(kept).toHaveLength(1);
  await player.reload();
  for (const button of ["MyLevels", "Item(0)", "Delete"]) await player.tap(button);
  await player.sees({ screen: "Deleting" });
  await player.tap("Delete");
  await expect.poll(kept).toEqual([]);
});

test("a cut link leads on to the title, and a whole message can be pasted there", async ({ player }) => {
  const { page } = player;
  await page.context().grantPermissions(["clipboard-read", "clipboard-write"]);
  const link = treadwing("share", GIFT, "--site", player.server.url);
  await page.goto(link.slice(0, -20));
  await player.sees({ screen: "Error" });
  await player.tap("Back");
  await player.sees({ screen: "Title" });
  expect(page.url()).toBe(player.server.url);

  const message = `Try <b>this</b>:\n${link.replace(/.{70}/g, "$&\n> ")}.\nBye`;
  await page.evaluate((text) => navigator.clipboard.writeText(text), message);
  await page.keyboard.press("Control+V");
  await player.sees({ screen: "Challenge" });
  await expect(page.locator("dialog[open]")).toHaveCount(0);
});

test("where the browser refuses to copy, the message is shown as plain text", async ({ player }) => {
  const { page } = player;
  await page.addInitScript('Object.defineProperty(navigator, "clipboard", { value: undefined })');
  player.server.files.set("dash.ron", DASH.replace("format: 1,", 'format: 1, name: "</textarea><img src=x>",'));
  await player.visit("?level=dash.ron");
  await player.tap("Share");
  await expect(page.getByLabel("Send this to a friend")).toHaveValue(/^<\/textarea><img src=x> in Treadwing/);
  await expect(page.locator("dialog img")).toHaveCount(0);
});

test("the page has a title, a description and a picture for link previews", async ({ player }) => {
  const html = String(player.server.files.get("index.html"));
  const content = (/** @type {string} */ name) => html.match(`property="og:${name}"\\s+content="([^"]+)"`)?.[1];
  expect([content("title"), content("description")]).toEqual(["Treadwing", expect.stringContaining("race")]);
  const picture = await player.page.request.get(new URL(content("image") ?? "", player.server.url).href);
  expect((await picture.body()).subarray(0, 2)).toEqual(Buffer.from([0xff, 0xd8]));
});
