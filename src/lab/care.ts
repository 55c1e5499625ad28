/** Treats a character outside combat. Each treatment is a rule's own action, which is taken if it is on offer. */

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

type ActionsById = Map<string, { rule: Rule; action: Action }>;

const actionsByConfig = new WeakMap<Config, ActionsById>();

/** The actions of the rules that are on. Where several rules have the same id, the first one's counts. */
function actionsOf(config: Config): ActionsById {
  let actions = actionsByConfig.get(config);
  if (!actions) {
    const all = config.active.flatMap((rule) =>
      Object.entries(rule.actions).map(([id, action]) => [id, { rule, action }] as const),
    );
    actionsByConfig.set(config, (actions = new Map(all.toReversed())));
  }
  return actions;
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
    const { creature, canAct } = helper ?? patient;
    if (action.refusal?.(view, { target, helper: creature, able: canAct, inputs: inputs ?? {} })) break;
    patient.act({ action: id, target, helper: helper?.creature.uuid, inputs });
    patient.conclude();
  }
  return taken > 0;
}

/** Returns whoever is on their feet and best at Medicine. */
export function medicOf(party: Combatant[]): Combatant | undefined {
  const skill = ({ fighter }: Combatant) => fighter.skills.med ?? 0;
  let best: Combatant | undefined;
  for (const each of party) if (each.standing && (!best || skill(each) > skill(best))) best = each;
  return best;
}

/** Ends a character's burning and dying: at once if the party won, and otherwise by letting the rounds run on. */
function endEmergency(character: Combatant, helper: Combatant | undefined, helped: boolean): void {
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

/** Plays the minutes after a fight, until nobody is burning, dying or bleeding. */
export function rescue(party: Combatant[], helped: boolean): void {
  const able = party.find(({ canAct }) => canAct);
  for (const character of party) endEmergency(character, able, helped);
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

const operate = (patient: Combatant, target: string): boolean =>
  take(patient, "hireSurgeon", REPEAT_LIMIT, { target, inputs: { surgeon: "surgeon" } });

/** Gangrene kills within days, so even a party that seeks no other care finds a surgeon to take the limb. */
function amputate(patient: Combatant): boolean {
  let done = false;
  for (const { id: target, infectedAt, amputation } of injuriesOf(patient)) {
    if (infectedAt === null || patient.fact("infectionStages")?.[target] !== "gangrene") continue;
    if (amputation || take(patient, "chooseAmputation", 1, { target })) done = operate(patient, target) || done;
  }
  return done;
}

/** Gives one day's treatment, at the level of care that the GM chose. Returns whether anything was done. */
export function treat(patient: Combatant, helper: Combatant): boolean {
  const { care } = patient.arena.plan;
  let done = false;
  if (care !== "basic") {
    done = take(patient, "firstAid", 1, { helper });
    if (patient.fact("diseaseDc")) done = take(patient, "treatDisease", 1, { helper }) || done;
    for (const { id: target } of injuriesOf(patient)) {
      done = take(patient, "dress", 1, { helper, target }) || done;
      if (care === "full") done = operate(patient, target) || done;
    }
  }
  done = amputate(patient) || done;
  if (done || care !== "basic") comeRound(patient);
  return done;
}

/** Binds the death injuries that a healer's kit can end. They need a rest first. */
export function bind(patient: Combatant, helper: Combatant): void {
  if (patient.arena.plan.care === "basic") return;
  for (const { id: target } of deathInjuriesOf(patient)) take(patient, "bindDeathInjury", 1, { helper, target });
}

/** Gives the treatments that restore hit points. */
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
  for (const gear of creature.gear) {
    if (!take(character, "smithRepair", REPEAT_LIMIT, { target: gear.id })) continue;
    gear.equipped ||= !!byId(fighter.worn, gear.id) && !gearStatus(character, gear).broken;
    character.conclude();
  }
}
