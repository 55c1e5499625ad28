/** Counts the sources of advantage and disadvantage that dnd5e keeps on an actor. */

import type { Sources } from "../../rules/dice/vantage.ts";
import { sum, unique } from "../../rules/engine/lists.ts";
import type { RollTag } from "../../rules/engine/modifiers.ts";
import type { Attack } from "../../rules/engine/occasion.ts";
import type { Actor5e, Item5e } from "../host/documents.ts";

type Counts = Record<"advantages" | "disadvantages", { count: number; suppressed?: boolean }> & {
  override: number | null;
};

/** One d20 test, as far as its roll mode depends on it. */
export interface D20Test {
  tags: (RollTag | "init")[];
  attack?: Attack | undefined;
  /** The roll's own data, against which dnd5e 6 tests the conditions of an effect. */
  data?: object | undefined;
}

function fieldsOf(tag: RollTag | "init"): string[] {
  const [type, id] = tag.split(".");
  if (type === "attack") return ["rolls.attack"];
  if (tag === "save.death" || tag === "concentration" || tag === "init") return [`attributes.${id ?? tag}.roll`];
  if (!id) return [`rolls.ability.${type}`];
  const isProficiency = type === "skill" || type === "tool";
  return isProficiency ? [`rolls.ability.${type}`, `${type}s.${id}.roll`] : [`abilities.${id}.${type}.roll`];
}

/** The fields under `system` that set a test's mode. Only dnd5e 6 has those under `rolls`, and those of attacks. */
export function modeFields({ tags, attack }: D20Test): string[] {
  const fields = unique(tags.flatMap(fieldsOf));
  if (!attack) return fields;
  const kind = `${attack.melee ? "m" : "r"}${attack.weapon ? "w" : "s"}ak`;
  return [`abilities.${attack.ability}.attack.roll`, ...fields, `rolls.attack.${kind}`];
}

/** The class of dnd5e 6's `actor.appliedRules`, which holds the changes of effects that name a kind of roll. */
interface AppliedRules {
  collect(rule: string, actor: Actor5e, item?: Item5e): { filterWith(data: object): { toAdvantageCounts(): Counts } };
}

function ruleCounts(actor: Actor5e, { tags, attack, data = {} }: D20Test): Counts[] {
  const rules = (actor as { appliedRules?: object }).appliedRules?.constructor as AppliedRules | undefined;
  const kind = attack ? "attack" : tags.includes("save") ? "save" : "check";
  const found = rules?.collect(`${kind}:advantage`, actor, attack && actor.items.get(attack.gear));
  return found ? [found.filterWith(data).toAdvantageCounts()] : [];
}

/**
 * Counts the sources on the sheet and in effects. An override counts as the only source, and a suppressed side has
 * none.
 */
export function sheetSources(actor: Actor5e, test: D20Test): Sources {
  const read = (system: object, path: string) => foundry.utils.getProperty(system, path);
  const fields = modeFields(test);
  const counts = [
    ...ruleCounts(actor, test),
    ...fields.flatMap((field) => (read(actor.system, `${field}.modeCounts`) as Counts | undefined) ?? []),
  ];
  const override = counts.findLast((each) => each.override !== null)?.override;
  const count = (side: "advantages" | "disadvantages", mode: number) => {
    if (override !== undefined) return Number(override === mode);
    if (counts.some((each) => each[side].suppressed)) return 0;
    const stored = fields.filter((field) => read(actor._source.system, `${field}.mode`) === mode);
    return Math.max(0, stored.length + sum(counts, (each) => each[side].count));
  };
  return { advantage: count("advantages", 1), disadvantage: count("disadvantages", -1) };
}
