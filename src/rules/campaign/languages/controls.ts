import { choice, type Fields } from "../../engine/fields.ts";
import { byId, sum, unique, without } from "../../engine/lists.ts";
import type { Action, Controls, Use, View } from "../../engine/rule.ts";
import { t } from "../../engine/text.ts";
import { catalogue, FLUENCIES, languagesOf, POINTS_EACH, type Languages } from "./state.ts";

type Points = Languages["state"]["fluency"][0]["points"];

const fluencyName = (id: string) => t(`languages.fluency.${id}`);

const nameOf = (view: View, id: string) => view.read("languageName")(id);

const pointsOn = (view: View<Languages>, id: string): number => byId(languagesOf(view), id)?.points ?? 0;

function budget(view: View<Languages>) {
  const total = POINTS_EACH * view.read("ownLanguages").length;
  return { total, left: total - sum(languagesOf(view), ({ points }) => points) };
}

function fluencyField(points: number) {
  return { ...choice(...FLUENCIES), default: FLUENCIES[points]!, name: fluencyName };
}

const wanted = ({ target, inputs }: Use) => ({
  id: (inputs.language as string | undefined) ?? target!,
  points: FLUENCIES.indexOf(inputs.fluency as never) as Points,
});

/** Points can always be taken off, so that a sheet that has lost a language can be put right. */
const spending: Pick<Action<Languages>, "access" | "refusal" | "run"> = {
  access: "owner",
  refusal(view, use) {
    const [{ id, points }, { left }] = [wanted(use), budget(view)];
    const [name, cost] = [nameOf(view, id), points - pointsOn(view, id)];
    if (!cost) return t("languages.already", { name, fluency: fluencyName(FLUENCIES[points]) });
    return cost > Math.max(0, left) ? t("languages.tooFew", { name, count: cost, left: Math.max(0, left) }) : undefined;
  },
  run(ctx, use) {
    const { id, points } = wanted(use);
    const usual = ctx.read("ownLanguages").includes(id) ? POINTS_EACH : 0;
    const entry = byId(ctx.state.fluency, id);
    if (points === usual) ctx.state.fluency = without(ctx.state.fluency, id);
    else if (entry) entry.points = points;
    else ctx.state.fluency.push({ id, points });
    const text = t("languages.now", { name: nameOf(ctx, id), fluency: fluencyName(FLUENCIES[points]) });
    ctx.note(text, { detail: t("languages.budget", budget(ctx)) });
  },
};

export const controls: Controls<Languages> = {
  actions: {
    learnLanguage: {
      ...spending,
      icon: "plus",
      offered: (view) => !view.creature.npc && catalogue(view).length > 0,
      inputs(view): Fields {
        const choices = unique([...catalogue(view), ...view.read("ownLanguages")]);
        const known = languagesOf(view).flatMap(({ id, points }) => (points ? id : []));
        const first = choices.find((id) => !known.includes(id)) ?? choices[0]!;
        return {
          language: { type: "choice", default: first, choices, name: (id) => nameOf(view, id) },
          fluency: fluencyField(1),
        };
      },
    },
    setFluency: {
      ...spending,
      icon: "pen",
      targeted: true,
      offered: (view, id) => !view.creature.npc && !!byId(languagesOf(view), id),
      inputs: (view, id) => ({ fluency: fluencyField(pointsOn(view, id!)) }),
    },
  },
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
};
