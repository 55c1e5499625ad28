import { flag, number, type Fields } from "../engine/fields.ts";
import { anyRule, onIn, type Preset, type Rule, type ShapeOf } from "../engine/rule.ts";
import type { CombatActions } from "./combat-actions/play.ts";
import type { Fray } from "./marks/state.ts";

/** What the tactics rules share: timed marks, contests, and word of attacks and moves. */
export const fray: Rule<Fray> = {
  id: "fray",
  icon: "hourglass-half",
  page: "tactics",
  dormant: true,
  play: () => import("./marks/play.ts"),
};

const tactic = (id: string, preset: Preset) => ({ id, switch: onIn(preset), page: "tactics", uses: fray.id }) as const;

const system = () => ({ statusesCount: true });

const objectOptions = {
  sunderWeaponAc: number(19, 1, 30),
  sunderArmorAc: number(19, 1, 30),
  sunderShieldAc: number(15, 1, 30),
  sunderHits: number(3, 1, 20),
};
export type ObjectOptions = typeof objectOptions;

const opportunityOptions = { provokeByLeaving: flag(true) };
export type Opportunity = ShapeOf<{ options: typeof opportunityOptions; prompts: string }>;

const tableOptions = {
  seatingOrder: { type: "list", default: [] as string[] },
  turnSeconds: number(0, 0, 3600),
} as const satisfies Fields;

export const TACTICS: Rule[] = [
  anyRule(fray),
  {
    ...tactic("called-shots", "tactical"),
    icon: "bullseye",
    system,
    controls: () => import("./called-shots/controls.ts"),
  },
  {
    ...tactic("critical-effects", "tactical"),
    icon: "burst",
    system: () => ({ statusesCount: true, ailments: ["owConfused"] }),
    controls: () => import("./critical-effects/controls.ts"),
  },
  {
    ...tactic("martial-attacks", "tactical"),
    icon: "hand-fist",
    system,
    controls: () => import("./martial-attacks/controls.ts"),
  },
  anyRule<CombatActions>({
    ...tactic("combat-actions", "tactical"),
    icon: "chess-knight",
    options: objectOptions,
    ours: Object.keys(objectOptions),
    play: () => import("./combat-actions/play.ts"),
  }),
  {
    ...tactic("combat-options", "grit"),
    icon: "hands-bound",
    system: () => ({ statusesCount: true, ailments: ["owPinned"] }),
    controls: () => import("./combat-options/controls.ts"),
  },
  anyRule<Opportunity>({
    ...tactic("opportunity", "tactical"),
    icon: "bolt-lightning",
    options: opportunityOptions,
    controls: () => import("./opportunity/controls.ts"),
  }),
  {
    ...tactic("facing", "tactical"),
    icon: "compass",
    options: { turnWithMove: flag(true) },
    play: () => import("./facing/play.ts"),
  },
  { ...tactic("hordes", "old-school"), icon: "people-group", controls: () => import("./hordes/controls.ts") },
  {
    id: "table-order",
    icon: "chair",
    switch: onIn("old-school"),
    options: tableOptions,
    window: { name: "seating", place: "combatTracker" },
  },
];
