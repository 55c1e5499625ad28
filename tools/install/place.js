/** Puts a built module into Foundry's modules folder. It replaces an earlier build, but never anything else. */

import fs from "node:fs";
import path from "node:path";
import { addedFiles, moduleFiles, readContents } from "./contents.js";
import { Mistake } from "./mistake.js";

export const NEXT = "Restart Foundry, open a dnd5e world, and enable Open Wounds under Manage Modules.";

function checkReplaceable(place) {
  if (!fs.existsSync(place)) return;
  const inTheWay = (cause) => new Mistake(`${place} ${cause}. Nothing was changed. Move that away and try again.`);
  if (!readContents(place)) throw inTheWay("is there already, and is not a built copy of Open Wounds");
  const added = fs.lstatSync(place).isSymbolicLink() ? [] : addedFiles(place);
  if (added.length) throw inTheWay(`holds files that did not come with it: ${added.slice(0, 5).join(", ")}`);
}

/**
 * Makes the new copy beside the old one before swapping them, so that a full disk or a refused link leaves the old in
 * place.
 */
function replace(built, modules, make) {
  if (!readContents(built)) throw new Mistake(`There is no built module in ${built}. Run "npm run build" first.`);
  const place = path.join(modules, "open-wounds");
  checkReplaceable(place);
  fs.mkdirSync(modules, { recursive: true });
  const staging = fs.mkdtempSync(path.join(modules, ".open-wounds-"));
  try {
    make(path.join(staging, "new"));
    if (fs.lstatSync(place, { throwIfNoEntry: false })) fs.renameSync(place, path.join(staging, "old"));
    fs.renameSync(path.join(staging, "new"), place);
  } finally {
    fs.rmSync(staging, { recursive: true });
  }
  return place;
}

/**
 * Links the built module into Foundry. The link is a junction, because on Windows any other kind needs an
 * administrator.
 */
export const link = (built, modules) => replace(built, modules, (place) => fs.symlinkSync(built, place, "junction"));

export const install = (built, modules) =>
  replace(built, modules, (place) => {
    for (const file of moduleFiles(built)) fs.cpSync(path.join(built, file), path.join(place, file));
  });
