/** Saves an injury as a row of one of the GM's own tables. It is a creature's action, so that it has a card and an Undo. */

import { choice, flag, freeText, number } from "../../engine/fields.ts";
import { withInputs, type BuiltAction } from "../../engine/rule.ts";
import { t } from "../../engine/text.ts";
import { SEVERITIES, type Effects } from "./effects.ts";
import { wordingFields } from "./edit-fields.ts";
import type { Injuries } from "./state.ts";
import { MAIN_TABLES, resultOf, severityOf, standing, tableOption, worstOption, type InjuryTable } from "./table.ts";

export const ROLL_TABLE = "RollTable.";

/** The results of the built-in tables, on which a result says how severe an injury is. */
const RESULTS = Array.from({ length: 20 }, (_, i) => i + 1);

/**
 * The results that a new row should have. It shares those of a row that is as severe, and is then drawn at random with
 * that row. Failing that, it takes its severity's results on a d20 if they are free, or else shares the nearest row's.
 */
export function rangeFor(table: InjuryTable | undefined, { severity = "moderate" }: Effects): [number, number] {
  const weight = SEVERITIES.indexOf(severity);
  const band = RESULTS.filter((result) => severityOf(result) === weight);
  const [min, max] = [Math.min(...band), Math.max(...band)];
  if (!table) return [min, max];
  const ranked = table.rows.map((row) => {
    const own = row.effects.severity;
    const other = own ? SEVERITIES.indexOf(own) : severityOf(standing(table, resultOf(table, row)));
    return { row, distance: Math.abs(other - weight) };
  });
  const [nearest] = ranked.toSorted((a, b) => a.distance - b.distance);
  const isFree = table.scale?.worst !== "high" && table.rows.every((row) => row.max < min || row.min > max);
  return !nearest || (nearest.distance > 0 && isFree) ? [min, max] : [nearest.row.min, nearest.row.max];
}

const label = (name: string) => ({ label: t(`editor.field.${name}`) });

/** Its target is the UUID of a roll table in the world, so no row of the tab has a button for it. */
export const saveInjuryRow: BuiltAction<Injuries> = withInputs({
  icon: "floppy-disk",
  access: "gm",
  targeted: true,
  offered: (_, target) => !!target?.startsWith(ROLL_TABLE),
  inputs: () => ({
    ...wordingFields(),
    min: { ...number(1, -999, 9999), ...label("results") },
    max: { ...number(20, -999, 9999), ...label("results") },
    tableName: { ...freeText(), ...label("tableName") },
    isNew: { ...flag(false), ...label("table") },
    copies: { ...flag(false), ...label("copies") },
    useFor: { ...choice("none", ...MAIN_TABLES), ...label("useFor") },
  }),
  run(ctx, { target: uuid = "", inputs }) {
    const { name, description, keywords, min, max, tableName, isNew, copies, useFor } = inputs;
    const creates = isNew ? { name: tableName, copyOf: copies && useFor !== "none" ? useFor : "" } : null;
    const at = { table: uuid.slice(ROLL_TABLE.length), row: ctx.id(), creates };
    const row = { name, paragraphs: [description, keywords], range: [min, max] };
    ctx.sideEffect({ type: "addRow", ...at, ...row }, { type: "removeRow", ...at });
    ctx.note(t("editor.saved", { name, table: tableName }), {
      detail: t("card.plain", { text: keywords }),
      gmOnly: true,
    });

    const options: Record<string, unknown> = ctx.options;
    const chosen = (id: (typeof MAIN_TABLES)[number]) => ({
      uuid: String(options[tableOption(id)]),
      worst: String(options[worstOption(id)]),
    });
    if (useFor === "none" || chosen(useFor).uuid === uuid) return;
    // What the GM has said of a table's worst end goes with that table.
    const to = MAIN_TABLES.map(chosen).find((each) => each.uuid === uuid) ?? { uuid, worst: isNew ? "low" : "unsaid" };
    const use = { type: "useTable", replaces: useFor } as const;
    ctx.sideEffect({ ...use, from: chosen(useFor), to }, { ...use, from: to, to: chosen(useFor) });
    ctx.note(t("editor.inUse", { table: tableName, type: t(`table.${useFor}`) }), { gmOnly: true });
  },
});
