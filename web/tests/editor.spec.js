import { expect } from "@playwright/test";
import { Player, test } from "./player.js";

const PHONE = { viewport: { width: 640, height: 360 }, hasTouch: true, isMobile: true };
/** Places in the tray of src/app/editor/tray.rs. */
const TRAY = { convoy: 0, rail: 1, spring: 2 };

test.use(PHONE);

/**
 * @param {Player} player
 * @param {number} item
 * @param {import("./player.js").Point} at
 * @param {Record<string, string>} counts What the level then has.
 */
async function add(player, item, at, counts) {
  await player.tap("Edit(Tray)");
  await player.tap(`Edit(Add(${item}))`);
  await player.touch(0, at);
  await player.liftAll();
  await player.sees(counts);
  await player.screenshot(`added-${item}`);
  await player.tap("Edit(Close)");
}

test("a level is flown, built, won, kept and sent, all by touch", async ({ player, browser }) => {
  test.slow();
  const { page } = player;
  await page.context().grantPermissions(["clipboard-read", "clipboard-write"]);
  await player.visit();
  for (const button of ["MyLevels", "Edit(New)", "Edit(World(0))"]) await player.tap(button);
  await player.sees({ screen: "Playing", convoys: "0" });
  // A short, straight valley has no swells, so that it can be won with no steering.
  const end = (await player.number("z")) - 400;
  await expect.poll(() => player.number("z"), { intervals: [50] }).toBeLessThan(end);
  await player.tap("Edit(Resume)");
  await player.sees({ screen: "Editor" });
  await player.screenshot("line");
  await player.tap("Edit(UseLine(0))");

  await add(player, TRAY.convoy, { x: 320, y: 185 }, { convoys: "1" });
  await add(player, TRAY.rail, { x: 360, y: 150 }, { rails: "1" });
  await add(player, TRAY.spring, { x: 365, y: 215 }, { springs: "1" });
  await add(player, TRAY.convoy, { x: 320, y: 150 }, { convoys: "2" });
  await player.tap("Edit(Undo)");
  await player.sees({ convoys: "1" });

  await player.tap("Edit(Play)");
  await player.sees({ screen: "Results", outcome: "Won", medal: "Gold" });
  await player.screenshot("won");
  await player.tap("Share");
  const clipboard = () => page.evaluate(() => navigator.clipboard.readText());
  await expect.poll(clipboard).toContain("#tw1-");
  const message = await clipboard();

  await player.reload();
  for (const button of ["MyLevels", "Item(0)", "Edit(Open)"]) await player.tap(button);
  await player.sees({ screen: "Editor", convoys: "1", rails: "1", springs: "1", medal: "Gold" });
  const file = (await player.storedNames()).find((name) => name.endsWith("level.ron")) ?? "";
  expect(await player.storedText(file)).toMatch(/Spring\(.*to: Rail\("rail"\)\)[^]*medals: /);
  await page.goto("about:blank");

  const context = await browser.newContext(PHONE);
  const other = await context.newPage();
  const friend = new Player(other, await context.newCDPSession(other), player.server);
  await other.goto(message.slice(message.indexOf("http")));
  await friend.tap("Race");
  await friend.sees({ screen: "Playing", ghost: "true" });
  await friend.sees({ screen: "Results", outcome: "Won" });
  await context.close();
  expect(friend.errors).toEqual([]);
});
