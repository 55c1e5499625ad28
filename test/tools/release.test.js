import fs from "node:fs";
import path from "node:path";
import { strFromU8, unzipSync } from "fflate";
import { expect, onTestFinished, test, vi } from "vitest";
import { buildPacks } from "../../tools/build/assets.js";
import { writeRelease } from "../../tools/build/release.js";
import { builtModule } from "./support.js";

const zipOf = (built) => fs.readFileSync(path.join(built, "module.zip"));

test("the zip has the module at its root, with the same manifest as lies beside it", () => {
  const built = builtModule();
  writeRelease(built, { GITHUB_REPOSITORY: "owner/name", GITHUB_REF_TYPE: "tag", GITHUB_REF_NAME: "v1.2.3" });
  const files = unzipSync(zipOf(built));
  expect(Object.keys(files)).toEqual(["contents.json", "lang/en.json", "module.json", "packs/kits/CURRENT"]);
  expect(strFromU8(files["module.json"])).toBe(fs.readFileSync(path.join(built, "module.json"), "utf8"));
  expect(JSON.parse(strFromU8(files["module.json"]))).toMatchObject({
    manifest: "https://github.com/owner/name/releases/latest/download/module.json",
    download: "https://github.com/owner/name/releases/download/v1.2.3/module.zip",
  });
});

test("with no repository the manifest has no address", () => {
  expect(writeRelease(builtModule(), {})).toEqual({ id: "open-wounds", version: "1.2.3" });
});

test.each(["v1.2.4", "1.2.3"])("the tag %s is refused for version 1.2.3", (tag) => {
  const built = builtModule();
  expect(() => writeRelease(built, { GITHUB_REF_TYPE: "tag", GITHUB_REF_NAME: tag })).toThrow("needs v1.2.3");
  expect(fs.readdirSync(built)).not.toContain("module.zip");
});

test("compendiums compiled and zipped in two time zones give the same bytes", async () => {
  onTestFinished(() => void vi.unstubAllEnvs());
  const zips = [];
  for (const zone of ["Asia/Tokyo", "America/Lima"]) {
    vi.stubEnv("TZ", zone);
    const built = builtModule();
    fs.rmSync(path.join(built, "packs"), { recursive: true });
    await buildPacks(built);
    writeRelease(built, {});
    zips.push(zipOf(built));
  }
  expect(zips[0].equals(zips[1])).toBe(true);
});
