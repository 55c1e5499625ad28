import { number, type Fields } from "../engine/fields.ts";
import { anyRule, type Preset, type Rule } from "../engine/rule.ts";

const onIn = (preset: Preset) => ({ values: ["off", "on"], presets: { [preset]: "on" } }) as const;

const playOf = (name: keyof typeof import("./play.ts")) => async () => ({ play: (await import("./play.ts"))[name] });

export const tableOptions = {
  seatingOrder: { type: "list", default: [] as string[] },
  turnSeconds: number(0, 0, 3600),
} as const satisfies Fields;

/** Those without `play` change only dnd5e's own rolls and turn order, which their wire files do. */
export const DICE: Rule[] = [
  { id: "stacked-advantage", icon: "layer-group", switch: onIn("tactical"), play: playOf("stackedAdvantage") },
  { id: "mid-vantage", icon: "scale-balanced", switch: onIn("tactical"), play: playOf("midVantage") },
  { id: "stacked-resistance", icon: "shield-halved", switch: onIn("tactical") },
  { id: "heavy-blows", icon: "gavel", switch: onIn("tactical") },
  { id: "dual-wield", icon: "hands", switch: onIn("tactical"), facts: { freeOffhand: () => true } },
  { id: "natural-extremes", icon: "dice-d20", switch: onIn("old-school"), play: playOf("naturalExtremes") },
  anyRule({
    id: "hero-points",
    icon: "star",
    switch: onIn("tactical"),
    page: "tactics",
    revises: true,
    play: () => import("./hero-points/play.ts"),
  }),
  {
    id: "table-order",
    icon: "chair",
    switch: onIn("old-school"),
    options: tableOptions,
    window: { name: "seating", place: "combatTracker" },
  },
];
