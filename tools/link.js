/** `npm run link -- <Foundry data folder>`: links `dist/` into Foundry, so that it runs each new build. */
import { modulesFolder } from "./install/data-folder.js";
import { run } from "./install/mistake.js";
import { link, NEXT } from "./install/place.js";
import { DIST } from "./paths.js";

await run(() => {
  // npm runs scripts in the project's root, and keeps the folder that the command was typed in as INIT_CWD.
  const modules = modulesFolder(process.argv.slice(2).join(" "), process.env.INIT_CWD ?? ".");
  console.log(`Linked ${link(DIST, modules)} to ${DIST}.\n${NEXT}`);
});
