// Benchmarks dist/ in Chromium. Run `npm run bench -- calls`, `-- hunt`, or `-- against FOLDER`,
// where FOLDER is another build's dist/. Add `--throttle 4` for a processor 4× as slow.

import { chromium } from "@playwright/test";
import { parseArgs } from "node:util";
import config from "../playwright.config.js";
import { measure, percentile, serveLevels } from "./meter.js";
import { Server } from "./server.js";

const options = parseArgs({ allowPositionals: true, options: { throttle: { type: "string", default: "1" } } });
const [task, other] = options.positionals;
const REPEATS = 3;
const browser = await chromium.launch(config.use?.launchOptions);
const server = new Server();
await server.open();

/**
 * Each run has a new profile, so nothing is cached.
 * @param {string} address
 * @param {number} frames
 * @param {import("./meter.js").Quantity} quantity
 */
async function run(address, frames, quantity = "time") {
  const page = await browser.newPage({ viewport: { width: 422, height: 195 }, serviceWorkers: "block" });
  const session = await page.context().newCDPSession(page);
  await session.send("Emulation.setCPUThrottlingRate", { rate: Number(options.values.throttle) });
  const measured = await measure(page, address, { frames, quantity });
  await page.close();
  return measured;
}

/** Each frame's least time over several runs, which leaves out what else the machine was doing. */
function least(/** @type {number[][]} */ runs) {
  return runs[0].map((_, frame) => Math.min(...runs.map((frames) => frames[frame])));
}

async function calls() {
  const levels = serveLevels(server).map((path) => `?level=${path}&pilot=ace`);
  for (const query of ["", "?hunt=1&pilot=ace", ...levels]) {
    const { frames } = await run(server.url + query, 900, "calls");
    console.log(`${percentile(frames, 0.5)} calls in the median frame of ${query || "the title"}`);
  }
}

async function hunt() {
  // The first second loads and compiles. The rest builds two lands, and changes land once.
  const [address, second, count] = [`${server.url}?hunt=1&pilot=ace`, 60, 2700];
  const runs = [];
  while (runs.length < REPEATS) runs.push((await run(address, count)).frames);
  const frames = least(runs).slice(second);
  const zones = (await run(address, count, "zone")).frames.slice(second);
  const crossings = [...zones.keys()].filter((frame) => frame > 0 && zones[frame] !== zones[frame - 1]);
  const change = frames.slice(Math.min(...crossings) - second, Math.max(...crossings) + second);
  const median = percentile(frames, 0.5);
  console.log(`median: ${median.toFixed(2)} ms`);
  const times = {
    "99th percentile": percentile(frames, 0.99),
    "worst across the change of land": percentile(change, 1),
    "worst anywhere": percentile(frames, 1),
  };
  for (const [name, time] of Object.entries(times)) {
    console.log(`${name}: ${time.toFixed(2)} ms, ${(time / median).toFixed(2)}×`);
  }
}

async function against() {
  const old = new Server();
  await old.open(other);
  for (const query of ["", "?seed=7"]) {
    /** @type {Window["meter"][][]} */
    const runs = [[], []];
    for (let repeat = 0; repeat < REPEATS; repeat++) {
      for (const [index, { url }] of [server, old].entries()) runs[index].push(await run(url + query, 600));
    }
    const [now, before] = runs.map((all) => {
      const frames = least(all.map((one) => one.frames)).slice(10);
      return [percentile(frames, 0.5), percentile(frames, 0.99), Math.min(...all.map((one) => one.firstFrameAt))];
    });
    for (const [index, name] of ["median", "99th percentile", "first frame"].entries()) {
      const times = `${now[index].toFixed(2)} ms against ${before[index].toFixed(2)}`;
      console.log(`${query || "title"}, ${name}: ${times}, ${(now[index] / before[index]).toFixed(2)}×`);
    }
  }
  old.close();
}

await [calls, hunt, against].find(({ name }) => name === task)?.();
server.close();
await browser.close();
