import fs from "node:fs";
import { build } from "vite";
import { buildAssets } from "./build/assets.js";
import { ROOT } from "./build/source.js";

const out = `${ROOT}dist`;

fs.rmSync(out, { recursive: true, force: true });
await build({ root: ROOT, logLevel: "warn" });
await buildAssets(out);
console.log("Built the module in dist/.");
