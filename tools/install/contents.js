/** Lists the files that make up a built module. */

import fs from "node:fs";
import path from "node:path";

const LIST = "contents.json";
export const ZIP = "module.zip";

/**
 * Files that change after an install. Foundry rewrites the compendiums and adds a lock file, and file managers add the
 * rest.
 */
const CHANGEABLE = /^packs\/|^open-wounds\.lock$|(^|\/)(\.DS_Store|Thumbs\.db|desktop\.ini)$/;

/** The files in a module's folder, sorted, and with forward slashes on every system. */
export const moduleFiles = (folder) =>
  fs
    .readdirSync(folder, { recursive: true })
    .filter((file) => file !== ZIP && !fs.lstatSync(path.join(folder, file)).isDirectory())
    .map((file) => file.replaceAll(path.sep, "/"))
    .sort((a, b) => (a < b ? -1 : 1));

/** The module carries a list of its files, so that a later install can tell them from somebody's additions. */
export function writeContents(folder) {
  const files = moduleFiles(folder).filter((file) => file !== LIST && !CHANGEABLE.test(file));
  fs.writeFileSync(path.join(folder, LIST), `${JSON.stringify({ "open-wounds": files }, null, 2)}\n`);
}

/** The files that the module in this folder came with, or undefined if it is not a build of ours. */
export function readContents(folder) {
  try {
    return JSON.parse(fs.readFileSync(path.join(folder, LIST), "utf8"))["open-wounds"];
  } catch {
    return undefined;
  }
}

/** The files that somebody has added to an installed module. */
export function addedFiles(folder) {
  const own = new Set([LIST, ...readContents(folder)]);
  return moduleFiles(folder).filter((file) => !own.has(file) && !CHANGEABLE.test(file));
}
