/** What is done for a character out of combat. Each treatment is the rule's own action, taken if it is on offer. */

import type { Config } from "../rules/engine/config.ts";
import { byId } from "../rules/engine/lists.ts";
import type { Action, Rule } from "../rules/engine/rule.ts";
import { gearStatus } from "../rules/status.ts";
import type { Combatant } from "./combatant.ts";
import { isDying, owesDeathSave, rollDeathSave, stabilize, wake } from "./dying.ts";
import { deathInjuriesOf, injuriesOf } from "./outcomes.ts";
import { AID_LIMIT } from "./scenario.ts";

/** How often one treatment is repeated at a sitting, at most. */
const REPEAT_LIMIT = 60;
const ROUNDS_PER_MINUTE = 10;

const offered = new WeakMap<Config, Map<string, { rule: Rule; action: Action }>>();

function actionsOf(config: Config) {
  if (!offered.has(config)) {
    const all = config.active.flatMap((rule) =>
      Object.entries(rule.actions ?? {}).map(([id, action]) => [id, { rule, action }] as const),
    );
    offered.set(config, new Map(all.toReversed()));
  }
  return offered.get(config)!;
}

interface Details {
  helper?: Combatant;
  target?: string;
  inputs?: Record<string, string | number>;
}

/** Takes an action up to `times` times, while its rule is on and allows it. Returns whether it was taken at all. */
export function take(patient: Combatant, id: string, times: number, { helper, target, inputs }: Details = {}): boolean {
  const found = actionsOf(patient.world.config).get(id);
  if (!found) return false;
  const { rule, action } = found;
  const view = patient.view(rule);
  let taken = 0;
  for (; taken < times && !patient.dead && (action.offered?.(view, target) ?? true); taken++) {
    if (
      action.refusal?.(view, {
        target,
        helper: (helper ?? patient).creature,
        able: (helper ?? patient).canAct,
        inputs: inputs ?? {},
      })
    )
      break;
    patient.act({ action: id, target, helper: helper?.creature.uuid, inputs });
    patient.conclude();
  }
  return taken > 0;
}

/** Whoever is on their feet and best at Medicine. */
export function medicOf(party: Combatant[]): Combatant | undefined {
  const skill = ({ fighter }: Combatant) => fighter.skills.med ?? 0;
  let best: Combatant | undefined;
  for (const each of party) if (each.standing && (!best || skill(each) > skill(best))) best = each;
  return best;
}

/** With help, a fire is put out and the dying are stabilized. Without, both run their course. */
function seeThrough(character: Combatant, helper: Combatant | undefined, helped: boolean): void {
  if (helped && helper) take(character, "douse", 1, { helper, target: "owBurned" });
  for (let round = 0; round < REPEAT_LIMIT && !character.dead; round++) {
    const burned = take(character, "burnRound", 1);
    if (helped && isDying(character)) stabilize(character);
    else if (owesDeathSave(character)) rollDeathSave(character);
    else if (!take(character, "dyingRound", 1) && !burned) break;
  }
  comeRound(character);
}

function comeRound(character: Combatant): void {
  if (!character.standing && !character.dead) wake(character);
}

/** The minutes after a fight. */
export function rescue(party: Combatant[], helped: boolean): void {
  const able = party.find(({ canAct }) => canAct);
  for (const character of party) seeThrough(character, able, helped);
  for (const patient of party) {
    for (let minute = 0; minute < REPEAT_LIMIT && patient.standing && patient.fact("bleeding"); minute++) {
      const helper = medicOf(party);
      take(patient, "stopBleeding", ROUNDS_PER_MINUTE, { helper });
      take(patient, "bandage", ROUNDS_PER_MINUTE, { helper });
      take(patient, "bleedMinute", 1);
      comeRound(patient);
    }
  }
}

/** One day's treatment, at the level of care that the GM chose. Returns whether anything was done. */
export function treat(patient: Combatant, helper: Combatant): boolean {
  const { care } = patient.arena.plan;
  if (care === "basic") return false;
  let done = take(patient, "firstAid", 1, { helper });
  if (patient.fact("diseaseDc")) done = take(patient, "treatDisease", 1, { helper }) || done;
  for (const { id: target } of injuriesOf(patient)) {
    done = take(patient, "dress", 1, { helper, target }) || done;
    if (care !== "full") continue;
    done = take(patient, "hireSurgeon", REPEAT_LIMIT, { target, inputs: { surgeon: "surgeon" } }) || done;
  }
  comeRound(patient);
  return done;
}

/** Binds the death injuries that a kit ends, after the rest that they need first. */
export function bind(patient: Combatant, helper: Combatant): void {
  if (patient.arena.plan.care === "basic") return;
  for (const { id: target } of deathInjuriesOf(patient)) take(patient, "bindDeathInjury", 1, { helper, target });
}

/** The treatments that restore hit points. */
export function giveAid(patient: Combatant, helper: Combatant): void {
  if (patient.arena.plan.care === "basic") return;
  take(patient, "heal", 1, { helper });
  take(patient, "medicalAid", AID_LIMIT, { helper });
}

/** A smith mends what can be mended, and the character puts it on again. */
export function mendGear(character: Combatant): void {
  const { creature, fighter } = character;
  for (const { id: target, ends } of deathInjuriesOf(character)) {
    if (ends.id === "repair") take(character, "removeDeathInjury", 1, { target });
  }
  for (const { id: target } of creature.gear) {
    if (!take(character, "smithRepair", REPEAT_LIMIT, { target })) continue;
    const gear = byId(creature.gear, target)!;
    gear.equipped ||= !!byId(fighter.worn, target) && !gearStatus(character, gear).broken;
    character.conclude();
  }
}
