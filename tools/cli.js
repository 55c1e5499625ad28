#!/usr/bin/env node
/** The `open-wounds` command, which installs the module into Foundry or opens the practice table. */
import { modulesFolder } from "./install/data-folder.js";
import { Mistake, run } from "./install/mistake.js";
import { install, NEXT } from "./install/place.js";
import { DIST } from "./paths.js";

const USAGE = `Usage:
  open-wounds install <Foundry data folder>   Copy the module into Foundry.
  open-wounds table                           Open the practice table, which needs no Foundry.`;

const [command = "help", ...words] = process.argv.slice(2);

await run(async () => {
  if (command === "help" || process.argv.some((word) => word === "--help" || word === "-h")) console.log(USAGE);
  else if (command === "table") await import("../practice-table/start.js");
  else if (command !== "install") throw new Mistake(`There is no command "${command}".\n${USAGE}`);
  else console.log(`Installed in ${install(DIST, modulesFolder(words.join(" "), "."))}.\n${NEXT}`);
});
