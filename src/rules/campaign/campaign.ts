import { anyRule, onIn, type Rule } from "../engine/rule.ts";
import { companions } from "./companions/companions.ts";
import { encounterTools } from "./encounter-tools/encounter-tools.ts";
import { minions } from "./minions/minions.ts";
import { renown } from "./renown/renown.ts";
import { training } from "./training/training.ts";
import { travel } from "./travel/travel.ts";

export const CAMPAIGN: Rule[] = [
  anyRule(travel),
  anyRule(encounterTools),
  anyRule(minions),
  anyRule(renown),
  anyRule(companions),
  anyRule(training),
  anyRule({
    id: "languages",
    icon: "language",
    switch: onIn("tactical"),
    page: "downtime",
    play: () => import("./languages/play.ts"),
  }),
  anyRule({
    id: "int-proficiencies",
    icon: "brain",
    switch: onIn("tactical"),
    page: "downtime",
    play: () => import("./int-proficiencies/play.ts"),
  }),
  {
    id: "dim-darkvision",
    icon: "eye-low-vision",
    switch: onIn("old-school"),
    play: () => import("./dim-darkvision/play.ts"),
  },
];
