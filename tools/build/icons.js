/** Makes the module's icons from Font Awesome's. */
import fs from "node:fs";
import { createRequire } from "node:module";
import path from "node:path";
import { importSource } from "./source.js";

const { RULES } = await importSource("rules/registry.ts");
const { MARKS } = await importSource("rules/tactics/marks/kinds.ts");

const FOLDER = path.join(
  path.dirname(createRequire(import.meta.url).resolve("@fortawesome/fontawesome-free/package.json")),
  "svgs/solid",
);

const fileOf = (name) => path.join(FOLDER, `${name}.svg`);

/** An icon's SVG without its color, so that it takes the color of the picture that holds it. */
const shapeOf = (name) => fs.readFileSync(fileOf(name), "utf8").replaceAll(' fill="currentColor"', "");

export const hasIcon = (name) => fs.existsSync(fileOf(name));

/** The name of every icon in use: each `icon: "…"` in these folders, and the icon of each action and mark. */
export function iconsUsed(...folders) {
  const files = folders.flatMap((folder) =>
    fs.readdirSync(folder, { recursive: true }).map((file) => path.join(folder, file)),
  );
  const texts = files.filter((file) => /\.(ts|json)$/.test(file)).map((file) => fs.readFileSync(file, "utf8"));
  const named = texts.flatMap((text) => [...text.matchAll(/icon"?: "([a-z0-9-]+)"/g)].map(([, name]) => name));
  const declared = [...Object.values(MARKS), ...RULES.flatMap((rule) => Object.values(rule.actions))];
  return [...new Set([...named, ...declared.map(({ icon }) => icon)])];
}

/** A Font Awesome icon as a square white picture with a size, which Foundry's canvas needs. Its credit stays in it. */
export function iconPicture(name) {
  if (!hasIcon(name)) throw new Error(`Missing icon "${name}"`);
  return shapeOf(name).replace(/viewBox="0 0 (\d+) (\d+)"/, (_, width, height) => {
    const side = Math.max(width, height) + 128;
    return `viewBox="${(width - side) / 2} ${(height - side) / 2} ${side} ${side}" width="256" height="256" fill="#fff"`;
  });
}

/** The longest exhaustion track has this many levels, of which the last is death. */
const EXHAUSTION_LEVELS = 11;

/**
 * Draws an icon for each level of exhaustion. dnd5e looks for `<name>-<level>.svg`, and has only six. The digits are
 * icons too, so no font is needed.
 */
export function exhaustionPictures() {
  const placed = (name, x, y, width, height) =>
    shapeOf(name).replace("<svg ", `<svg x="${x}" y="${y}" width="${width}" height="${height}" `);
  const picture = (...parts) =>
    `<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 256 256" width="256" height="256" fill="#fff">${parts.join("")}</svg>`;
  const numbered = (level) => {
    const digits = String(level).split("");
    const number = digits.map((digit, i) => placed(digit, 128 - 45 * digits.length + 90 * i, 8, 90, 136));
    return [`exhaustion-${level}`, picture(...number, placed("battery-quarter", 38, 130, 180, 126))];
  };
  const levels = Array.from({ length: EXHAUSTION_LEVELS }, (_, i) => numbered(i + 1));
  return [["exhaustion", iconPicture("battery-quarter")], ...levels];
}
