/** Temporary folders for the tests of the build and install tools. */
import fs from "node:fs";
import os from "node:os";
import path from "node:path";
import { onTestFinished } from "vitest";
import { writeContents } from "../../tools/install/contents.js";

/** A folder that lasts for one test. A name that ends in a slash is a folder, and any other a file with that text. */
export function scratch(entries = {}) {
  const root = fs.realpathSync(fs.mkdtempSync(path.join(os.tmpdir(), "open wounds ")));
  onTestFinished(() => fs.rmSync(root, { recursive: true }));
  for (const [name, text] of Object.entries(entries)) {
    fs.mkdirSync(path.join(root, name.endsWith("/") ? name : path.dirname(name)), { recursive: true });
    if (!name.endsWith("/")) fs.writeFileSync(path.join(root, name), text);
  }
  return root;
}

export const userData = (more = {}) => scratch({ "Config/": "", "Data/systems/": "", "Data/worlds/": "", ...more });

export function builtModule(more = {}) {
  const manifest = JSON.stringify({ id: "open-wounds", version: "1.2.3" });
  const built = scratch({ "module.json": manifest, "lang/en.json": "{}", "packs/kits/CURRENT": "1", ...more });
  writeContents(built);
  return built;
}
