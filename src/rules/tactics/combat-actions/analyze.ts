/** Analyze: the player says what they look for, the GM picks the skill, and a success is whispered. */

import { damageName } from "../../core/damage.ts";
import { nameOf } from "../../core/names.ts";
import { ABILITIES, type Ability } from "../../engine/creature.ts";
import { choice, matchName } from "../../engine/fields.ts";
import { unique } from "../../engine/lists.ts";
import type { Answer, Context, View } from "../../engine/rule.ts";
import { signed, t, type Text, type Words } from "../../engine/text.ts";
import { bestCheck, skillName } from "../marks/contests.ts";
import { tacticalAction } from "../marks/tactical-action.ts";
import type { CombatActions } from "./state.ts";

const FACTS = ["ac", "score", "resistances", "save", "vulnerabilities", "hp", "cr", "levels", "trait"] as const;

const NONE = t("analyze.none");

const orNone = (found: Words[]) => (found.length ? found : NONE);

type Reveal = (other: View, ability: Ability, ctx: Context) => Words | Words[] | number;

const REVEAL: Record<(typeof FACTS)[number], Reveal> = {
  ac: (other) => other.read("stats").ac,
  score: ({ creature }, ability) => creature.scores[ability],
  resistances: ({ creature }) => orNone(creature.resistances.map(damageName)),
  save: (other, ability) => signed(other.read("secrets").saves[ability] ?? 0),
  vulnerabilities: (other) => orNone(other.read("stats").vulnerabilities.map(damageName)),
  hp: ({ creature, maxHp }) => t("analyze.outOf", { hp: creature.vitals.hp, max: maxHp }),
  // A monster's `level` is its challenge rating, which below 1 is written as a fraction.
  cr: ({ creature: { npc, level } }) => (npc ? (level > 0 && level < 1 ? `1/${Math.round(1 / level)}` : level) : NONE),
  levels: (other) => orNone(other.read("stats").classes.map(({ name, levels }) => `${name} ${levels}`)),
  trait(other, _, ctx) {
    const { features } = other.read("secrets");
    return (features.length ? features[ctx.roll(`1d${features.length}`) - 1] : undefined) ?? NONE;
  },
};

const SKILLS = ["arc", "his", "ins", "inv", "med", "nat", "prc", "rel"];

/** The creature types that each skill suits. The GM is offered that skill first, and automatic mode uses it. */
const SUITED_TYPES = {
  arc: ["aberration", "construct", "dragon", "elemental"],
  his: ["giant", "humanoid"],
  nat: ["beast", "fey", "monstrosity", "ooze", "plant"],
  rel: ["celestial", "fiend", "undead"],
};

const skillFor = ({ creature }: View) =>
  Object.entries(SUITED_TYPES).find(([, types]) => types.includes(creature.creatureType))?.[0] ?? "inv";

const factName = (fact: string, ability: string): Text =>
  t(`analyze.fact.${fact}`, { ability: t(`ability.${ability}`) });

const inputs = () => ({
  fact: { ...choice(...FACTS), name: (fact: string) => t(`analyze.choice.${fact}`) },
  factAbility: { ...choice(...ABILITIES), name: (ability: string) => t(`ability.${ability}`) },
});

export const analyze = tacticalAction<CombatActions, ReturnType<typeof inputs>>({
  icon: "magnifying-glass",
  aimed: true,
  inputs,
  run(ctx, { target, other, inputs: { fact, factAbility } }) {
    const name = nameOf(ctx, target);
    const ref = [target, fact, factAbility].join(" ");
    ctx.whisper();
    ctx.note(t("analyze.studies", { name }), { detail: t("cost.attack") });
    if (ctx.automatic) return askAnalyzeCheck(ctx, ref, skillFor(other));
    const text = t("analyze.askSkill", { name, fact: factName(fact, factAbility) });
    ctx.ask("analyze-skill", { ref, text, choices: unique([skillFor(other), ...SKILLS]), gm: true });
  },
});

/** The DC would give away the target's proficiency bonus, so the prompt has none. */
export function askAnalyzeCheck(ctx: Context<CombatActions>, ref: string, skill: string): void {
  const [target = ""] = ref.split(" ");
  const text = t("analyze.askCheck", { skill: skillName(skill), name: nameOf(ctx, target) });
  ctx.ask("analyze-check", { ref: `${ref} ${skill}`, text, roll: bestCheck(ctx, [skill]) });
}

export function answerAnalyzeCheck(ctx: Context, { ref, total }: Answer): void {
  const [target = "", factId, abilityId, skill = ""] = ref.split(" ");
  const [other, fact, ability] = [ctx.other(target), matchName(FACTS, factId), matchName(ABILITIES, abilityId)];
  if (!other || !fact || !ability) return ctx.note(t("error.actorGone"));
  const dc = 10 + other.creature.proficiency;
  const detail = t("analyze.rolled", { skill: skillName(skill), total });
  if (total >= dc) {
    const value = REVEAL[fact](other, ability, ctx);
    ctx.note(t("analyze.learns", { fact: factName(fact, ability), value }), { detail, tone: "good" });
  } else ctx.note(t("analyze.nothing"), { detail });
  ctx.note(t("analyze.dc", { dc }), { gmOnly: true });
}
