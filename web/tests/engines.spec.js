import { expect, test } from "@playwright/test";
import { execFileSync } from "node:child_process";
import { Engine } from "./engine.js";
import { DASH } from "./player.js";
import { ROOT } from "./server.js";

for (const name of /** @type {const} */ (["Firefox", "WebKit"])) {
  test.describe(name, () => {
    /** @type {Engine} */
    let engine;
    test.beforeEach(async () => {
      engine = new Engine(name, test.info().outputPath("home"));
      await engine.open();
    });
    test.afterEach(async () => {
      await engine.close();
      expect(engine.errors).toEqual([]);
    });

    test("goes from the title into play, and steers", async () => {
      await engine.launch();
      await engine.sees({ screen: "Title", focused: "true" });
      engine.xdotool("key Return");
      await engine.sees({ screen: "Playing", level: "01-first-tracks" });
      engine.xdotool("keydown a");
      await engine.sees({ stick_x: "-127" });
      engine.xdotool("keyup a key Escape");
      await engine.sees({ screen: "Pause" });
    });

    test("opens a challenge link, and races its ghost", async () => {
      const treadwing = (/** @type {string[]} */ ...words) =>
        execFileSync("target/debug/treadwing", words, { cwd: ROOT }).toString().trim();
      const replay = test.info().outputPath("ace.replay");
      treadwing("run", "02-hard-shells", "--pilot", "ace", "--record", replay);
      const link = treadwing("share", "02-hard-shells", "--replay", replay);
      await engine.launch(link.slice(link.indexOf("#")));
      await engine.sees({ screen: "Challenge", focused: "true" });
      engine.xdotool("key Return");
      await engine.sees({ screen: "Playing", level: "02-hard-shells", ghost: "true" });
    });

    test("keeps a record and its ghost through a restart", async () => {
      engine.server.files.set("dash.ron", DASH);
      await engine.launch("?level=dash.ron");
      await engine.sees({ screen: "Results", ghost: "false", saved: "true" });
      await engine.launch("?level=dash.ron");
      await engine.sees({ ghost: "true", medal: expect.stringMatching(/Bronze|Silver|Gold|Platinum/) });
    });
  });
}
