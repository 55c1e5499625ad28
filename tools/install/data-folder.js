/** Finds Foundry's `modules` folder from a path that a person typed or pasted. */
import fs from "node:fs";
import os from "node:os";
import path from "node:path";
import { Mistake } from "./mistake.js";

const HINT = 'Foundry shows the right folder as "User Data Path", under Configure on its setup screen.';

const holds = (folder, name) => fs.existsSync(path.join(folder, name));
const isData = (folder) => holds(folder, "systems") || holds(folder, "worlds");
const isProgram = (folder) =>
  ["", "resources/app", "Contents/Resources/app"].some((app) => holds(folder, `${app}/public/scripts`));

/** Undoes what a shell leaves in a pasted path. Windows turns the `\"` that ends a quoted folder into a lone quote. */
const tidy = (typed) =>
  typed
    .trim()
    .replace(/^'(.*)'$/, "$1")
    .replace(/^"|"$/g, "")
    .replace(/^~(?=$|[\\/])/, () => os.homedir());

/** Foundry's `modules` folder, from the user-data folder, its `Data` folder or `modules` itself. It may not exist yet. */
export function modulesFolder(typed, from) {
  if (!tidy(typed)) throw new Mistake(`Name your Foundry data folder. ${HINT}`);
  const folder = path.resolve(from, tidy(typed));
  const wrong = (cause) => new Mistake(`${folder} ${cause}. ${HINT}`);
  if (!fs.existsSync(folder)) throw wrong("does not exist");
  if (!fs.statSync(folder).isDirectory()) throw wrong("is a file, not a folder");

  const above = path.basename(folder) === "modules" ? [path.dirname(folder)] : [];
  const data = [path.join(folder, "Data"), folder, ...above].find(isData);
  if (data) return path.join(data, "modules");
  if (isProgram(folder)) throw wrong("holds the Foundry program, not its data");
  throw wrong(
    "is not a Foundry data folder: it has no Data/systems or Data/worlds, which Foundry makes when it starts",
  );
}
