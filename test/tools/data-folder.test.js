import os from "node:os";
import path from "node:path";
import { expect, onTestFinished, test, vi } from "vitest";
import { modulesFolder } from "../../tools/install/data-folder.js";
import { scratch, userData } from "./support.js";

test.each(["$", "$/", "$/Data", "$/Data/", "$/Data/modules", "$/Data/modules/", '"$"', "'$/Data'", '$"', "  $ "])(
  "finds the modules folder from %s",
  (form) => {
    const root = userData({ "Data/modules/": "" });
    expect(modulesFolder(form.replace("$", root), ".")).toBe(path.join(root, "Data/modules"));
  },
);

test("reads a relative path from where it was typed, and ~ as the home folder", () => {
  const root = userData();
  const home = vi.spyOn(os, "homedir").mockReturnValue(root);
  onTestFinished(() => home.mockRestore());
  expect(modulesFolder("../Data", path.join(root, "Config"))).toBe(path.join(root, "Data/modules"));
  expect(modulesFolder('"~/Data"', ".")).toBe(path.join(root, "Data/modules"));
});

test.each([
  ["", "Name your Foundry data folder"],
  ["missing", "does not exist"],
  ["notes.txt", "is a file"],
  ["program", "holds the Foundry program"],
  ["project", "is not a Foundry data folder"],
  ["project/modules", "is not a Foundry data folder"],
])("names what is wrong with %j", (typed, cause) => {
  const root = scratch({ "notes.txt": "", "program/resources/app/public/scripts/": "", "project/modules/": "" });
  expect(() => modulesFolder(typed, root)).toThrow(cause);
});
