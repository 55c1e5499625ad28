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
import { changesData, type EffectChange } from "../compat/foundry.ts";
import { recordAt, type Actor5e, type Data } from "../host/documents.ts";
import { perFoot } from "../read/distance.ts";
import { flagsOf } from "../read/flags.ts";

const MOVEMENT = "system.attributes.movement";
/** Our subtractions come after every other change, and are told from an injury's own changes by this. */
const PRIORITY = 60;
/** The feet by which a copy's walking speed is raised, to see which other speeds follow it. */
const PROBE = 10;

interface Unhindered {
  /** The speeds that the creature has. */
  speeds: [type: Speed, speed: number][];
  /** What dnd5e multiplies a change by. */
  factor: number;
  /** Whether it has a bonus that dnd5e adds to every speed. */
  hasBonus: boolean;
  /** The result of `tiesToWalking`, once that has been needed. */
  ties?: Map<Speed, number>;
}

function measure(actor: Actor5e): Unhindered {
  const [speeds, { multiplier = 1, bonus }] = [speedsOf(actor), actor.system.attributes.movement];
  return {
    speeds: SPEEDS.flatMap((type) => (speeds[type] ? [[type, speeds[type]] satisfies [Speed, number]] : [])),
    factor: multiplier * (actor.hasConditionEffect("halfMovement") ? 0.5 : 1),
    hasBonus: !!bonus && Number(bonus) !== 0,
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
  const result = measureCopy(actor);
  measured.set(actor, { key, result });
  return result;
}

/** Measures a copy of the actor that lacks our penalties, and has some more effects. */
function measureCopy(actor: Actor5e, ...more: Data[]): Unhindered {
  const stripped = actor.effects.contents.map((effect) =>
    flagsOf(effect).rule ? withoutPenalties(effect.toObject()) : effect.toObject(),
  );
  return measure(actor.clone({ effects: [...stripped, ...more] }, { keepId: true }));
}

const addTo = (key: string, value: number): EffectChange => ({
  key: `${MOVEMENT}.${key}`,
  type: "add",
  value: String(value),
  priority: PRIORITY,
});

/**
 * How many feet each other speed gains with a foot of walking speed, as one that is defined by it does. That is found by
 * raising the walking speed of a copy.
 */
function tiesToWalking(actor: Actor5e): Map<Speed, number> {
  const whole = unhindered(actor);
  if (whole.ties) return whole.ties;
  const probe = { _id: foundry.utils.randomID(), name: "-", ...changesData([addTo("walk", PROBE)]) };
  const raised = new Map(measureCopy(actor, probe).speeds);
  const others = whole.speeds.filter(([type]) => type !== "walk");
  const tie = (type: Speed, speed: number) => ((raised.get(type) ?? speed) - speed) / whole.factor / PROBE;
  return (whole.ties = new Map(others.map(([type, speed]) => [type, tie(type, speed)])));
}

/**
 * The changes for one penalty's losses. dnd5e adds its shared bonus only to a speed whose own number is above 0, and
 * that bonus may hold most of the speed. So as much as can be is taken off the bonus, and the speeds that the penalty
 * spares are given that back. A penalty that spares walking leaves the bonus alone where there is none.
 */
function subtractions(
  actor: Actor5e,
  losses: [type: Speed, loss: number][],
  { only = [...SPEEDS] }: SpeedModifier,
): EffectChange[] {
  const touched = losses.filter(([type]) => only.includes(type));
  const usesBonus = touched.length > 0 && (only.includes("walk") || unhindered(actor).hasBonus);
  const shared = usesBonus ? Math.min(...touched.map(([, loss]) => loss)) : 0;
  const offWalking = (new Map(losses).get("walk") ?? shared) - shared;
  const ties = offWalking ? tiesToWalking(actor) : undefined;
  const own = losses.map(([type, loss]) => [type, loss - shared - offWalking * (ties?.get(type) ?? 0)] as const);
  return [["bonus", shared] as const, ...own].flatMap(([key, loss]) => {
    const value = Number(loss.toFixed(2));
    return value ? addTo(key, -value) : [];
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
        actor,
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
