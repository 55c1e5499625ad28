import { takeTime } from "../../core/care.ts";
import { healByHitDie } from "../../core/hit-dice.ts";
import { helperName, helperRefusal, spendKit } from "../../core/kits.ts";
import { joined } from "../../core/results.ts";
import { isStanding } from "../../engine/creature.ts";
import { number } from "../../engine/fields.ts";
import { byId, without } from "../../engine/lists.ts";
import type { Action, View } from "../../engine/rule.ts";
import { t } from "../../engine/text.ts";
import { MINUTE } from "../../engine/units.ts";
import { cure, dress, remove } from "./course.ts";
import { inflict } from "./rolling.ts";
import { injuryAt, isExposed, type Injuries, type Injury } from "./state.ts";
import { MAIN_TABLES, type TableId } from "./table.ts";

const having = (test: (injury: Injury) => boolean) => (view: View<Injuries>, id?: string) => {
  const injury = injuryAt(view, id);
  return !!injury && test(injury);
};

const suspension = (suspended: boolean): Action<Injuries> => ({
  ...(suspended ? { icon: "pause" } : { icon: "play" }),
  access: "gm",
  targeted: true,
  offered: having((injury) => injury.suspended !== suspended),
  run(ctx, { target }) {
    const injury = Object.assign(injuryAt(ctx, target)!, { suspended });
    ctx.note(t(suspended ? "injuries.suspended" : "injuries.resumed", { name: injury.name }));
  },
});

const marking = (wounding: boolean): Action<Injuries> => ({
  icon: "burst",
  access: "gm",
  targeted: true,
  offered(view, id) {
    const gear = byId(view.creature.gear, id);
    return gear?.kind === "weapon" && view.gearState(gear).wounding !== wounding;
  },
  run: (ctx, { target }) => void (ctx.gearState(byId(ctx.creature.gear, target)!).wounding = wounding),
});

export const actions: Record<string, Action<Injuries>> = {
  takeBreath: {
    icon: "wind",
    access: "owner",
    offered: ({ state }) => state.penalties.length > 0,
    inputs(view) {
      const uses = view.creature.vitals.hitDice ? ["regain", ...(view.fact("openWounds") ? ["closeWound"] : [])] : [];
      return { hitDie: { type: "choice", default: "keep", choices: ["keep", ...uses] } };
    },
    refusal(view, { inputs }) {
      const { creature } = view;
      if (creature.moment) return t("error.inCombat", { name: creature.name });
      if (!isStanding(creature)) return t("kits.cannotAct", { name: creature.name });
      return inputs.hitDie === "regain" ? view.fact("unhealable") : undefined;
    },
    run(ctx, { inputs: { hitDie } }) {
      const { creature } = ctx;
      ctx.note(t("injuries.breath"), { tone: "good", seconds: takeTime(ctx, ctx.options.breathMinutes * MINUTE) });
      ctx.emit("rest", { kind: "breath", downtime: false });
      if (hitDie === "keep") return;
      creature.vitals.hitDice--;
      if (hitDie === "closeWound") ctx.emit("closeWounds", { count: 1 });
      else healByHitDie(ctx);
    },
  },
  dress: {
    icon: "bandage",
    access: "helper",
    targeted: true,
    card: "each",
    offered: having(isExposed),
    refusal: (_, use) => helperRefusal(use, "wound"),
    run: (ctx, use) =>
      dress(ctx, [injuryAt(ctx, use.target)!], joined(helperName(ctx, use), spendKit(ctx, use, "wound"))),
  },
  rollInjury: {
    icon: "dice-d20",
    access: "owner",
    gmButton: true,
    inputs: () => ({
      table: { type: "choice", default: "generic", choices: MAIN_TABLES, name: (id) => t(`table.${id}`) },
      result: number(0, 0, 999),
    }),
    run: (ctx, { inputs, target }) => inflict(ctx, inputs.table as TableId, inputs.result as number, target),
  },
  cureInfection: {
    icon: "virus-slash",
    access: "gm",
    targeted: true,
    offered: having(({ infectedAt }) => infectedAt !== null),
    run: (ctx, { target }) => cure(ctx, [injuryAt(ctx, target)!], t("card.byGm")),
  },
  suspendInjury: suspension(true),
  resumeInjury: suspension(false),
  removeInjury: {
    icon: "trash",
    access: "gm",
    targeted: true,
    offered: ({ state }, id) => !!byId([...state.injuries, ...state.scars], id),
    run(ctx, { target }) {
      const [injury, scar] = [injuryAt(ctx, target), byId(ctx.state.scars, target)];
      const text = t("injuries.removed", { name: (injury ?? scar)!.name });
      if (injury) return remove(ctx, injury, text, t("card.byGm"));
      ctx.state.scars = without(ctx.state.scars, target!);
      ctx.note(text, { detail: t("card.byGm") });
    },
  },
  markWounding: marking(true),
  unmarkWounding: marking(false),
};
