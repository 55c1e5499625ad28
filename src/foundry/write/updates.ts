/** Turns the difference between a creature before and after a decision into updates and outbox steps. */

import { editsBetween } from "../../rules/engine/changes.ts";
import { fittedClassDice } from "../../rules/engine/class-dice.ts";
import type { Creature, Gear, State } from "../../rules/engine/creature.ts";
import { byId, copy, same, unique } from "../../rules/engine/lists.ts";
import { afterPayment } from "../../rules/engine/purse.ts";
import { writeSlice } from "../../rules/engine/slices.ts";
import { RULES } from "../../rules/registry.ts";
import { ID, type Actor5e, type Data } from "../host/documents.ts";
import type { Fault } from "../read/flags.ts";
import { editsUpdate, itemEditSteps } from "./edits.ts";
import { newItemData } from "./new-items.ts";
import type { Step } from "./outbox.ts";

/** Where dnd5e stores some vitals, under `system.attributes`. */
const PATHS = [
  ["hp", "hp.value"],
  ["tempHp", "hp.temp"],
  ["deathSuccesses", "death.success"],
  ["deathFailures", "death.failure"],
] as const;

/** The updates for the rules whose state has changed. State that could not be read is never written over. */
function sliceUpdates(kind: "state" | "itemState", before: State, after: State, faults: Fault[]): Data {
  const updates: Data = {};
  for (const { id, [kind]: slice } of RULES) {
    const value = after[id];
    if (!slice || !value || faults.some(({ key }) => key === id || !key)) continue;
    if (!same(value, before[id] ?? slice.initial()))
      updates[`flags.${ID}.${id}`] = writeSlice<object>(slice, copy(value));
  }
  return updates;
}

/** The update of the actor itself. */
export function actorUpdate(actor: Actor5e, before: Creature, after: Creature, faults: Fault[]): Data {
  const update = sliceUpdates(
    "state",
    before.state,
    after.state,
    faults.filter(({ gear }) => !gear),
  );
  const { value: hp, temp } = actor.system.attributes.hp;
  // The sheet's hit points differ from the true ones after two writes have crossed.
  const [old, now] = [{ ...before.vitals, hp, tempHp: temp ?? 0 }, after.vitals];
  for (const [name, path] of PATHS) {
    if (old[name] !== now[name]) update[`system.attributes.${path}`] = now[name];
  }
  // dnd5e hides stored hit points above the maximum, and would bring them back when our loss of it ends.
  const hidden = (actor._source.system.attributes.hp.value ?? 0) > old.hp;
  if (hidden && before.maxHp > actor.system.attributes.hp.effectiveMax) update["system.attributes.hp.value"] = now.hp;
  for (const { id, value } of after.slots) {
    if (value !== byId(before.slots, id)?.value) update[`system.spells.${id}.value`] = value;
  }
  if (old.inspiration !== now.inspiration) update["system.attributes.inspiration"] = now.inspiration > 0;
  if (old.copper !== now.copper)
    update["system.currency"] = afterPayment(actor.system.currency ?? {}, now.copper - old.copper);
  if (after.npc && old.hitDice !== now.hitDice) {
    update["system.attributes.hd.spent"] = Math.max(
      0,
      (actor.system.attributes.hd.spent ?? 0) + old.hitDice - now.hitDice,
    );
  }
  return Object.assign(update, editsUpdate(actor, editsBetween(before, after)));
}

export function gearUpdate(before: Gear, after: Gear, faults: Fault[]): Data {
  const update = sliceUpdates(
    "itemState",
    before.state,
    after.state,
    faults.filter(({ gear }) => gear === before.id),
  );
  if (before.equipped !== after.equipped) update["system.equipped"] = after.equipped;
  if (before.quantity !== after.quantity) update["system.quantity"] = after.quantity;
  const spentAt = after.usesInFlag ? `flags.${ID}.kitSpent` : "system.uses.spent";
  if (before.uses !== after.uses) update[spentAt] = after.maxUses - after.uses;
  return update;
}

/** The outbox steps for all that needs a write of its own: items, statuses, exhaustion and a character's Hit Dice. */
export function stepsFor(actor: Actor5e, before: Creature, after: Creature, faults: Fault[]): Step[] {
  const copies: Step[] = [];
  const steps = itemEditSteps(actor, editsBetween(before, after));
  for (const gear of after.gear) {
    const old = byId(before.gear, gear.id) ?? byId(before.gear, gear.splitFrom);
    if (!old) {
      const update = JSON.stringify({ ...newItemData(gear), ...sliceUpdates("itemState", {}, gear.state, []) });
      copies.push({ do: "createItem", id: gear.id, from: gear.madeFrom ?? "", update });
      continue;
    }
    const changes = gearUpdate(old, gear, faults);
    const update = JSON.stringify(changes);
    if (old.id !== gear.id) copies.push({ do: "copyItem", id: gear.id, of: old.id, update });
    else if (Object.keys(changes).length) steps.push({ do: "updateItem", id: gear.id, update });
  }
  for (const { id } of before.gear) if (!byId(after.gear, id)) steps.push({ do: "deleteItem", id });
  for (const id of unique([...before.statuses, ...after.statuses])) {
    const on = after.statuses.includes(id);
    if (on !== before.statuses.includes(id)) steps.push({ do: "status", id, on });
  }
  if (before.vitals.exhaustion !== after.vitals.exhaustion)
    steps.push({ do: "exhaustion", level: after.vitals.exhaustion });
  steps.push(...hitDiceSteps(before, after));
  return [...copies, ...steps];
}

/** A character's Hit Dice are stored on its classes. */
const hitDiceSteps = (before: Creature, after: Creature): Step[] =>
  fittedClassDice(after)
    .filter(({ id, value }) => value !== byId(before.classDice ?? [], id)?.value)
    .map(({ id, value, max }) => ({
      do: "updateItem",
      id,
      update: JSON.stringify({ "system.hd.spent": max - value }),
    }));
