import { anyRule, type Rule } from "../engine/rule.ts";

export const KNOWLEDGE: Rule[] = [
  anyRule({
    id: "languages",
    icon: "language",
    switch: { values: ["off", "on"], presets: { tactical: "on" } },
    page: "downtime",
    play: () => import("./languages/play.ts"),
  }),
  anyRule({
    id: "int-proficiencies",
    icon: "brain",
    switch: { values: ["off", "on"], presets: { tactical: "on" } },
    page: "downtime",
    play: () => import("./int-proficiencies/play.ts"),
  }),
  {
    id: "dim-darkvision",
    icon: "eye-low-vision",
    switch: { values: ["off", "on"], presets: { "old-school": "on" } },
    play: () => import("./dim-darkvision/play.ts"),
  },
];
