/** What is done for a character out of combat. Each treatment is the rule's own action, taken if it is on offer. */

import type { Config } from "../engine/config.ts";
import { byId } from "../engine/lists.ts";
import type { Action, Rule } from "../engine/rule.ts";
import { gearStatus } from "../status.ts";
import type { Combatant } from "./combatant.ts";
import { isDying, rollDeathSave, stabilize, wake } from "./dying.ts";
import { injuriesOf } from "./outcomes.ts";

/** How often one treatment is repeated at a sitting, at most. */
const REPEAT_LIMIT = 60;
const ROUNDS_PER_MINUTE = 10;

const offered = new WeakMap<Config, Map<string, { rule: Rule; action: Action }>>();

function actionsOf(config: Config) {
  if (!offered.has(config)) {
    const all = config.active.flatMap((rule) =>
      Object.entries(rule.actions ?? {}).map(([id, action]) => [id, { rule, action }] as const),
    );
    offered.set(config, new Map(all));
  }
  return offered.get(config)!;
}

interface Details {
  helper?: Combatant;
  target?: string;
  inputs?: Record<string, string>;
}

/** Takes an action up to `times` times, while its rule is on and allows it. Returns whether it was taken at all. */
export function take(patient: Combatant, id: string, times: number, { helper, target, inputs }: Details = {}): boolean {
  const found = actionsOf(patient.world.config).get(id);
  if (!found) return false;
  const { rule, action } = found;
  const view = patient.view(rule);
  let taken = 0;
  for (; taken < times && !patient.dead && (action.offered?.(view, target) ?? true); taken++) {
    if (action.refusal?.(view, { target, helper: helper?.creature, inputs: inputs ?? {} })) break;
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

/** The minutes after a fight. With nobody to help, the dying are left to their death saves. */
export function rescue(party: Combatant[], helped: boolean): void {
  for (const character of party) {
    if (helped && isDying(character)) stabilize(character);
    while (isDying(character)) rollDeathSave(character);
    if (!character.standing && !character.dead) wake(character);
  }
  for (const patient of party) {
    for (let minute = 0; minute < REPEAT_LIMIT && patient.standing && patient.fact("bleeding"); minute++) {
      const helper = medicOf(party);
      take(patient, "stopBleeding", ROUNDS_PER_MINUTE, { helper });
      take(patient, "bandage", ROUNDS_PER_MINUTE, { helper });
      take(patient, "bleedMinute", 1);
    }
    if (patient.standing || patient.dead) continue;
    patient.fate.mark("down");
    wake(patient);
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
  if (!patient.standing && !patient.dead) wake(patient);
  return done;
}

/** A smith mends what can be mended, and the character puts it on again. */
export function mendGear(character: Combatant): void {
  const { creature, fighter } = character;
  for (const { id: target } of creature.gear) {
    if (!take(character, "smithRepair", REPEAT_LIMIT, { target })) continue;
    const gear = byId(creature.gear, target)!;
    gear.equipped ||= !!byId(fighter.worn, target) && !gearStatus(character, gear).broken;
    character.conclude();
  }
}
