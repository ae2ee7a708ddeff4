import { defineConfig } from "@playwright/test";
import { execSync } from "node:child_process";

export default defineConfig({
  testDir: "tests",
  outputDir: "../target/web-tests",
  // With no GPU, one browser keeps every core busy.
  workers: 1,
  timeout: 180_000,
  expect: { timeout: 45_000 },
  reporter: "list",
  use: {
    viewport: { width: 480, height: 270 },
    launchOptions: {
      executablePath: process.env.CHROMIUM ?? execSync("command -v chromium").toString().trim(),
      args: ["--disable-gpu", "--enable-unsafe-swiftshader", "--disable-quic"],
    },
  },
});
