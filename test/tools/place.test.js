import fs from "node:fs";
import path from "node:path";
import { describe, expect, test } from "vitest";
import { moduleFiles } from "../../tools/install/contents.js";
import { install, link } from "../../tools/install/place.js";
import { builtModule, scratch } from "./support.js";

describe.each([
  ["install", install],
  ["link", link],
])("%s", (_, put) => {
  test("makes the modules folder, and leaves nothing else in it", () => {
    const [built, modules] = [builtModule(), path.join(scratch(), "modules")];
    const place = put(built, modules);
    expect(moduleFiles(place)).toEqual(moduleFiles(built));
    expect(fs.lstatSync(place).isSymbolicLink()).toBe(put === link);
    expect(fs.readdirSync(modules)).toEqual(["open-wounds"]);
  });

  test("replaces an earlier copy that Foundry has used", () => {
    const [built, modules] = [builtModule(), scratch()];
    const place = install(builtModule({ "old.js": "" }), modules);
    fs.writeFileSync(path.join(place, "packs/kits/000009.log"), "");
    expect(moduleFiles(put(built, modules))).toEqual(moduleFiles(built));
  });

  test("replaces an earlier link, and leaves what it led to", () => {
    const [old, modules] = [builtModule({ "old.js": "" }), scratch()];
    link(old, modules);
    expect(moduleFiles(put(builtModule(), modules))).not.toContain("old.js");
    expect(moduleFiles(old)).toContain("old.js");
  });

  test("replaces a link that leads nowhere", () => {
    const modules = scratch();
    fs.symlinkSync(path.join(scratch(), "moved"), path.join(modules, "open-wounds"), "junction");
    expect(moduleFiles(put(builtModule(), modules))).toContain("module.json");
  });

  test.each([
    ["a file", { "open-wounds": "mine" }],
    ["another module", { "open-wounds/module.json": '{"id":"other"}', "open-wounds/contents.json": "[]" }],
    ["a checkout", { "open-wounds/module.json": '{"id":"open-wounds"}', "open-wounds/src/main.ts": "" }],
  ])("leaves %s alone", (_name, entries) => {
    const modules = scratch(entries);
    const before = moduleFiles(modules);
    expect(() => put(builtModule(), modules)).toThrow("is not a built copy of Open Wounds");
    expect(moduleFiles(modules)).toEqual(before);
  });

  test("leaves a copy that somebody has added to, and names the file", () => {
    const modules = scratch();
    const added = path.join(install(builtModule(), modules), "lang/fr.json");
    fs.writeFileSync(added, "{}");
    expect(() => put(builtModule(), modules)).toThrow("lang/fr.json");
    expect(fs.existsSync(added)).toBe(true);
  });

  test("asks for a build when there is none", () => {
    expect(() => put(scratch(), scratch())).toThrow("npm run build");
  });
});
