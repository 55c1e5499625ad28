import type { Ability } from "./creature.ts";
import type { Text, Words } from "./text.ts";

/** A roll carries every tag that describes it: a Perception check is `check.wis` and `skill.prc`. */
export type RollTag =
  | "attack"
  | "attack.ranged"
  | "attack.twoHanded"
  | "damage"
  | "concentration"
  | "cast.verbal"
  | `check.${Ability}`
  | `save.${Ability}`
  | `skill.${string}`;

/** What a state of affairs does to a creature. With `gear`, it touches only rolls made with that item. */
export type Modifier =
  | { kind: "bonus"; on: RollTag; value: number; gear?: string }
  | { kind: "disadvantage"; on: RollTag; gear?: string }
  /** `chance` is a percentage; at 100 the attempt is refused before it costs anything. */
  | { kind: "failure"; on: RollTag; chance: number; gear?: string }
  | { kind: "modifierOnly"; on: "damage"; gear: string }
  | { kind: "speed"; op: "add" | "multiply" | "limit"; value: number }
  | { kind: "ac"; value: number }
  | { kind: "maxHpLoss"; value: number }
  | { kind: "resistance"; type: string }
  | { kind: "status"; id: string }
  | { kind: "exhaustionFloor"; value: number };

/** Modifiers with one cause. Its id fixes the id of the active effect that carries them. */
export interface Condition {
  id: string;
  name: Text;
  icon: string;
  modifiers: Modifier[];
  /** What brought it about, where its name does not say. */
  causes?: Words[];
}

export type RollModifier = Extract<Modifier, { on: RollTag }>;

/** The modifiers that touch a roll, each with its condition. */
export function modifiersFor(conditions: Condition[], tags: RollTag[], gear?: string) {
  return conditions.flatMap((condition) =>
    condition.modifiers
      .filter((modifier): modifier is RollModifier => "on" in modifier && tags.includes(modifier.on))
      .filter((modifier) => !modifier.gear || modifier.gear === gear)
      .map((modifier) => ({ modifier, condition })),
  );
}

export function totalOf(conditions: Condition[], kind: "ac" | "maxHpLoss" | "exhaustionFloor"): number {
  let total = 0;
  for (const { modifiers } of conditions) for (const each of modifiers) if (each.kind === kind) total += each.value;
  return total;
}
