/** Reads an actor's sheet into the plain numbers that the lab fights with. */

import { ABILITIES, type Ability } from "../../../rules/engine/creature.ts";
import type { Text } from "../../../rules/engine/text.ts";
import type { Fighter } from "../../../lab/scenario.ts";
import { reductionInTotals } from "../../../foundry/compat/dnd5e.ts";
import type { Actor5e } from "../../../foundry/host/documents.ts";
import { negatesCriticals } from "../../../foundry/read/critical-immunity.ts";
import { subjectOf } from "../../../foundry/read/situation.ts";
import { readAttacks } from "./attacks.ts";
import type { LabActor } from "./host.ts";
import { ownEffects } from "../../../foundry/read/own-effects.ts";
import { guessRoutine } from "./routine.ts";

/** What the actor's armor class would fall by without its armor, and without its shield. */
function wornBy({ armor, shield, system }: LabActor): Fighter["worn"] {
  const worn = shield ? [{ id: shield.id, ac: shield.system.armor?.value ?? 0 }] : [];
  if (!armor) return worn;
  const { mod } = system.abilities.dex;
  const dex = armor.system.type?.value === "heavy" ? 0 : Math.min(mod, armor.system.armor?.dex ?? Infinity);
  return [...worn, { id: armor.id, ac: (armor.system.armor?.value ?? 10) + dex - (10 + mod), dex: mod - dex }];
}

/** dnd5e's numbers include this module's effects. Those are taken out, because the lab works them out afresh. */
export function readFighter(given: Actor5e, problems: Text[] = []): Fighter {
  const actor = given as unknown as LabActor;
  const { abilities, attributes, skills, traits } = actor.system;
  const subject = subjectOf(given);
  const { creature } = subject;
  const ours = ownEffects(subject);
  const defense = (key: "di" | "dr" | "dv", except: string[] = []) => ({
    types: [...traits[key].value].filter((type) => !except.includes(type)),
    bypasses: [...(traits[key].bypasses ?? [])],
  });
  const reduction = reductionInTotals(given);
  const saves = ABILITIES.map((id) => [
    id,
    abilities[id].save.value - reduction + ours.drain(id) - ours.bonus("save", `save.${id}`),
  ]);
  const check = (total: number, id: Ability) => total - reduction + ours.drain(id) - ours.bonus("check", `check.${id}`);
  const checks = Object.entries(skills).map(([id, { total, ability }]) => [
    id,
    check(total, ability) - ours.bonus(`skill.${id}`),
  ]);
  const { total, ability } = attributes.init ?? {};
  // A character's maximum follows its Constitution, unless it has been typed in.
  const followsCon = !creature.npc && (given._source.system.attributes.hp.max ?? null) === null;
  const baseMaxHp = creature.baseMaxHp + (followsCon ? creature.level * ours.drain("con") : 0);
  const resistant = defense("dr", ours.resistances);
  return {
    creature: {
      ...creature,
      name: actor.name,
      scores: ours.scores,
      drained: {},
      baseMaxHp,
      resistances: resistant.types,
      ...(creature.legendary && { legendary: { resistances: actor.system.resources?.legres?.max ?? 0 } }),
    },
    ac: attributes.ac.value - ours.ac,
    worn: wornBy(actor),
    initiative: total === undefined ? abilities.dex.mod : check(total, ABILITIES.find((id) => id === ability) ?? "dex"),
    saves: Object.fromEntries(saves),
    skills: Object.fromEntries(checks),
    immune: defense("di"),
    resistant,
    vulnerable: defense("dv"),
    statusImmunities: [...traits.ci.value],
    negatesCriticals: negatesCriticals(given),
    attacks: readAttacks(actor, ours, problems),
    ...guessRoutine(actor),
  };
}
