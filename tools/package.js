/** `npm run package`: writes the manifest and the zip of a release into `dist/`. */
import { writeRelease } from "./build/release.js";
import { run } from "./install/mistake.js";
import { DIST } from "./paths.js";

await run(() => {
  const { version, download } = writeRelease(DIST, process.env);
  console.log(`Packaged version ${version} as dist/module.zip and dist/module.json.`);
  if (!download) console.log("The manifest has no addresses to update from. Set GITHUB_REPOSITORY to add them.");
});
