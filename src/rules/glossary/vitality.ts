/** The glossary's terms for the rules of vitality, and for worn gear. */

import { t } from "../engine/text.ts";
import { named, type Term } from "./term.ts";

const CONDITIONS = [
  "owConfused",
  "owFear",
  "owAlreadyDead",
  "owDespondent",
  "owDoomed",
  "owDulled",
  "owGrave",
  "owShocked",
  "owBurned",
  "owTerror",
  "owPinned",
];

const conditions = CONDITIONS.map((id): Term => ({ id, rule: "conditions", name: t(`status.${id}`) }));

const bands = ["grazed", "wounded", "critical"].map((id): Term => ({
  id,
  rule: "thresholds",
  name: t(`band.${id}`),
  passages: () => ["band"],
}));

/** A term that only some values of its rule's switch have, with the passage for each. */
const under = (term: Term, passages: Record<string, string>): Term => ({
  ...term,
  passages: ({ values }) => [passages[values[term.rule] ?? ""] ?? false],
});

export const VITALITY_TERMS: Term[] = [
  ...bands,
  {
    id: "nonlethal",
    rule: "thresholds",
    name: t("thresholds.toggle"),
    keys: ["thresholds.nonlethal", "thresholds.beaten"],
  },
  { id: "staggered", rule: "thresholds", name: t("status.owStaggered"), keys: ["thresholds.staggered"] },
  { id: "injured", rule: "injured", name: t("rule.injured.name"), keys: ["injured.still"] },
  under(named("dying", "deficit", "dying.dyingAt", "dying.stableAt", "dying.limit.dead.name"), {
    "negative-hp": "deficit",
  }),
  under(
    {
      id: "disabled",
      rule: "dying",
      name: t("status.owDisabled"),
      keys: ["dying.disabledAt", "dying.limit.disabled.name"],
    },
    { "disabled-range": "disabled" },
  ),
  under({ id: "door", rule: "dying", name: t("status.owDoor"), keys: ["dying.atDoor"] }, { "deaths-door": "door" }),
  under(named("exhaustion", "exhaustion", "exhaustion.level", "exhaustion.summary", "exhaustion.gained"), {
    "ten-step": "tenSteps",
    "light-heavy": "lightHeavy",
  }),
  ...conditions,
  under(
    named(
      "durability",
      "wear",
      ...["damaged", "nearlyBroken", "broken", "spare", "notches", "destroyed"].map(
        (state) => `durability.state.${state}`,
      ),
    ),
    {
      levels: "wearLevels",
      notches: "wearNotches",
    },
  ),
];
