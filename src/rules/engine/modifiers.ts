/** The penalties and bonuses that rules put on creatures and rolls. */

import type { Ability } from "./creature.ts";
import type { Act } from "./events.ts";
import type { Text, Words } from "./text.ts";

/** A roll carries every tag that describes it: a Perception check is `check`, `check.wis` and `skill.prc`. */
export type RollTag =
  | "attack"
  | "attack.ranged"
  | "attack.oneHanded"
  | "attack.twoHanded"
  | "attack.offhand"
  | "attack.gesture"
  | "attack.claw"
  | "attack.tail"
  | "attack.wing"
  | "damage"
  | "concentration"
  | "hitDie"
  | "rally"
  | "cast.verbal"
  | "cast.somatic"
  | "cast.concentration"
  | "check"
  | "save"
  | "save.death"
  | `act.${Act}`
  | `check.${Ability}`
  | `save.${Ability}`
  | `skill.${string}`
  | `tool.${string}`;

export const SPEEDS = ["walk", "fly", "swim", "climb", "burrow"] as const;
export type Speed = (typeof SPEEDS)[number];

/** One penalty or bonus on a creature. With `gear`, it affects only rolls made with that item. */
export type Modifier =
  | { kind: "bonus"; on: RollTag; value: number; gear?: string }
  | { kind: "advantage" | "disadvantage"; on: RollTag; gear?: string }
  | { kind: "noAdvantage" | "noProficiency" | "noAbility"; on: RollTag; gear?: undefined }
  /** Others have advantage on these rolls against the creature and its effects. */
  | { kind: "exposes"; on: RollTag; gear?: undefined }
  /** `chance` is a percentage; at 100 the attempt is refused before it costs anything. */
  | { kind: "failure"; on: RollTag; chance: number; gear?: string }
  | { kind: "modifierOnly"; on: "damage"; gear: string }
  /** A `critical` doubles the dice, and is no critical hit for any other rule. */
  | { kind: "half" | "critical" | "pastTempHp"; on: "damage"; gear?: undefined }
  /** With `only`, it touches just those speeds. */
  | { kind: "speed"; op: "add" | "multiply" | "limit"; value: number; only?: Speed[] }
  | { kind: "ac"; value: number }
  | { kind: "casterLevel"; value: number }
  | { kind: "score"; ability: Ability; value: number }
  /** The creature may take only one of these acts in a turn. */
  | { kind: "oneOf"; acts: Act[] }
  /** Taking one of these acts sets off an `act` event. `text` tells the user what that costs. */
  | { kind: "price"; acts: Act[]; text: Text }
  /** Describes something that the rule does by other means, or leaves to the table. */
  | { kind: "other"; text: Text }
  /** With `sparesCurrent`, hit points above the new maximum stay until they are lost or the creature rests. */
  | { kind: "maxHpLoss"; value: number; sparesCurrent?: boolean }
  | { kind: "resistance"; type: string }
  | { kind: "status"; id: string }
  | { kind: "exhaustionFloor"; value: number };

/** One change of an active effect, as a GM wrote it. Without a `priority` it takes Foundry's own for its mode. */
export interface Change {
  key: string;
  mode: "add" | "subtract" | "multiply" | "override" | "upgrade" | "downgrade" | "custom";
  value: string;
  priority?: number | undefined;
}

/** Modifiers with one cause. Its id fixes the id of the active effect that carries them. */
export interface ModifierGroup {
  id: string;
  name: Text;
  icon: string;
  modifiers: Modifier[];
  /** What its active effect changes besides. The rules do not know what these mean. */
  changes?: Change[];
  /** What brought these modifiers about, where their name does not say. */
  causes?: Words[];
  /** What the reminder of a turn calls it. Groups with the same heading share one line there. */
  heading?: Text;
  /** For a group on one attack roll, whether its damage modifiers go with that attack to its damage roll. */
  carries?: boolean;
}

export type RollModifier = Extract<Modifier, { on: RollTag }>;

export const bonus = (value: number, ...tags: RollTag[]): Modifier[] =>
  value ? tags.map((on) => ({ kind: "bonus", on, value })) : [];

export const onEach = (
  kind: "advantage" | "disadvantage" | "exposes" | `no${"Advantage" | "Proficiency" | "Ability"}`,
  ...tags: RollTag[]
) => tags.map((on) => ({ kind, on }) as Modifier);

export const advantage = (...tags: RollTag[]): Modifier[] => onEach("advantage", ...tags);

export const disadvantage = (...tags: RollTag[]): Modifier[] => onEach("disadvantage", ...tags);

export const forbid = (...tags: RollTag[]): Modifier[] => tags.map((on) => ({ kind: "failure", on, chance: 100 }));

export const status = (id: string): Modifier => ({ kind: "status", id });

export const HALF_SPEED: Modifier = { kind: "speed", op: "multiply", value: 0.5 };

/** Halving and subtraction leave this many feet, so that neither is ever worse than a cap at that speed. */
const LEAST_SPEED = 5;

export type SpeedModifier = Extract<Modifier, { kind: "speed" }>;

/** Applies one penalty to a speed in feet. */
export function slowed(speed: number, { op, value, only }: SpeedModifier, kind: Speed = "walk"): number {
  if (only && !only.includes(kind)) return speed;
  if (op === "limit") return Math.min(speed, value);
  return Math.max(Math.min(speed, LEAST_SPEED), op === "multiply" ? speed * value : speed + value);
}

/** The order in which penalties to speed apply: halving first, then subtraction, and a cap last. */
export const bySpeedOrder = (a: SpeedModifier, b: SpeedModifier): number =>
  SPEED_ORDER.indexOf(a.op) - SPEED_ORDER.indexOf(b.op);

const SPEED_ORDER = ["multiply", "add", "limit"];

/** What is left of a speed in feet under all these modifiers. */
export const speedWith = (speed: number, modifiers: Modifier[], kind: Speed = "walk"): number =>
  modifiers
    .filter((modifier) => modifier.kind === "speed")
    .sort(bySpeedOrder)
    .reduce((left, modifier) => slowed(left, modifier, kind), speed);

export const D20_TESTS = ["attack", "check", "save"] as const;

/** Finds the modifiers that affect a roll with these tags, each with its group. */
export function modifiersFor(conditions: ModifierGroup[], tags: RollTag[], gear?: string) {
  return conditions.flatMap((modifierGroup) =>
    modifierGroup.modifiers
      .filter((modifier): modifier is RollModifier => "on" in modifier && tags.includes(modifier.on))
      .filter((modifier) => !modifier.gear || modifier.gear === gear)
      .map((modifier) => ({ modifier, modifierGroup })),
  );
}

export function totalOf(
  conditions: ModifierGroup[],
  kind: "ac" | "casterLevel" | "maxHpLoss" | "exhaustionFloor",
): number {
  let total = 0;
  for (const { modifiers } of conditions) for (const each of modifiers) if (each.kind === kind) total += each.value;
  return total;
}
