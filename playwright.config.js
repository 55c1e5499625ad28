import { defineConfig } from "@playwright/test";
import { findBrowser } from "./tools/browser.js";

export const launchOptions = {
  executablePath: findBrowser(),
  args: [
    "--disable-gpu",
    "--disable-quic",
    "--no-first-run",
    "--disable-background-networking",
    "--disable-component-update",
    "--disable-sync",
  ],
};

// Each worker serves the practice table on a free loopback port: see test/support/table.js.
export default defineConfig({
  testDir: "test",
  testMatch: "**/*.spec.js",
  // A test whose title ends in "@both" runs on both generations of Foundry.
  projects: [{ name: "Foundry 13" }, { name: "Foundry 14", grep: /@both/, use: { generation: 14 } }],
  // A worker often waits for a timer or an animation frame, so three of them keep two cores busy.
  workers: 3,
  fullyParallel: true,
  forbidOnly: Boolean(process.env.CI),
  // The time limits only catch a hang, so they leave room for a very busy machine.
  timeout: 240_000,
  reporter: "list",
  use: { launchOptions, viewport: { width: 1440, height: 900 }, screenshot: "only-on-failure", actionTimeout: 30_000 },
});
