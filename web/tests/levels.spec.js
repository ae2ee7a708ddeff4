import { expect } from "@playwright/test";
import { execFileSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "./player.js";
import { ROOT } from "./server.js";

test("levels recorded natively end with the same digest in the browser", async ({ player }) => {
  const lists = readFileSync(join(ROOT, "assets/campaign.ron"), "utf8").matchAll(/levels: \[(.*?)\]/gs);
  const campaign = [...lists].flatMap(([, list]) => list.match(/[^",\s]+/g) ?? []);
  expect(campaign.length).toBeGreaterThanOrEqual(12);
  await player.visit();
  await player.sees({ screen: "Title" });
  // Drawing would only slow the rest.
  await player.stopFrames();
  for (const [level, name] of [...campaign, "hunt"].entries()) {
    const file = test.info().outputPath(`${name}.replay`);
    const run = ["run", name, "--pilot", "ace", "--json", "--record", file];
    const printed = execFileSync("target/debug/treadwing", run, { cwd: ROOT, maxBuffer: 1e8 });
    const { outcome, digest } = JSON.parse(printed.toString());
    const replayed = await player.page.evaluate(
      ({ level, bytes }) => {
        const pointer = wasm_exports.alloc_reply(bytes.length);
        new Uint8Array(wasm_memory.buffer, pointer, bytes.length).set(bytes);
        return BigInt.asUintN(64, wasm_exports.digest_after_replay(level));
      },
      { level, bytes: [...readFileSync(file)] },
    );
    const end = name === "hunt" ? "lost" : "won";
    expect([name, outcome, replayed.toString(16).padStart(16, "0")]).toEqual([name, end, digest]);
  }
});

test("?level= plays a level beside the page, and follows edits to its files", async ({ player }) => {
  const { files } = player.server;
  const level = (/** @type {string} */ name) => `(
    format: 1,
    name: "${name}",
    terrain: (source: Image("../maps/hügel 1.png"), cell: 8, height: 20, channels: Luma),
  )`;
  const picture = /** @type {Buffer} */ (files.get("icon-192.png"));
  files.set("mine/first.ron", level("Draft")).set("maps/hügel 1.png", picture);
  await player.visit("?level=mine/first.ron");
  await player.sees({ screen: "Playing", level: /^own-first/, faulty: "false", tick: /\d\d/ });
  const draft = (await player.state()).level;

  files.set("maps/hügel 1.png", picture.subarray(0, 200));
  await player.sees({ screen: "Playing", level: draft, faulty: "true" });
  files.set("mine/first.ron", level("Final")).set("maps/hügel 1.png", picture);
  await player.sees({ level: new RegExp(`^(?!${draft})own-first`), faulty: "false" });
});

/**
 * The bottom of the page, where a level's problems are shown, and how many of its pixels are lit.
 * @param {import("@playwright/test").Page} page
 */
async function problemPanel(page) {
  const { width, height } = /** @type {{ width: number, height: number }} */ (page.viewportSize());
  const png = await page.screenshot({ clip: { x: 0, y: height - 80, width, height: 80 } });
  const countLit = async (/** @type {number[]} */ bytes) => {
    const image = await createImageBitmap(new Blob([new Uint8Array(bytes)]));
    const context = new OffscreenCanvas(image.width, image.height).getContext("2d");
    context?.drawImage(image, 0, 0);
    const pixels = context?.getImageData(0, 0, image.width, image.height).data ?? [];
    return pixels.filter((value, index) => index % 4 === 1 && value > 100).length;
  };
  return { png: png.toString("base64"), lit: await page.evaluate(countLit, [...png]) };
}

for (const viewport of [{ width: 640, height: 360 }, { width: 360, height: 640 }]) {
  const { width, height } = viewport;
  test(`errors and warnings are readable at ${width}×${height}, over menus too`, async ({ player }) => {
    const { page, server } = player;
    const serve = (/** @type {string} */ field) =>
      server.files.set("a.ron", `(\n  format: 1,\n  terrain: (source: Flat()),\n  ${field},\n)`);
    /** @param {string} name */
    const readablePanel = async (name) => {
      await player.screenshot(name);
      const { png, lit } = await problemPanel(page);
      // Light letters on a dark panel. The desert behind it would be lit nearly everywhere.
      expect(lit).toBeGreaterThan(100);
      expect(lit).toBeLessThan((width * 80) / 4);
      return png;
    };
    await page.setViewportSize(viewport);
    serve("palette: (tune: Dune)");
    await player.visit("?level=a.ron");
    await player.sees({ faulty: "true" });
    const error = await readablePanel("error");

    serve("medals: (bronze: 3, silver: 2, gold: 1)");
    await player.sees({ faulty: "false", warnings: "true", screen: "Playing" });
    expect(await readablePanel("warning")).not.toBe(error);

    serve("palette: (tune: Dune)");
    await player.sees({ faulty: "true" });
    await page.keyboard.press("Escape");
    await player.sees({ faulty: "true", screen: "Pause" });
    expect(await readablePanel("error-paused")).toBe(error);
  });
}

test("?seed= plays that generated level", async ({ player }) => {
  await player.visit("?seed=18446744073709551615");
  await player.sees({ screen: "Playing", level: "seed-18446744073709551615", tick: /\d\d/ });
});

test("a wrong address gets a message, and nothing is fetched", async ({ player }) => {
  // The tests' own server, by a name that makes it another origin.
  const elsewhere = player.server.url.replace("http://127.0.0.1", "//localhost");
  for (const [query, message] of [
    [`?level=${elsewhere}a.ron`, "must be on the same site"],
    ["?level=100%25.ron&seed=<b>x</b>", "<b>x</b> is not"],
    ["?seed=18446744073709551616", "A seed is a whole number"],
  ]) {
    await player.visit(query);
    await expect(player.page.getByRole("alert")).toContainText(message);
  }
});
