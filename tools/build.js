/** `npm run build`: builds the module into `dist/`, and bundles the practice table. */
import fs from "node:fs";
import { build } from "vite";
import { buildAssets, buildPacks } from "./build/assets.js";
import { buildPracticeTable } from "./build/practice-table.js";
import { DIST, ROOT } from "./paths.js";

fs.rmSync(DIST, { recursive: true, force: true });
await build({ root: ROOT, logLevel: "warn" });
await buildAssets(DIST);
await buildPacks(DIST);
await buildPracticeTable();
console.log("Built the module in dist/.");
