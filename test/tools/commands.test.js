import { spawnSync } from "node:child_process";
import fs from "node:fs";
import path from "node:path";
import { expect, test } from "vitest";
import { DIST, ROOT } from "../../tools/paths.js";
import { scratch, userData } from "./support.js";

const run = (script, args, env = {}) =>
  spawnSync(process.execPath, [`${ROOT}tools/${script}`, ...args], {
    encoding: "utf8",
    env: { ...process.env, ...env },
  });

test("install copies all that the manifest names, from a path whose spaces were not quoted", () => {
  const root = userData();
  expect(run("cli.js", ["install", ...root.split(" ")])).toMatchObject({ status: 0, stderr: "" });
  const place = path.join(root, "Data/modules/open-wounds");
  const { esmodules, styles, languages, packs } = JSON.parse(fs.readFileSync(path.join(place, "module.json"), "utf8"));
  const named = [...esmodules, ...styles, ...languages.map((each) => each.path)];
  const databases = packs.map((each) => `${each.path}/CURRENT`);
  expect([...named, ...databases].filter((file) => !fs.existsSync(path.join(place, file)))).toEqual([]);
  expect(run("cli.js", ["install", root])).toMatchObject({ status: 0, stderr: "" });
});

test("link reads a relative path from where npm was run", () => {
  const root = userData();
  expect(run("link.js", ["Data"], { INIT_CWD: root })).toMatchObject({ status: 0, stderr: "" });
  expect(fs.realpathSync(path.join(root, "Data/modules/open-wounds"))).toBe(fs.realpathSync(DIST));
});

test("a wrong folder fails with one line, and is left as it was", () => {
  const root = scratch();
  const { status, stderr } = run("cli.js", ["install", root]);
  expect(status).toBe(1);
  expect(stderr).toMatch(/^.* is not a Foundry data folder.*\n$/);
  expect(fs.readdirSync(root)).toEqual([]);
});

test("no command shows the usage, and an unknown one fails with it", () => {
  expect(run("cli.js", [])).toMatchObject({ status: 0, stdout: expect.stringContaining("open-wounds table") });
  expect(run("cli.js", ["instal"])).toMatchObject({ status: 1, stderr: expect.stringContaining("open-wounds table") });
});
