/** Builds what the practice table loads into `practice-table/dist/`: its client, portraits and compendiums. */
import fs from "node:fs";
import os from "node:os";
import path from "node:path";
import { extractPack } from "@foundryvtt/foundryvtt-cli";
import { build } from "vite";
import { CAST } from "../../practice-table/cast.js";
import { DIST, ROOT } from "../paths.js";
import { iconPicture } from "./icons.js";

const OUT = `${ROOT}practice-table/dist`;

/** A browser cannot read LevelDB. A copy of the compendium is read, since opening one changes its files. */
async function unpack(name) {
  const copy = fs.mkdtempSync(path.join(os.tmpdir(), "open-wounds-"));
  const documents = [];
  try {
    fs.cpSync(path.join(DIST, "packs", name), copy, { recursive: true });
    // Returning false keeps the document from being written to a file of its own.
    await extractPack(copy, copy, { transformEntry: (document) => !documents.push(document) });
  } finally {
    fs.rmSync(copy, { recursive: true });
  }
  const withoutKeys = (key, value) => (key === "_key" ? undefined : value);
  fs.writeFileSync(`${OUT}/packs/${name}.json`, JSON.stringify(documents, withoutKeys));
}

function drawPortraits() {
  fs.mkdirSync(`${OUT}/portraits`);
  for (const [role, { icon, owner }] of Object.entries(CAST)) {
    const picture = iconPicture(icon).replace("<svg ", `<svg style="background: ${owner ? "#2f5068" : "#5b3a2e"}" `);
    fs.writeFileSync(`${OUT}/portraits/${role}.svg`, picture);
  }
}

export async function buildPracticeTable() {
  await build({
    root: `${ROOT}practice-table`,
    configFile: false,
    logLevel: "warn",
    build: {
      target: "es2023",
      minify: false,
      lib: { entry: "client.js", formats: ["es"], fileName: "client" },
      // The names of some hooks are made from the names of classes.
      rolldownOptions: { output: { keepNames: true } },
    },
  });
  drawPortraits();
  fs.mkdirSync(`${OUT}/packs`);
  await Promise.all(fs.readdirSync(path.join(DIST, "packs")).map(unpack));
}
