import fs from "node:fs";
import os from "node:os";
import path from "node:path";
import { extractPack } from "@foundryvtt/foundryvtt-cli";
import { expect, onTestFinished, test } from "vitest";
import { buildPacks } from "../../tools/build/assets.js";
import { readJson } from "../../tools/build/source.js";

const manifest = readJson("module.json");

test("the manifest claims to be verified on nothing, since it has not run in Foundry", () => {
  const ranges = [manifest, ...manifest.relationships.systems].map(({ compatibility }) => compatibility);
  expect(ranges).toEqual([{ minimum: "13.347" }, { minimum: "5.3.0" }]);
});

test("every document in the compendiums is stamped with the oldest Foundry and dnd5e that we run on", async () => {
  const built = fs.mkdtempSync(path.join(os.tmpdir(), "open-wounds-"));
  onTestFinished(() => fs.rmSync(built, { recursive: true }));
  await buildPacks(built);
  const stamps = new Set();
  const transformEntry = (entry) => {
    for (const { _stats } of [entry, ...(entry.results ?? []), ...(entry.pages ?? [])])
      stamps.add(JSON.stringify(_stats));
    return false;
  };
  for (const pack of manifest.packs)
    await extractPack(path.join(built, pack.path), path.join(built, "read"), { transformEntry });
  expect([...stamps].map((stamp) => JSON.parse(stamp))).toEqual([
    { coreVersion: "13.347", systemId: "dnd5e", systemVersion: "5.3.0" },
  ]);
}, 60_000);
