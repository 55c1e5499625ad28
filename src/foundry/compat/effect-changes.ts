import type { Actor5e, Effect5e } from "../host.ts";

type Changes = { key: string; value: unknown }[];

/** The effects in force that add to one of an actor's sets, with what each adds. Foundry 14 keeps changes in `system`. */
export function additionsTo(actor: Actor5e, path: string): { effect: Effect5e; values: string[] }[] {
  type Applied = Effect5e & { changes?: Changes; system?: { changes?: Changes } };
  return (actor as Actor5e & { appliedEffects: Applied[] }).appliedEffects.map((effect) => ({
    effect,
    values: (effect.system?.changes ?? effect.changes ?? [])
      .flatMap(({ key, value }) => (key === path ? (String(value).match(/-?\s*[\w-]+/g) ?? []) : []))
      .map((value) => value.trim())
      .filter((value) => !value.startsWith("-")),
  }));
}
