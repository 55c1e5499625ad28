/** The glossary's terms for wounds, bleeding and injuries. */

import { t } from "../engine/text.ts";
import { FUNCTIONS, gradeName, GRADES } from "../wounds/body/grades.ts";
import { SEVERITIES } from "../wounds/injuries/table.ts";
import { named, type Term } from "./term.ts";

const wounds: Term[] = [
  {
    id: "woundThreshold",
    rule: "wounds",
    name: t("number.woundThreshold"),
    keys: ["wounds.reached", "wounds.twice", "tally.total"],
  },
  named("wounds", "woundSave", "wounds.ask"),
  {
    id: "openWound",
    rule: "wounds",
    name: t("wounds.title"),
    keys: ["wounds.opened", "wounds.openedMany", "wounds.openedPublic", "wounds.summary", "wounds.rested"],
    passages: ({ values }) => ["openWound", values.medicine !== "off" && "firstAidCloses"],
  },
  {
    id: "grit",
    rule: "wounds",
    name: t("number.grit"),
    keys: ["wounds.opened", "wounds.openedMany", "wounds.summary", "wounds.pastGrit", "wounds.cost"],
    passages: ({ values, options }) => [
      "grit",
      options.beyondGrit === "injury" && values.injuries !== "off" ? "pastGritInjury" : "pastGritMaxHp",
    ],
  },
  named("wounds", "offTurn", "tally.offTurn"),
  {
    id: "bleeding",
    rule: "bleeding",
    name: t("rule.bleeding.name"),
    keys: [
      "status.bleeding",
      "keywords.bleeding",
      "bleeding.perTurn",
      "bleeding.firstLevel",
      "bleeding.levelsPerTurn",
      "bleeding.lost",
      "bleeding.still",
      "reminder.bleeding",
    ],
    passages: ({ values }) => (values.bleeding === "levels" ? ["bleedingLevels"] : ["bleeding", "stopBleeding"]),
  },
  {
    id: "stopBleeding",
    rule: "bleeding",
    name: t("action.stopBleeding.name"),
    passages: ({ values }) => [values.bleeding === "wounds" && "stopBleeding"],
  },
];

const injuries: Term[] = [
  { id: "injuryThreshold", rule: "injuries", name: t("number.injuryThreshold"), keys: ["cause.threshold"] },
  {
    id: "injuryModifier",
    rule: "injuries",
    name: t("number.injuryModifier"),
    keys: ["injuries.penalty", "injuries.ask", "injuries.rolled", "injuries.breath"],
  },
  named("injuries", "inspiration", "inspiration.points", "inspiration.pool", "inspiration.own", "inspiration.spent"),
  named("injuries", "wounding", "injuries.wounding", "cause.wounding"),
  named("injuries", "weaken", "keywords.weaken", "injuries.weakened", "injuries.weakenedBy"),
  named("injuries", "trauma", "keywords.trauma", "injuries.askTrauma"),
  named("injuries", "exposed", "injuries.tag.exposed", "injuries.askExposed"),
  named(
    "injuries",
    "infected",
    "injuries.tag.infected",
    "injuries.infected",
    "injuries.infection",
    "injuries.outlook.paused",
  ),
  named("injuries", "recovery", "keywords.recovery", "injuries.outlook.heals"),
  named("injuries", "surgery", "keywords.surgery", "injuries.tag.surgery", "injuries.outlook.sets"),
  named("injuries", "misses", "injuries.tag.misses", "injuries.tag.needsRest", "surgery.miss", "surgery.askShock"),
  named("injuries", "operated", "injuries.tag.operated", "surgery.done"),
  named("injuries", "terminal", "keywords.terminal", "injuries.outlook.dies"),
  named("injuries", "overdue", "injuries.outlook.overdue"),
  named("injuries", "permanent", "injuries.outlook.permanent", "injuries.ruled.permanent"),
  named("injuries", "suspended", "injuries.tag.suspended", "injuries.suspended"),
  named("injuries", "place"),
  named("injuries", "lose", "fitting.loses"),
  named("injuries", "suits"),
  named("injuries", "condition", "keywords.condition", "keywords.timed", "keywords.untilNextTurn"),
  { id: "knockedDown", rule: "injuries", name: t("injuries.knockedDown") },
  named("injuries", "drop", "keywords.drop", "keywords.drops", "keywords.dropped"),
  named(
    "injuries",
    "corrode",
    ...["armor", "shield", "weapon"].map((kind) => `keywords.corrode.${kind}`),
    "keywords.pittedArmor",
    "keywords.pittedWeapon",
    "injuries.pitted",
  ),
  named("injuries", "disadvantage", "keywords.disadvantage"),
  named("injuries", "effect", "keywords.effect", "keywords.change"),
  named("injuries", "subTable", "table.location", "table.organ", "table.complication"),
];

const severities = SEVERITIES.map((id): Term => ({ id, rule: "injuries", name: t(`severity.${id}`) }));

/** A grade includes the milder ones. Impaired Speech says that it has no penalty, so the worse grades leave that out. */
const grades = FUNCTIONS.flatMap((name) =>
  GRADES.map((grade, i): Term => {
    const included = GRADES.slice(name === "speech" ? i : 0, i + 1);
    return {
      id: `${name}.${grade}`,
      rule: "injuries",
      name: gradeName(name, i + 1),
      passages: () => included.map((each) => `grade.${name}.${each}`),
    };
  }),
);

export const WOUND_TERMS = [...wounds, ...injuries, ...severities, ...grades];
