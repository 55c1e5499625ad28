import type { Actor5e, Effect5e, Item5e } from "../host.ts";

type Changes = { key: string; value: unknown }[];

/** Foundry 14 keeps the changes in `system`. */
type Changing = Effect5e & { active: boolean; changes?: Changes; system?: { changes?: Changes } };

/** The effects in force on an actor, each with the keys that it adds to one of the actor's sets. */
export function additionsTo(actor: Actor5e, path: string): { effect: Effect5e; values: string[] }[] {
  const items = actor.items.contents as (Item5e & { transferredEffects: Changing[] })[];
  const effects = [...(actor.effects.contents as Changing[]), ...items.flatMap((item) => item.transferredEffects)];
  return effects
    .filter(({ active }) => active)
    .map((effect) => ({
      effect,
      values: (effect.system?.changes ?? effect.changes ?? [])
        .flatMap(({ key, value }) => (key === path ? (String(value).match(/(-\s*)?\w[\w-]*/g) ?? []) : []))
        .filter((value) => !value.startsWith("-")),
    }));
}
