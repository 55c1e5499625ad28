import { anyRule, onIn, type Rule } from "../engine/rule.ts";

const playOf = (name: keyof typeof import("./play.ts")) => async () => ({ play: (await import("./play.ts"))[name] });

/** Those without `play` change only dnd5e's own rolls, which their wire files do. */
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
];
