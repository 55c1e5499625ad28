import { isDying, stabilize, stabilizeWithKit } from "../../core/death.ts";
import { taking } from "../../core/economy.ts";
import { helperName, helperRefusal, medicineCheck, spendKit } from "../../core/kits.ts";
import { joined, medicineResult } from "../../core/results.ts";
import { number } from "../../engine/fields.ts";
import { byId } from "../../engine/lists.ts";
import type { Panel, Row } from "../../engine/panels.ts";
import type { Controls, View } from "../../engine/rule.ts";
import { t, type Text } from "../../engine/text.ts";
import { duration, MINUTE, ROUND } from "../../engine/units.ts";
import { stateName } from "./below-zero.ts";
import { carried, DEATH_INJURIES, injuryName } from "./death-injuries.ts";
import { askDeathSave } from "./door.ts";
import { endRound, events } from "./events.ts";
import { mend } from "./mending.ts";
import { giveInjury, prompts } from "./prompts.ts";
import { disabledTo, fatalDeficit, hasDoor, isConscious, isDown, isSinking, isStable, type Dying } from "./state.ts";

const STABILIZE_DC = 10;

function outlook(view: View<Dying>): Text | undefined {
  if (!isDown(view)) return undefined;
  const { state, creature, now } = view;
  const { deathSuccesses: passed, deathFailures: failed, hitDice } = creature.vitals;
  if (isStable(view))
    return state.wakesAt === null ? t("death.stable") : t("dying.wakesIn", { time: duration(state.wakesAt - now) });
  if (hasDoor(view)) return joined(t("dying.saves", { passed, failed }), t("note.hitDiceLeft", { count: hitDice }));
  if (isConscious(view)) return t("dying.disabledHint", { count: view.options.disabledActionCost });
  const [fatal, count] = [-fatalDeficit(view), fatalDeficit(view) - state.deficit];
  return count > 0 ? t("dying.diesIn", { count, fatal }) : t("dying.atDeath", { fatal });
}

function limits(view: View<Dying>): Panel["stats"] {
  const stat = (id: string, deficit: number) => ({
    label: t(`dying.limit.${id}.name`),
    value: deficit ? `−${deficit}` : "0",
    detail: t(`dying.limit.${id}.detail`),
  });
  return [...(disabledTo(view) < 0 ? [] : [stat("disabled", disabledTo(view))]), stat("dead", fatalDeficit(view))];
}

const injuryRows = (view: View<Dying>): Row[] =>
  carried(view).map(({ id, ends, injury }) => ({
    target: id,
    name: injuryName(id),
    icon: "bone",
    tone: id === "scar" ? "plain" : "harm",
    detail: t("deathInjury.about", { about: t(`deathInjury.row.${id}.text`), ends: t(`deathInjury.ends.${ends.id}`) }),
    ...(ends.days && { value: t("deathInjury.daysRested", { days: injury.days, needed: ends.days }) }),
    ...(ends.minutes && { value: duration(injury.since + ends.minutes * MINUTE - view.now) }),
  }));

export const controls: Controls<Dying> = {
  ...events,
  prompts,
  actions: {
    stabilizeByCheck: taking("action", {
      icon: "hand-holding-medical",
      access: "helper",
      card: "each",
      offered: isDying,
      refusal: (_, use) => helperRefusal(use),
      check: (_, use) => medicineCheck(use, STABILIZE_DC),
      run(ctx, use, { total }) {
        const [detail, text] = [medicineResult(helperName(ctx, use), total, STABILIZE_DC), t("dying.notStable")];
        if (total >= STABILIZE_DC) stabilize(ctx, detail);
        else ctx.note(text, { detail, public: text, follow: "" });
      },
    }),
    stabilize: stabilizeWithKit,
    dyingRound: {
      icon: "hourglass-half",
      access: "gm",
      card: "all",
      advances: ROUND,
      offered: (view) => !view.creature.moment && (hasDoor(view) ? isDown(view) && !isStable(view) : isSinking(view)),
      run(ctx) {
        if (hasDoor(ctx)) askDeathSave(ctx);
        if (isDown(ctx)) endRound(ctx, t("dying.roundPasses"));
      },
    },
    addDeathInjury: {
      icon: "bone",
      access: "gm",
      offered: hasDoor,
      inputs: () => ({ d12: number(0, 0, DEATH_INJURIES.length) }),
      run: (ctx, { inputs }) => giveInjury(ctx, (inputs.d12 as number) || ctx.roll("1d12")),
    },
    bindDeathInjury: {
      icon: "bandage",
      access: "helper",
      targeted: true,
      offered: (view, id) => byId(carried(view), id)?.ends.id === "kit",
      refusal: (view, use) =>
        byId(carried(view), use.target)!.injury.rested
          ? helperRefusal(use, "wound")
          : t("deathInjury.restFirst", { name: view.creature.name }),
      run: (ctx, use) => mend(ctx, use.target!, joined(helperName(ctx, use), spendKit(ctx, use, "wound"))),
    },
    removeDeathInjury: {
      icon: "xmark",
      access: "gm",
      targeted: true,
      offered: (view, id) => !!byId(carried(view), id),
      run: (ctx, { target }) => mend(ctx, target!, t("card.byGm")),
    },
  },
  follow: outlook,
  panels(view) {
    const [detail, door] = [outlook(view), hasDoor(view)];
    const name = door ? t(isConscious(view) ? "dying.atDoor" : "status.unconscious") : stateName(view);
    const rows: Row[] = detail ? [{ name, detail, icon: "heart-pulse", tone: "harm" }] : [];
    const heading = door ? !detail && { summary: t("dying.not") } : { stats: limits(view) };
    return [{ title: t("rule.dying.name"), ...heading, rows: [...rows, ...injuryRows(view)] }];
  },
};
