/** `npm run dev`: rebuilds `dist/` on every save. It skips the compendiums, which a running Foundry keeps locked. */
import { build } from "vite";
import { buildAssets } from "./build/assets.js";
import { DIST, ROOT } from "./paths.js";

const assets = {
  name: "assets",
  buildStart() {
    for (const source of ["templates", "lang", "module.json"]) this.addWatchFile(ROOT + source);
  },
  async writeBundle() {
    await buildAssets(DIST);
    console.log("Rebuilt dist/. Reload Foundry to run changed scripts.");
  },
};

console.log('Watching for changes (Ctrl+C stops). For the compendiums, close the world and run "npm run build".');
await build({ root: ROOT, logLevel: "warn", plugins: [assets], build: { watch: {} } });
