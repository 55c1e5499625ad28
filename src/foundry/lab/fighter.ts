import { ABILITIES } from "../../rules/engine/creature.ts";
import { sum } from "../../rules/engine/lists.ts";
import { modifiersFor, totalOf, type RollTag } from "../../rules/engine/modifiers.ts";
import type { Text } from "../../rules/engine/text.ts";
import type { Fighter } from "../../rules/lab/scenario.ts";
import type { Actor5e } from "../host.ts";
import { subjectOf } from "../read/situation.ts";
import { readAttacks } from "./attacks.ts";
import type { LabActor } from "./host.ts";
import { guessRoutine } from "./routine.ts";

/** What its armor class would fall by without its armor, and without its shield. */
function wornBy({ armor, shield, system }: LabActor): Fighter["worn"] {
  const worn = shield ? [{ id: shield.id, ac: shield.system.armor?.value ?? 0 }] : [];
  if (!armor) return worn;
  const { mod } = system.abilities.dex;
  const dex = armor.system.type?.value === "heavy" ? 0 : Math.min(mod, armor.system.armor?.dex ?? Infinity);
  return [...worn, { id: armor.id, ac: (armor.system.armor?.value ?? 10) + dex - (10 + mod) }];
}

/** The system's numbers include our effects. Those are taken out, because the lab works them out afresh. */
export function readFighter(given: Actor5e, problems: Text[] = []): Fighter {
  const actor = given as unknown as LabActor;
  const { abilities, attributes, skills, traits } = actor.system;
  const subject = subjectOf(given);
  const conditions = subject.conditions();
  const ours = (...tags: RollTag[]) =>
    sum(modifiersFor(conditions, tags), ({ modifier }) => (modifier.kind === "bonus" ? modifier.value : 0));
  const granted = conditions.flatMap(({ modifiers }) =>
    modifiers.flatMap((modifier) => (modifier.kind === "resistance" ? modifier.type : [])),
  );
  const defense = (key: "di" | "dr" | "dv", except: string[] = []) => ({
    types: [...traits[key].value].filter((type) => !except.includes(type)),
    bypasses: [...(traits[key].bypasses ?? [])],
  });
  const saves = ABILITIES.map((id) => [id, abilities[id].save.value - ours(`save.${id}`)]);
  const checks = Object.keys(skills).map((id) => {
    const { total, ability } = skills[id]!;
    return [id, total - ours(`skill.${id}`, `check.${ability}`)];
  });
  return {
    creature: { ...subject.creature, name: actor.name },
    ac: attributes.ac.value - totalOf(conditions, "ac"),
    worn: wornBy(actor),
    initiative: attributes.init?.total ?? abilities.dex.mod,
    saves: Object.fromEntries(saves),
    skills: Object.fromEntries(checks),
    immune: defense("di"),
    resistant: defense("dr", granted),
    vulnerable: defense("dv"),
    statusImmunities: [...traits.ci.value],
    attacks: readAttacks(actor, problems).map((attack) => ({
      ...attack,
      bonus: attack.save ? 0 : attack.bonus - ours("attack"),
    })),
    ...guessRoutine(actor),
  };
}
