// Firefox or WebKit as a player has it: a real window, real keys, and a profile on the disk.
// WebKit's WebDriver keeps no storage, so neither is automated. probe.js reports from the page.

import { expect } from "@playwright/test";
import { execFileSync, spawn } from "node:child_process";
import { createHash } from "node:crypto";
import { once } from "node:events";
import { mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { createServer } from "node:http";
import { join } from "node:path";
import { Server } from "./server.js";

/** @typedef {"Firefox" | "WebKit"} Name */

/** @param {number} proxyPort */
const firefoxPreferences = (proxyPort) => ({
  "webgl.force-enabled": true,
  "network.proxy.type": 1,
  "network.proxy.http": "127.0.0.1",
  "network.proxy.http_port": proxyPort,
  "network.proxy.ssl": "127.0.0.1",
  "network.proxy.ssl_port": proxyPort,
  "network.proxy.failover_direct": false,
  "network.proxy.allow_bypass": false,
  "network.dns.disabled": true,
  "network.trr.mode": 5,
  "network.captive-portal-service.enabled": false,
  "network.connectivity-service.enabled": false,
  "datareporting.policy.dataSubmissionEnabled": false,
  "browser.aboutwelcome.enabled": false,
  "browser.preonboarding.enabled": false,
  "termsofuse.bypassNotification": true,
  "browser.shell.checkDefaultBrowser": false,
  "browser.startup.homepage_override.mstone": "ignore",
  "browser.sessionstore.resume_from_crash": false,
});

function miniBrowser() {
  const files = execFileSync("dpkg", ["--listfiles", "libwebkit2gtk-4.1-0"]).toString();
  return files.match(/^.*MiniBrowser$/m)?.[0] ?? "MiniBrowser";
}

export class Engine {
  server = new Server();
  /** @type {string[]} Errors and dialogs. */
  errors = [];
  /** @type {Record<string, string>} */
  state = {};
  /** The browser's own calls to other hosts end here. */
  #proxy = createServer((_, response) => response.writeHead(403).end());
  /** @type {import("node:child_process").ChildProcess[]} */
  #desktop = [];
  /** @type {import("node:child_process").ChildProcess | undefined} */
  #browser;
  #env = { ...process.env };

  /**
   * @param {Name} name
   * @param {string} home An empty folder.
   */
  constructor(name, home) {
    this.name = name;
    this.home = home;
  }

  async open() {
    await this.server.open();
    this.#addProbe();
    await once(this.#proxy.listen(0, "127.0.0.1"), "listening");
    const { port } = /** @type {import("node:net").AddressInfo} */ (this.#proxy.address());
    mkdirSync(this.home, { recursive: true });
    const lines = Object.entries(firefoxPreferences(port)).map(
      (pair) => `user_pref(${JSON.stringify(pair).slice(1, -1)});\n`,
    );
    writeFileSync(join(this.home, "user.js"), lines.join(""));
    const display = spawn("Xvfb", ["-displayfd", "1", "-screen", "0", "640x400x24"]);
    const [number] = await once(display.stdout, "data");
    const proxy = `http://127.0.0.1:${port}`;
    this.#env = {
      PATH: process.env.PATH,
      HOME: this.home,
      DISPLAY: `:${String(number).trim()}`,
      http_proxy: proxy,
      https_proxy: proxy,
      no_proxy: "127.0.0.1",
      // WebKit's background compiler can corrupt the stack on x86-64 Linux. See docs/platforms.md.
      JSC_useConcurrentJIT: "0",
    };
    this.#desktop = [spawn("openbox", { env: this.#env, stdio: "ignore" }), display];
  }

  /** The worker's list of hashes is kept right, so that the game is also cached as usual. */
  #addProbe() {
    const { files } = this.server;
    const hash = (/** @type {string} */ text) => createHash("sha256").update(text).digest("base64");
    const page = String(files.get("index.html"));
    const probed = page.replace("<script", '<script src="probe.js"></script><script');
    files.set("worker.js", String(files.get("worker.js")).replace(hash(page), hash(probed)));
    files.set("index.html", probed).set("probe.js", readFileSync(new URL("probe.js", import.meta.url)));
    this.server.onPost = (body) => {
      const { line, errors } = JSON.parse(body);
      this.errors.push(...errors);
      this.state = Object.fromEntries(String(line).split(" ").map((pair) => pair.split("=")));
    };
  }

  /** Quits the browser if it is running, and starts it on a page. */
  async launch(query = "") {
    await this.#quit();
    const url = this.server.url + query;
    const [program, ...words] =
      this.name === "Firefox"
        ? ["firefox-esr", "--no-remote", "--kiosk", "--profile", this.home, url]
        : [miniBrowser(), "--geometry=640x400", url];
    this.#browser = spawn(program, words, { env: this.#env, stdio: "ignore" });
  }

  async #quit() {
    if (this.#browser?.kill()) await once(this.#browser, "exit");
    // A last report may still be on its way.
    await new Promise((resolve) => setTimeout(resolve, 1000));
    this.state = {};
  }

  /** @param {string} words */
  xdotool(words) {
    execFileSync("xdotool", words.split(" "), { env: this.#env });
  }

  /** @param {Record<string, unknown>} wanted */
  async sees(wanted) {
    const isWanted = expect.objectContaining(wanted);
    // Unlike `toMatchObject`, this prints the whole state when it fails.
    await expect.poll(() => [this.state], { intervals: [100], timeout: 90_000 }).toContainEqual(isWanted);
  }

  async close() {
    await this.#quit();
    this.#desktop.forEach((process) => process.kill());
    this.server.close();
    this.#proxy.close();
  }
}
