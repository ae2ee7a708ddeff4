// Plays the game as a person would. Any error in the console, or request to another host, fails.

import { test as base, expect } from "@playwright/test";
import { Server } from "./server.js";

/** @typedef {{ x: number, y: number }} Point */

/** A level that is won in two seconds with no input. */
export const DASH = `(
  format: 1,
  terrain: (source: Flat()),
  start: (at: (500, 500), above: 20, heading: 90),
  things: [Gate(name: "end", at: (640, 500), above: 10, heading: 90, radius: 30)],
  goals: [(task: Reach("end"))],
)`;

export class Player {
  /** @type {string[]} */
  errors = [];
  /** @type {Map<number, Point>} */
  #fingers = new Map();

  /**
   * @param {import("@playwright/test").Page} page
   * @param {import("@playwright/test").CDPSession} device
   * @param {Server} server
   */
  constructor(page, device, server) {
    this.page = page;
    this.device = device;
    this.server = server;
    page.on("pageerror", (error) => this.errors.push(String(error)));
    page.on("dialog", (dialog) => this.errors.push(dialog.message()));
    page.on("console", (line) => {
      const isError = line.type() === "error" || /gl\.js|INVALID_|panick/i.test(line.text());
      if (isError) this.errors.push(line.text());
    });
    page.context().on("request", (request) => {
      if (!request.url().startsWith(server.url)) this.errors.push(`asked for ${request.url()}`);
    });
  }

  async visit(query = "") {
    await this.page.goto(this.server.url + query);
  }

  async reload() {
    await this.page.reload();
    await this.sees({ screen: "Title" });
  }

  async stopFrames() {
    await this.page.evaluate(() => (window.animation = () => {}));
  }

  /** What the last frame reported, which is nothing while the page loads. */
  async state() {
    const read = () => (window.wasm_exports ? UTF8ToString(wasm_exports.reported_state()) : "");
    const line = await this.page.evaluate(read).catch(() => "");
    return Object.fromEntries(line.split(" ").map((pair) => pair.split("=")));
  }

  /** @param {Record<string, string | RegExp>} wanted */
  async sees(wanted) {
    const matchers = Object.entries(wanted).map(([name, value]) => [
      name,
      value instanceof RegExp ? expect.stringMatching(value) : value,
    ]);
    const poll = expect.poll(() => this.state(), { intervals: [50] });
    await poll.toMatchObject(Object.fromEntries(matchers));
  }

  /** @param {string} name */
  async number(name) {
    return Number((await this.state())[name]);
  }

  /** The centre of each button on the screen. */
  async buttons() {
    const listed = String((await this.state()).buttons).matchAll(/([^;]+)@(\d+),(\d+)/g);
    return new Map([...listed].map(([, name, x, y]) => [name, { x: Number(x), y: Number(y) }]));
  }

  /**
   * Puts a finger down, or moves it.
   * @param {number} finger
   * @param {Point} at
   */
  async touch(finger, at) {
    const type = this.#fingers.has(finger) ? "touchMove" : "touchStart";
    this.#fingers.set(finger, at);
    const touchPoints = [...this.#fingers].map(([id, point]) => ({ id, ...point }));
    await this.device.send("Input.dispatchTouchEvent", { type, touchPoints });
  }

  /** @param {"touchEnd" | "touchCancel"} type */
  async liftAll(type = "touchEnd") {
    this.#fingers.clear();
    await this.device.send("Input.dispatchTouchEvent", { type, touchPoints: [] });
  }

  /** @param {string} button */
  async tap(button) {
    await expect.poll(async () => [...(await this.buttons()).keys()]).toContain(button);
    await this.sees({ listening: "true" });
    await this.touch(0, /** @type {Point} */ ((await this.buttons()).get(button)));
    await this.liftAll();
  }

  async invertY({ isStored = true } = {}) {
    for (const button of ["Play", "Pause", "Set(InvertY)", "Back"]) await this.tap(button);
    await this.sees({ screen: "Playing" });
    if (isStored) await expect.poll(() => this.storedText("save.ron")).toContain("invert_y: true");
  }

  async findsYInverted() {
    if ((await this.state()).screen !== "Playing") await this.tap("Play");
    await this.sees({ screen: "Playing" });
    await this.page.keyboard.down("ArrowUp");
    await this.sees({ stick_y: "-127" });
    await this.page.keyboard.up("ArrowUp");
  }

  /**
   * Makes a request of the game's database, which must exist, through a connection of its own.
   * @param {"getAllKeys" | "get" | "put"} method
   * @param {string[]} names
   * @param {number[]} bytes
   * @returns {Promise<(string | number)[]>} The last request's result.
   */
  #query(method, names = [], bytes = []) {
    const query = (/** @type {{ method: string, names: string[], bytes: number[] }} */ wanted) =>
      new Promise((resolve) => {
        const opening = indexedDB.open("treadwing");
        opening.onsuccess = () => {
          const transaction = opening.result.transaction("files", "readwrite");
          const store = transaction.objectStore("files");
          if (wanted.method === "put") {
            for (const name of wanted.names) store.put(new Uint8Array(wanted.bytes), name);
          }
          const request = wanted.method === "get" ? store.get(wanted.names[0]) : store.getAllKeys();
          transaction.oncomplete = () => resolve([...(request.result ?? [])]);
          opening.result.close();
        };
      });
    return this.page.evaluate(query, { method, names, bytes });
  }

  async storedNames() {
    return (await this.#query("getAllKeys")).map(String);
  }

  /** @param {string} name */
  async storedText(name) {
    return Buffer.from((await this.#query("get", [name])).map(Number)).toString("latin1");
  }

  /**
   * @param {string[]} names
   * @param {Buffer} bytes
   */
  async storeCopies(names, bytes) {
    await this.#query("put", names, [...bytes]);
  }

  /** @param {string} name */
  async screenshot(name) {
    await this.page.screenshot({ path: base.info().outputPath(`${name}.png`), scale: "css" });
  }
}

export const test = base.extend(
  /** @type {import("@playwright/test").Fixtures<{ player: Player }, {}, import("@playwright/test").PlaywrightTestArgs>} */ ({
    player: async ({ page, context }, use) => {
      const server = new Server();
      await server.open();
      const player = new Player(page, await context.newCDPSession(page), server);
      await use(player);
      await page.close();
      server.close();
      expect(player.errors).toEqual([]);
    },
  }),
);
