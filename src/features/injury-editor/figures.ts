/**
 * Works out the numbers that a sheet would show after a decision. The decision's update and effects are put on a copy
 * of the actor, and dnd5e prepares that copy, so even a change that the GM typed gives its true result.
 */

import { armorClassKey, speedsOf } from "../../foundry/compat/dnd5e.ts";
import type { Actor5e, Data } from "../../foundry/host/documents.ts";
import { planEffects } from "../../foundry/write/effects.ts";
import { actorUpdate } from "../../foundry/write/updates.ts";
import type { Creature } from "../../rules/engine/creature.ts";
import { isRecord } from "../../rules/engine/lists.ts";
import { t, type Words } from "../../rules/engine/text.ts";

const SPEEDS = ["walk", "fly", "swim", "climb", "burrow"] as const;

export interface Figure {
  label: Words;
  from: string;
  to: string;
}

const copyOf = (actor: Actor5e, changes: Data) => actor.clone(changes, { keepId: true });

function withPlannedEffects(actor: Actor5e): Actor5e {
  const { stale, wrong, missing, settled } = planEffects(actor);
  if (settled) return actor;
  const kept = actor.effects.contents.filter(
    (each) => !stale.includes(each) && !wrong.some(({ _id }) => _id === each.id),
  );
  const written = [...wrong, ...missing].map(({ _id, data }) => ({ _id, ...data() }));
  return copyOf(actor, { effects: [...kept.map((each) => each.toObject()), ...written] });
}

/** The effects are planned twice, as they are when they are written, since a new status can change the speed. */
export function foreseenActor(actor: Actor5e, before: Creature, after: Creature): Actor5e {
  const gained = after.statuses.filter((id) => !before.statuses.includes(id));
  const effects = [
    ...actor.effects.contents.map((each) => each.toObject()),
    ...gained.map((id) => ({ _id: foundry.utils.randomID(), name: id, statuses: [id] })),
  ];
  const update = foundry.utils.expandObject(actorUpdate(actor, before, after, []));
  return withPlannedEffects(withPlannedEffects(copyOf(actor, { ...update, effects })));
}

function shown(value: unknown): string {
  if (value instanceof Set || Array.isArray(value)) return [...value].join(", ") || "—";
  if (isRecord(value)) return "{…}";
  return ["number", "boolean"].includes(typeof value) || (typeof value === "string" && value) ? String(value) : "—";
}

/** The value that an active effect's key names, as text. It is undefined if the actor has no such attribute. */
export function valueAt(actor: Actor5e, key: string): string | undefined {
  const value: unknown = foundry.utils.getProperty(actor, key);
  // A field that has never been set has no value, and is known only to the schema.
  const { schema } = actor.system as { schema?: { getField?(path: string): unknown } };
  const isDeclared = key.startsWith("system.") && schema?.getField?.(key.slice("system.".length));
  return value !== undefined || isDeclared ? shown(value) : undefined;
}

function numbersOf(actor: Actor5e): [Words, unknown][] {
  const { attributes, skills } = actor.system;
  const units = attributes.movement.units ?? "";
  return [
    ...SPEEDS.map((type): [Words, unknown] => [
      t(`editor.speed.${type}`),
      `${speedsOf(actor)[type] ?? 0} ${units}`.trim(),
    ]),
    [t("editor.figure.ac"), attributes.ac.value],
    [t("editor.figure.perception"), skills.prc?.passive],
  ];
}

/** The sheet's main numbers, and the attributes with these keys, where they differ between two states of an actor. */
export function figuresBetween(before: Actor5e, after: Actor5e, keys: string[]): Figure[] {
  const later = numbersOf(after);
  return [
    ...numbersOf(before).map(([label, from], i) => ({ label, from: shown(from), to: shown(later[i]?.[1]) })),
    ...keys.map((key) => ({ label: key, from: valueAt(before, key) ?? "—", to: valueAt(after, key) ?? "—" })),
  ].filter(({ from, to }) => from !== to);
}

/** The keys of the attributes that the actor stores, to suggest for a change. */
export const attributeKeys = (actor: Actor5e): string[] => [
  armorClassKey(actor),
  ...keysIn(actor._source.system, "system").filter((key) => !key.includes("biography")),
];

const keysIn = (value: unknown, path: string): string[] =>
  isRecord(value) && !Array.isArray(value)
    ? Object.entries(value).flatMap(([name, inner]) => keysIn(inner, `${path}.${name}`))
    : [path];
