/** Reads what a sheet adds to saves and checks, for working out their odds. */

import { ABILITIES, type Ability } from "../../rules/engine/creature.ts";
import type { Bonuses } from "../../lab/roll-odds.ts";
import { isModern, reductionInTotals } from "../compat/dnd5e.ts";
import type { Actor5e } from "../host/documents.ts";
import { ownEffects } from "./own-effects.ts";
import { subjectOf } from "./situation.ts";

interface Sheet {
  abilities: Record<Ability, { save: { value: number; roll?: { mode?: number } } }>;
  skills: Record<string, { total?: number; ability?: Ability }>;
  tools?: Sheet["skills"];
}

/** What the sheet adds to each save, as it stands. */
export function readSaves(actor: Actor5e): Record<Ability, number> {
  const { abilities } = actor.system as unknown as Sheet;
  const saveOf = (id: Ability) => abilities[id].save.value;
  return {
    str: saveOf("str"),
    dex: saveOf("dex"),
    con: saveOf("con"),
    int: saveOf("int"),
    wis: saveOf("wis"),
    cha: saveOf("cha"),
  };
}

/** Exhaustion and our own bonuses are taken out, since they change as the days pass. */
export function readBonuses(actor: Actor5e): Bonuses {
  const { abilities, skills, tools = {} } = actor.system as unknown as Sheet;
  const ours = ownEffects(subjectOf(actor));
  const reduction = reductionInTotals(actor);
  const checks = (kind: "skill" | "tool", trained: Sheet["skills"]) =>
    Object.entries(trained).map(([id, { total = 0, ability = "int" }]) => [
      id,
      total - reduction - ours.bonus("check", `check.${ability}`, `${kind}.${id}`),
    ]);
  return {
    saves: Object.fromEntries(
      ABILITIES.map((id) => [id, abilities[id].save.value - reduction - ours.bonus("save", `save.${id}`)]),
    ),
    advantage: ABILITIES.filter((id) => abilities[id].save.roll?.mode === 1),
    legacy: !isModern(),
    checks: Object.fromEntries([...checks("skill", skills), ...checks("tool", tools)]),
  };
}
