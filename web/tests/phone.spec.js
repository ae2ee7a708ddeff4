import { expect } from "@playwright/test";
import { test } from "./player.js";

const PHONES = [
  { width: 844, height: 390, insets: { left: 47, top: 0, right: 47, bottom: 21 } },
  { width: 390, height: 844, insets: { left: 0, top: 47, right: 0, bottom: 34 } },
];

/**
 * Where src/app/touch/layout.rs draws the buttons.
 * @param {typeof PHONES[number]} phone
 */
function buttonsOn({ width, height, insets }) {
  const [x, y] = [width - insets.right, height - insets.bottom];
  return { fire: { x: x - 52, y: y - 122 }, boost: { x: x - 116, y: y - 58 } };
}

for (const phone of PHONES) {
  const { width, height, insets } = phone;
  test.describe(`a ${width}×${height} phone`, () => {
    test.use({ viewport: { width, height }, deviceScaleFactor: 3, hasTouch: true, isMobile: true });

    test("plays from the title, steers and fires, lands, pauses and restarts", async ({ player }) => {
      const { page } = player;
      await player.device.send("Emulation.setSafeAreaInsetsOverride", { insets });
      await player.visit();
      await player.sees({ screen: "Title" });
      // With no GPU, pixels are given up until there is one for each CSS pixel.
      await expect.poll(() => page.evaluate(() => canvas.width)).toBe(width);
      await player.screenshot("title");
      await player.tap("Play");
      await player.sees({ screen: "Playing", form: "Wing" });

      const thumb = { x: insets.left + 100, y: height - 120 };
      const heading = await player.number("heading");
      await player.touch(0, thumb);
      await player.touch(1, buttonsOn(phone).fire);
      await player.touch(0, { x: thumb.x + 25, y: thumb.y });
      await player.sees({ stick_x: /^[1-9]/, fire: "true", boost: "false" });
      await expect.poll(() => player.number("heading")).not.toBeCloseTo(heading, -1);
      await player.touch(0, { x: thumb.x, y: thumb.y + 50 });
      await player.touch(1, buttonsOn(phone).boost);
      await player.sees({ stick_y: "-127", boost: "true" });
      await player.sees({ form: "Tread" });
      await player.screenshot("landed");
      await player.liftAll("touchCancel");
      await player.sees({ stick_x: "0", stick_y: "0", boost: "false" });

      await player.tap("Pause");
      await player.sees({ screen: "Pause" });
      await player.screenshot("paused");
      for (const { x, y } of (await player.buttons()).values()) {
        const margins = [x - insets.left, width - insets.right - x, y - insets.top];
        expect(Math.min(...margins, height - insets.bottom - y)).toBeGreaterThanOrEqual(22);
      }
      const pausedAt = await player.number("tick");
      await player.tap("Restart");
      await player.sees({ screen: "Playing", form: "Wing" });
      expect(await player.number("tick")).toBeLessThan(pausedAt);
      expect(await page.evaluate(() => [scrollX, scrollY, visualViewport?.scale])).toEqual([0, 0, 1]);

      await page.setViewportSize({ width: height, height: width });
      await expect.poll(() => page.evaluate(() => canvas.width)).toBe(height);
      await player.tap("Pause");
      await player.sees({ screen: "Pause" });
    });
  });
}

for (const deviceScaleFactor of [1, 1.5, 3]) {
  test.describe(`at scale ${deviceScaleFactor}`, () => {
    const small = { width: 400, height: 240, insets: { left: 0, top: 0, right: 0, bottom: 0 } };
    test.use({ viewport: small, deviceScaleFactor, hasTouch: true, isMobile: true });

    test("buttons answer at their centres, and switching apps lets go of them", async ({ player }) => {
      const { page } = player;
      await player.visit();
      await player.tap("Play");
      await player.sees({ screen: "Playing" });
      await player.touch(0, buttonsOn(small).boost);
      await player.sees({ boost: "true" });
      await player.touch(0, buttonsOn(small).fire);
      await player.sees({ boost: "false", fire: "true" });
      await player.touch(1, buttonsOn(small).boost);
      await page.evaluate(() => {
        document.hasFocus = () => false;
        dispatchEvent(new Event("blur"));
      });
      await player.sees({ screen: "Pause" });
      await page.keyboard.press("Escape");
      await player.sees({ screen: "Playing", boost: "false" });
    });
  });
}
