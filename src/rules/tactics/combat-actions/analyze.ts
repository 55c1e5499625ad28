/** Analyze: the player says what they look for, the GM picks the skill, and a success is whispered. */

import { nameOf } from "../../core/names.ts";
import { damageName } from "../../core/damage.ts";
import { ABILITIES, type Ability } from "../../engine/creature.ts";
import { choice } from "../../engine/fields.ts";
import { unique } from "../../engine/lists.ts";
import type { Answer, Context, View, Shape } from "../../engine/rule.ts";
import { signed, t, type Text, type Words } from "../../engine/text.ts";
import { aimed } from "../marks/actions.ts";
import { bestCheck, skillName } from "../marks/contests.ts";

const orNone = (found: Words[]) => (found.length ? found : t("analyze.none"));

const FACTS = {
  ac: (other) => other.read("stats").ac,
  score: ({ creature }, ability) => creature.scores[ability],
  resistances: ({ creature }) => orNone(creature.resistances.map(damageName)),
  save: (other, ability) => signed(other.read("secrets").saves[ability] ?? 0),
  vulnerabilities: (other) => orNone(other.read("stats").vulnerabilities.map(damageName)),
  hp: ({ creature, maxHp }) => t("analyze.outOf", { hp: creature.vitals.hp, max: maxHp }),
  cr: ({ creature: { npc, level } }) =>
    npc ? (level > 0 && level < 1 ? `1/${Math.round(1 / level)}` : level) : t("analyze.none"),
  levels: (other) => orNone(other.read("stats").classes.map(({ name, levels }) => `${name} ${levels}`)),
  trait(other, _, ctx) {
    const { features } = other.read("secrets");
    return features.length ? features[ctx.roll(`1d${features.length}`) - 1]! : t("analyze.none");
  },
} satisfies Record<string, (other: View, ability: Ability, ctx: Context) => Words | Words[] | number>;
type Fact = keyof typeof FACTS;

const SKILLS = ["arc", "his", "ins", "inv", "med", "nat", "prc", "rel"];

/** The skill that the GM is offered first, and that automatic mode uses. */
const LORE: Record<string, string[]> = {
  arc: ["aberration", "construct", "dragon", "elemental"],
  his: ["giant", "humanoid"],
  nat: ["beast", "fey", "monstrosity", "ooze", "plant"],
  rel: ["celestial", "fiend", "undead"],
};

/** The DC would tell the target's proficiency, so the prompt has none. */
function askCheck(ctx: Context, ref: string, skill: string): void {
  const text = t("analyze.askCheck", { skill: skillName(skill), name: nameOf(ctx, ref.split(" ")[0]!) });
  (ctx as Context<Shape>).ask("analyze-check", { ref: `${ref} ${skill}`, text, roll: bestCheck(ctx, [skill]) });
}

const factName = (fact: string, ability: string): Text =>
  t(`analyze.fact.${fact}`, { ability: t(`ability.${ability}`) });

export const analyze = aimed("magnifying-glass", [], {
  inputs: () => ({
    fact: { ...choice(...(Object.keys(FACTS) as [Fact])), name: (fact) => t(`analyze.choice.${fact}`) },
    factAbility: { ...choice(...ABILITIES), name: (ability) => t(`ability.${ability}`) },
  }),
  run(ctx, { target, inputs }) {
    const [fact, ability, name] = [inputs.fact as string, inputs.factAbility as string, nameOf(ctx, target!)];
    const { creatureType } = ctx.other(target!)!.creature;
    const likeliest = Object.keys(LORE).find((skill) => LORE[skill]!.includes(creatureType)) ?? "inv";
    const ref = [target, fact, ability].join(" ");
    ctx.whisper();
    ctx.note(t("analyze.studies", { name }), { detail: t("cost.attack") });
    if (ctx.automatic) return askCheck(ctx, ref, likeliest);
    const text = t("analyze.askSkill", { name, fact: factName(fact, ability) });
    (ctx as Context<Shape>).ask("analyze-skill", { ref, text, choices: unique([likeliest, ...SKILLS]), gm: true });
  },
});

export const analyzePrompts = {
  "analyze-skill": (ctx: Context, { ref, choice: skill }: Answer) => askCheck(ctx, ref, skill),
  "analyze-check"(ctx: Context, { ref, total }: Answer) {
    const [uuid, fact, ability, skill] = ref.split(" ") as [string, Fact, Ability, string];
    const other = ctx.other(uuid);
    if (!other) return ctx.note(t("error.actorGone"));
    const [dc, detail] = [10 + other.creature.proficiency, t("analyze.rolled", { skill: skillName(skill), total })];
    if (total < dc) ctx.note(t("analyze.nothing"), { detail });
    else
      ctx.note(t("analyze.learns", { fact: factName(fact, ability), value: FACTS[fact](other, ability, ctx) }), {
        detail,
        tone: "good",
      });
    ctx.note(t("analyze.dc", { dc }), { gmOnly: true });
  },
};
