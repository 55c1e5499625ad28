import type { Sources } from "../../rules/dice/vantage.ts";
import type { RollTag } from "../../rules/engine/modifiers.ts";
import type { Actor5e } from "../host.ts";

type Counts = Record<"advantages" | "disadvantages", { count: number; suppressed?: boolean }> & {
  override: number | null;
};

/** The fields under `system` that set the mode of a roll with this tag. Only dnd5e 6 has those under `rolls`. */
export function modeField(tag: RollTag | "init"): string {
  const [type, id] = tag.split(".");
  if (type === "attack") return id ? "" : "rolls.attack";
  if (tag === "save.death" || tag === "concentration" || tag === "init") return `attributes.${id ?? tag}.roll`;
  if (!id) return `rolls.ability.${type}`;
  return type === "skill" || type === "tool" ? `${type}s.${id}.roll` : `abilities.${id}.${type}.roll`;
}

/** The sources on the sheet and in effects. An override is the only source, and a suppressed side has none. */
export function sheetSources(actor: Actor5e, fields: string[]): Sources {
  const read = (system: object, path: string) => foundry.utils.getProperty(system, path);
  const counts = fields.flatMap((field) => (read(actor.system, `${field}.modeCounts`) as Counts | undefined) ?? []);
  const override = counts.findLast((each) => each.override !== null)?.override;
  const count = (side: "advantages" | "disadvantages", mode: number) => {
    if (override !== undefined) return Number(override === mode);
    if (counts.some((each) => each[side].suppressed)) return 0;
    const stored = fields.filter((field) => read(actor._source.system, `${field}.mode`) === mode);
    return counts.reduce((total, each) => total + each[side].count, stored.length);
  };
  return { advantage: count("advantages", 1), disadvantage: count("disadvantages", -1) };
}
