/** Turns a built module into the manifest and the zip that a GitHub release holds. */
import fs from "node:fs";
import path from "node:path";
import { zipSync } from "fflate";
import { moduleFiles, ZIP } from "../install/contents.js";
import { Mistake } from "../install/mistake.js";

/** A zip stores local time, so a date with no zone gives the same bytes in every zone. */
const MTIME = "2000-01-01T12:00:00";

/**
 * The manifest's addresses. Foundry looks for updates at `manifest`, so that address names the newest release, while
 * `download` names this one.
 */
function addresses(repository, version) {
  const url = `https://github.com/${repository}`;
  return {
    url,
    bugs: `${url}/issues`,
    manifest: `${url}/releases/latest/download/module.json`,
    download: `${url}/releases/download/v${version}/${ZIP}`,
  };
}

/** Completes the manifest of a built module and zips it, in place. `env` holds GitHub's variables, if any. */
export function writeRelease(built, { GITHUB_REPOSITORY, GITHUB_REF_TYPE, GITHUB_REF_NAME }) {
  const file = path.join(built, "module.json");
  const manifest = JSON.parse(fs.readFileSync(file, "utf8"));
  const { version } = manifest;
  if (GITHUB_REF_TYPE === "tag" && GITHUB_REF_NAME !== `v${version}`) {
    throw new Mistake(`The tag is ${GITHUB_REF_NAME}, but version ${version} in package.json needs v${version}.`);
  }
  if (GITHUB_REPOSITORY) Object.assign(manifest, addresses(GITHUB_REPOSITORY, version));
  fs.writeFileSync(file, `${JSON.stringify(manifest, null, 2)}\n`);
  const files = moduleFiles(built).map((name) => [name, fs.readFileSync(path.join(built, name))]);
  fs.writeFileSync(path.join(built, ZIP), zipSync(Object.fromEntries(files), { level: 9, mtime: MTIME }));
  return manifest;
}
