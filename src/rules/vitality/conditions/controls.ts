import { AILMENTS } from "../../core/ailments.ts";
import { die } from "../../core/death.ts";
import { taking } from "../../core/economy.ts";
import { helperName, helperRefusal } from "../../core/kits.ts";
import { isDead } from "../../engine/creature.ts";
import { describeModifiers } from "../../engine/describe.ts";
import { number, type Fields } from "../../engine/fields.ts";
import type { Row } from "../../engine/panels.ts";
import type { Controls, View } from "../../engine/rule.ts";
import { t, type Text } from "../../engine/text.ts";
import { MINUTE, ROUND } from "../../engine/units.ts";
import { adopt, afflict, prompts } from "./afflict.ts";
import { burn, events, release } from "./events.ts";
import { ailmentName, ailmentsOf, DEFAULT_DC, held, isImmuneTo, type Conditions } from "./state.ts";

const MARK = "owAlreadyDead";
const OPEN = Object.keys(AILMENTS).filter((id) => !AILMENTS[id]!.secret);

function progress(view: View<Conditions>, id: string): Text | undefined {
  const { count, dc, choice } = held(view, id) ?? {};
  if (count === undefined) return undefined;
  if (id === "owBurned") return t("conditions.burnLeft", { count: MINUTE / ROUND - count, dc: dc! });
  if (id === "owTerror") return t("conditions.terrorFailures", { count });
  return choice ? t(`conditions.fear.${choice}`) : undefined;
}

function rowFor(view: View<Conditions>, id: string): Row {
  const { icon, modifiers } = AILMENTS[id]!;
  const [value, tags] = [progress(view, id), describeModifiers(modifiers.filter(({ kind }) => kind !== "other"))];
  return {
    target: id,
    name: ailmentName(id),
    icon,
    tone: "harm",
    detail: t(`ailment.text.${id}`),
    tags,
    ...(value && { value }),
  };
}

const isHeld = (id: string) => (view: View<Conditions>, target?: string) =>
  (target ?? id) === id && !!held(view, id) && !isDead(view.creature);

export const controls: Controls<Conditions> = {
  ...events,
  on: { ...events.on, upToDate: adopt },
  prompts,
  actions: {
    addCondition: {
      icon: "plus",
      access: "owner",
      gmButton: true,
      inputs: (_, target): Fields => ({
        condition: {
          type: "choice",
          default: OPEN.find((id) => id === target) ?? OPEN[0]!,
          choices: OPEN,
          name: ailmentName,
        },
        burnDc: number(DEFAULT_DC, 1, 40),
      }),
      refusal(view, { inputs }) {
        const id = inputs.condition as string;
        const args = { name: view.creature.name, condition: ailmentName(id) };
        if (held(view, id) && id !== "owTerror") return t("conditions.already", args);
        return isImmuneTo(view, id) ? t("conditions.immune", args) : undefined;
      },
      run: (ctx, { inputs }) => afflict(ctx, inputs.condition as string, inputs.burnDc as number),
    },
    removeCondition: {
      icon: "xmark",
      access: "owner",
      gmButton: true,
      targeted: true,
      offered: (view, id) => !!held(view, id) && id !== MARK,
      run: (ctx, { target }) => release(ctx, target!),
    },
    douse: taking("action", {
      icon: "bucket",
      access: "helper",
      card: "each",
      targeted: true,
      offered: isHeld("owBurned"),
      refusal: (_, use) => helperRefusal(use),
      run: (ctx, use) => release(ctx, "owBurned", t("conditions.doused", { name: helperName(ctx, use) })),
    }),
    burnRound: {
      icon: "hourglass-half",
      access: "gm",
      card: "all",
      advances: ROUND,
      offered: (view) => isHeld("owBurned")(view) && !view.creature.moment,
      run: burn,
    },
    faceTerror: {
      icon: "ghost",
      access: "gm",
      targeted: true,
      offered: isHeld("owTerror"),
      run: (ctx) => afflict(ctx, "owTerror"),
    },
    markDead: {
      icon: "skull",
      access: "gm",
      run: (ctx) => (held(ctx, MARK) ? release(ctx, MARK) : afflict(ctx, MARK)),
      label: (view) => ({ verb: t(held(view, MARK) ? "conditions.unmark" : "conditions.mark") }),
    },
    endStory: {
      icon: "skull",
      access: "gm",
      targeted: true,
      offered: isHeld(MARK),
      run: (ctx) => die(ctx, "story"),
    },
  },
  follow: (view, id) => (id === "owBurned" ? progress(view, id) : undefined),
  panels(view) {
    const title = t("rule.conditions.name");
    const rows = ailmentsOf(view).flatMap((id) => (id === MARK ? [] : rowFor(view, id)));
    const secret = held(view, MARK)
      ? [{ title: t("conditions.forGm"), rows: [rowFor(view, MARK)], gmOnly: true, plain: true }]
      : [];
    return [{ title, rows, ...(!rows.length && { summary: t("conditions.none") }) }, ...secret];
  },
};
