/** Language fluency: each language on a character's sheet is worth two points, which its player may spend afresh. */

import * as v from "valibot";
import { choice, oneOf } from "../engine/fields.ts";
import { byId, sum, unique, without } from "../engine/lists.ts";
import { onEach } from "../engine/modifiers.ts";
import { defineRule, onIn, withInputs, type Context, type ShapeOf, type View } from "../engine/rule.ts";
import { listOf, slice } from "../engine/slices.ts";
import { t, type Text } from "../engine/text.ts";

declare module "../engine/readings.ts" {
  interface Readings {
    /** The languages that the creature would have without this rule: dnd5e's keys, and the names of custom ones. */
    ownLanguages: string[];
    /** Names a language. A roll needs only this, and so is spared reading all of `traits`. */
    languageName: (id: string) => string;
  }
}

/** The levels of fluency. Each one's index is its cost in points. */
const FLUENCIES = ["unknown", "beginner", "basic", "proficient"] as const;
type Fluency = (typeof FLUENCIES)[number];

const POINTS = { unknown: 0, beginner: 1, basic: 2, proficient: 3 } as const;

/** What a language on the sheet is worth, and so the fluency that it starts at. */
const POINTS_EACH = POINTS.basic;

/** The checks that can be made in a language. */
const SPOKEN = ["check.int", "check.wis", "check.cha"];

/** The points spent on each language, where they differ from what the sheet alone would give. */
const state = slice({ fluency: listOf({ points: v.picklist([0, 1, 2, 3]) }) }, () => ({ fluency: [] }));
type Languages = ShapeOf<{ state: typeof state }>;

export const languages = defineRule({
  id: "languages",
  icon: "language",
  switch: onIn("tactical"),
  state,
  queries: {
    grants(view) {
      // A language that was learnt goes on the sheet, and one that was given up comes off it.
      const changed = languagesOf(view).filter(
        ({ id, points, own }) => own === !points && catalogue(view).includes(id),
      );
      return Object.fromEntries(changed.map(({ id, own }) => [`languages:${id}`, Number(!own)]));
    },
    riders(view, { tags }) {
      if (view.creature.npc || !tags.some((tag) => SPOKEN.includes(tag))) return [];
      return languagesOf(view)
        .filter(({ points }) => points)
        .map(({ id, name, points }) => ({
          id: `language-${id}`,
          group: "language",
          icon: "language",
          name: t(`languages.rider.${FLUENCIES[points]}`, { name }),
          hint: t(`languages.effect.${FLUENCIES[points]}`),
          modifiers: onEach(points === POINTS.proficient ? "advantage" : "disadvantage", "check"),
        }));
    },
  },
  actions: {
    learnLanguage: withInputs({
      icon: "plus",
      access: "owner",
      offered: (view) => !view.creature.npc && catalogue(view).length > 0,
      inputs(view) {
        const all = unique([...catalogue(view), ...view.read("ownLanguages")]);
        const named = all.map((id) => ({ id, name: nameOf(view, id) }));
        const known = languagesOf(view).flatMap(({ id, points }) => (points ? id : []));
        const first = all.find((id) => !known.includes(id));
        return { language: oneOf(named, first), fluency: fluencyField("beginner") };
      },
      refusal: (view, { inputs }) => cannotSpend(view, inputs.language, inputs.fluency),
      run: (ctx, { inputs }) => spend(ctx, inputs.language, inputs.fluency),
    }),
    setFluency: withInputs({
      icon: "pen",
      access: "owner",
      targeted: true,
      offered: (view, id) => !view.creature.npc && !!byId(languagesOf(view), id),
      inputs: (view, id) => ({ fluency: fluencyField(FLUENCIES[pointsOn(view, id)]) }),
      refusal: (view, { target, inputs }) => (target ? cannotSpend(view, target, inputs.fluency) : undefined),
      run: (ctx, { target, inputs }) => target && spend(ctx, target, inputs.fluency),
    }),
  },
  display: {
    page: "downtime",
    panels(view) {
      if (view.creature.npc) return [];
      const points = budget(view);
      const rows = languagesOf(view).map(({ id, name, points: spent }) => ({
        target: id,
        name,
        value: fluencyName(FLUENCIES[spent]),
        detail: t(`languages.effect.${FLUENCIES[spent]}`),
      }));
      const summary = points.left < 0 ? t("languages.over", { count: -points.left }) : t("languages.budget", points);
      return [{ title: t("rule.languages.name"), summary, rows }];
    },
  },
});

/** The keys of all the languages that dnd5e lists. */
const catalogue = (view: View): string[] =>
  view.read("traits").flatMap(({ kind, key }) => (kind === "languages" ? key : []));

/** Every language that the character has of its own, has learnt or has given up. */
function languagesOf(view: View<Languages>) {
  const [own, nameOf] = [view.read("ownLanguages"), view.read("languageName")];
  return unique([...own, ...view.state.fluency.map(({ id }) => id)]).map((id) => ({
    id,
    name: nameOf(id),
    points: byId(view.state.fluency, id)?.points ?? POINTS_EACH,
    own: own.includes(id),
  }));
}

const fluencyName = (id: string) => t(`languages.fluency.${id}`);

const nameOf = (view: View, id: string) => view.read("languageName")(id);

const pointsOn = (view: View<Languages>, id: string | undefined) => byId(languagesOf(view), id)?.points ?? 0;

function budget(view: View<Languages>) {
  const total = POINTS_EACH * view.read("ownLanguages").length;
  return { total, left: total - sum(languagesOf(view), ({ points }) => points) };
}

const fluencyField = (initial: Fluency) => ({ ...choice(...FLUENCIES), default: initial, name: fluencyName });

/** Points can always be taken off a language, so that a character who is over budget can be put right. */
function cannotSpend(view: View<Languages>, id: string, fluency: Fluency): Text | undefined {
  const [name, cost] = [nameOf(view, id), POINTS[fluency] - pointsOn(view, id)];
  if (!cost) return t("languages.already", { name, fluency: fluencyName(fluency) });
  const left = Math.max(0, budget(view).left);
  return cost > left ? t("languages.tooFew", { name, count: cost, left }) : undefined;
}

function spend(ctx: Context<Languages>, id: string, fluency: Fluency): void {
  const points = POINTS[fluency];
  const usual = ctx.read("ownLanguages").includes(id) ? POINTS_EACH : 0;
  const entry = byId(ctx.state.fluency, id);
  if (points === usual) ctx.state.fluency = without(ctx.state.fluency, id);
  else if (entry) entry.points = points;
  else ctx.state.fluency.push({ id, points });
  const text = t("languages.now", { name: nameOf(ctx, id), fluency: fluencyName(fluency) });
  ctx.note(text, { detail: t("languages.budget", budget(ctx)) });
}
