/** Finds a Chrome or Chromium for the browser tests. Run as a script, it installs one if there is none. */
import { spawnSync } from "node:child_process";
import { existsSync, realpathSync } from "node:fs";
import { createRequire } from "node:module";
import { homedir } from "node:os";
import { delimiter, join } from "node:path";
import { fileURLToPath } from "node:url";
import { chromium } from "@playwright/test";

// The headless shell comes first because it starts frames faster than a whole browser does.
const COMMANDS = [
  "chromium-headless-shell",
  "chromium",
  "chromium-browser",
  "google-chrome",
  "google-chrome-stable",
  "chrome",
  "chrome.exe",
];
const MAC_APPS = ["Google Chrome", "Chromium"].map((name) => `Applications/${name}.app/Contents/MacOS/${name}`);

/** The path of a browser to test with, or undefined. */
export function findBrowser() {
  const { CHROMIUM_PATH, PATH = "", PROGRAMFILES, LOCALAPPDATA } = process.env;
  if (CHROMIUM_PATH) {
    if (existsSync(CHROMIUM_PATH)) return CHROMIUM_PATH;
    throw new Error(`CHROMIUM_PATH is set to ${CHROMIUM_PATH}, which does not exist.`);
  }
  const windowsRoots = [PROGRAMFILES, process.env["PROGRAMFILES(X86)"], LOCALAPPDATA].filter(Boolean);
  return [
    ...COMMANDS.flatMap((name) =>
      PATH.split(delimiter)
        .filter(Boolean)
        .map((folder) => join(folder, name)),
    ),
    "/opt/google/chrome/chrome",
    "/snap/bin/chromium",
    ...MAC_APPS.flatMap((app) => [join("/", app), join(homedir(), app)]),
    ...windowsRoots.map((root) => join(root, "Google", "Chrome", "Application", "chrome.exe")),
    chromium.executablePath(),
  ].find((path) => path && existsSync(path));
}

function install() {
  const env = { ...process.env, DEBIAN_FRONTEND: "noninteractive" };
  const run = (command, ...args) => spawnSync(command, args, { stdio: "inherit", env }).status === 0;
  if (process.getuid?.() === 0 && existsSync("/usr/bin/apt-get")) {
    run("apt-get", "update");
    for (const name of ["chromium-headless-shell", "chromium"]) {
      run("apt-get", "install", "-y", "--no-install-recommends", name);
      if (findBrowser()) return;
    }
  }
  run(process.execPath, createRequire(import.meta.url).resolve("@playwright/test/cli"), "install", "chromium");
}

if (process.argv[1] && realpathSync(process.argv[1]) === fileURLToPath(import.meta.url) && !findBrowser()) {
  console.log("No Chrome or Chromium was found, so one is being installed.");
  install();
  if (!findBrowser()) {
    console.error("No browser could be installed. Install Chrome or Chromium, or set CHROMIUM_PATH to one.");
    process.exitCode = 1;
  }
}
