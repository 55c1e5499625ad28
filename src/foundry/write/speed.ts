/**
 * Turns speed penalties into effect changes. dnd5e applies effects to a base speed, and its own bonus, exhaustion and
 * halving after them, so it has no key that halves or caps the whole speed. Each penalty is therefore worked out from
 * the speed that the creature would have without our effects, and written as a subtraction.
 */

import {
  bySpeedOrder,
  slowed,
  SPEEDS,
  type ModifierGroup,
  type Speed,
  type SpeedModifier,
} from "../../rules/engine/modifiers.ts";
import { speedsOf } from "../compat/dnd5e.ts";
import type { EffectChange } from "../compat/foundry.ts";
import { recordAt, type Actor5e, type Data } from "../host/documents.ts";
import { perFoot } from "../read/distance.ts";
import { flagsOf } from "../read/flags.ts";

const MOVEMENT = "system.attributes.movement";
/** Our subtractions come after every other change, and are told from an injury's own changes by this. */
const PRIORITY = 60;

interface Unhindered {
  /** The speeds that the creature has. */
  speeds: [type: Speed, speed: number][];
  /** What dnd5e multiplies a change by. */
  factor: number;
}

function measure(actor: Actor5e): Unhindered {
  const [speeds, { multiplier = 1 }] = [speedsOf(actor), actor.system.attributes.movement];
  return {
    speeds: SPEEDS.flatMap((type) => (speeds[type] ? [[type, speeds[type]] satisfies [Speed, number]] : [])),
    factor: multiplier * (actor.hasConditionEffect("halfMovement") ? 0.5 : 1),
  };
}

/** Preparing a copy of an actor is slow, so the result is kept until anything that could bear on it changes. */
const measured = new WeakMap<Actor5e, { key: string; result: Unhindered }>();

/** The actor's speeds without our penalties. The statuses that our effects give, such as prone, still count. */
export function unhindered(actor: Actor5e): Unhindered {
  const effects = actor.effects.contents;
  if (!effects.some((effect) => flagsOf(effect).rule)) return measure(actor);
  const inForce = [...effects, ...actor.items.contents.flatMap((item) => item.transferredEffects)];
  const key = JSON.stringify([
    actor.system.attributes.movement,
    foundry.utils.getProperty(actor._source, MOVEMENT),
    inForce.map(({ id, active }) => active && id),
  ]);
  const known = measured.get(actor);
  if (known?.key === key) return known.result;
  const stripped = effects.map((effect) =>
    flagsOf(effect).rule ? withoutPenalties(effect.toObject()) : effect.toObject(),
  );
  const result = measure(actor.clone({ effects: stripped }, { keepId: true }));
  measured.set(actor, { key, result });
  return result;
}

/**
 * The changes for one penalty's losses. As much as can be is taken off dnd5e's shared bonus, which may hold most of the
 * speed, and the speeds that the penalty spares are given that back. This leaves the walking speed's own number alone,
 * which other speeds may be defined by. A penalty that spares walking leaves the bonus alone for the same reason.
 */
function subtractions(losses: [type: Speed, loss: number][], { only = [...SPEEDS] }: SpeedModifier): EffectChange[] {
  const touched = losses.filter(([type]) => only.includes(type));
  const shared = touched.length && only.includes("walk") ? Math.min(...touched.map(([, loss]) => loss)) : 0;
  const parts = [["bonus", shared] as const, ...losses.map(([type, loss]) => [type, loss - shared] as const)];
  return parts.flatMap(([key, loss]) => {
    const value = Number(loss.toFixed(2));
    return value ? { key: `${MOVEMENT}.${key}`, type: "add", value: String(-value), priority: PRIORITY } : [];
  });
}

/** The changes that carry each group's speed penalties: halving first, then subtraction, and a cap last. */
export function speedChanges(actor: Actor5e, groups: ModifierGroup[]): Map<ModifierGroup, EffectChange[]> {
  const penalties = groups
    .flatMap((group) => group.modifiers.flatMap((each) => (each.kind === "speed" ? { group, each } : [])))
    .sort((a, b) => bySpeedOrder(a.each, b.each));
  const changes = new Map<ModifierGroup, EffectChange[]>(penalties.map(({ group }) => [group, []]));
  if (!penalties.length) return changes;
  const { speeds: whole, factor } = unhindered(actor);
  const [speeds, scale] = [new Map(whole), perFoot(actor.system.attributes.movement.units)];
  const lose = (modifier: SpeedModifier, type: Speed, speed: number): [Speed, number] => {
    const left = slowed(speed / scale, modifier, type) * scale;
    speeds.set(type, left);
    return [type, (speed - left) / factor];
  };
  for (const { group, each } of speeds.size ? penalties : []) {
    changes.get(group)?.push(
      ...subtractions(
        [...speeds].map(([type, speed]) => lose(each, type, speed)),
        each,
      ),
    );
  }
  return changes;
}

/** An effect's data without our subtractions from speed. Foundry 14 keeps its changes in `system`. */
function withoutPenalties(data: Data): Data {
  for (const holder of [data, recordAt(data, "system")]) {
    if (Array.isArray(holder.changes)) {
      holder.changes = holder.changes.filter(({ key, priority }) => !key.startsWith(MOVEMENT) || priority !== PRIORITY);
    }
  }
  return data;
}
