/** Turns a decision's edits to a sheet, such as added experience or a new proficiency, into updates. */

import type { Edit } from "../../rules/engine/creature.ts";
import { clamp, unique } from "../../rules/engine/lists.ts";
import { levelOf, OWNER } from "../read/ownership.ts";
import { HP, type Actor5e, type Data } from "../host/documents.ts";
import { XP } from "../read/progress.ts";
import { isLevelled, levelPath } from "../read/traits.ts";
import type { Step } from "./outbox.ts";
import { storedSteps, storedUpdate } from "./stored-numbers.ts";

type Edits = readonly (readonly [Edit, number])[];

const stored = (actor: Actor5e, path: string): unknown => foundry.utils.getProperty(actor._source, path);

const added = (actor: Actor5e, path: string, by: number): Data => ({
  [path]: Math.max(0, Number(stored(actor, path) ?? 0) + by),
});

/**
 * Adds dice and a bonus to a formula: `2d8 + 2` with one more of each is `3d8 + 3`. Any other terms stay as they are.
 */
function grownFormula(formula: string, faces: number, dice: number, bonus: number): string {
  const [, sign = "+", digits = 0] = /([+-])\s*(\d+)\s*$/.exec(formula) ?? [];
  const flat = Number(`${sign}${digits}`) + bonus;
  const rolled = /\d*d\d+/i.test(formula) ? formula.replace(/\s*[+-]\s*\d+\s*$/, "") : `0d${faces}`;
  const grown = rolled.replace(/(\d*)(?=d\d)/i, (count) => String(Math.max(0, Number(count || 1) + dice)));
  return flat ? `${grown} ${flat < 0 ? "-" : "+"} ${Math.abs(flat)}` : grown;
}

function traitUpdate(actor: Actor5e, update: Data, id: string, by: number): Data {
  const [path, key] = [`system.${levelPath(id)}`, id.slice(id.indexOf(":") + 1)];
  const now = update[path] ?? stored(actor, path);
  if (isLevelled(id)) return { [path]: clamp(Math.floor(Number(now ?? 0)) + by, 0, 2) };
  const held = Array.isArray(now) || now instanceof Set ? [...now] : [];
  return { [path]: by > 0 ? unique([...held, key]) : held.filter((each) => each !== key) };
}

/**
 * The update of the actor itself. Each edit is a name and an amount to add.
 *
 * @example
 * await actor.update(editsUpdate(actor, [["xp", 300]]), ownWrite());
 */
export function editsUpdate(actor: Actor5e, edits: Edits): Data {
  const update: Data = storedUpdate(actor, edits);
  for (const [name, by] of edits) {
    if (name === "xp") Object.assign(update, added(actor, XP, by));
    else if (name === "maxHp") Object.assign(update, added(actor, `${HP}.max`, by));
    else if (name === "tempMaxHp") update[`${HP}.tempmax`] = Number(stored(actor, `${HP}.tempmax`) ?? 0) + by;
    else if (name.startsWith("ownership.")) update[name] = clamp(levelOf(actor, name.slice(10)) + by, 0, OWNER);
    else if (name.startsWith("trait.")) Object.assign(update, traitUpdate(actor, update, name.slice(6), by));
  }
  const { hitDice = 0, hpBonus = 0 } = Object.fromEntries(edits);
  if (hitDice || hpBonus) {
    const formula = actor._source.system.attributes.hp.formula ?? "";
    update[`${HP}.formula`] = grownFormula(formula, actor.system.attributes.hd.denomination ?? 8, hitDice, hpBonus);
  }
  return update;
}

/** The outbox steps for the edits that change the actor's items. */
export const itemEditSteps = (actor: Actor5e, edits: Edits): Step[] => [
  ...edits.flatMap(([name, by]) => {
    const [key = "", id = ""] = name.split(".");
    const item = ["quantity", "equipped", "attuned"].includes(key) && actor.items.get(id);
    if (!item) return [];
    const value = key === "quantity" ? Math.max(0, (item.system.quantity ?? 0) + by) : by > 0;
    return { do: "updateItem", id, update: JSON.stringify({ [`system.${key}`]: value }) } as const;
  }),
  ...storedSteps(actor, edits),
];
