import { isAble } from "../../core/able.ts";
import { isKey } from "../../core/profile.ts";
import { tradeName } from "../../core/trades.ts";
import { byId } from "../../engine/lists.ts";
import { hear } from "../../engine/rule.ts";
import type { Row } from "../../engine/panels.ts";
import type { Controls, View } from "../../engine/rule.ts";
import { t, type Text } from "../../engine/text.ts";
import { money } from "../../engine/units.ts";
import { gearNumbers, gearPanel } from "./appraisal.ts";
import { hindrance, isHelped } from "./checks.ts";
import { earn, jobs, livingOf } from "./income.ts";
import { loanPrompts, loanRows, slotsAsked, stopLending } from "./lending.ts";
import { isGraded } from "./quality.ts";
import { starting } from "./starting.ts";
import { CRAFT_SLOT, CRAFT_USE, type Crafting, type Project } from "./state.ts";
import { goalOf, progressOf, traitsOf } from "./words.ts";
import { atRest, projectAt, workDays, working } from "./working.ts";
import { fail, shrug, workmanship } from "./workmanship.ts";

function rowFor(view: View<Crafting>, project: Project): Row {
  const { id, craft, dc, defects, permanent, masterworks, invested, perfect, log } = project;
  const tags = [
    t("crafting.check", { craft: tradeName(craft), dc }),
    ...traitsOf(project),
    isHelped(view, project) && t("crafting.helped"),
    perfect && t("crafting.aimsHigh"),
    masterworks && t("crafting.masterworks", { count: masterworks }),
    defects && t("crafting.defects", { count: defects }),
    permanent && t("crafting.permanent", { count: permanent }),
    invested && t("crafting.invested", { gold: money(invested) }),
  ].filter((tag): tag is Text => !!tag);
  const checks = log.map(({ total, result }) =>
    t("crafting.logged", { total, result: t(`crafting.result.${result}`) }),
  );
  const stalled = hindrance(view, project);
  const detail = stalled ?? (checks.length ? t("crafting.log", { checks }) : undefined);
  const tone = stalled ? "warning" : "plain";
  return { target: id, name: goalOf(project), icon: "hammer", tone, value: progressOf(project), detail, tags };
}

function otherRows(view: View<Crafting>): Row[] {
  const { job, salvage, designs } = view.state;
  const rows: (Row | false)[] = [
    !!job && { target: "job", name: livingOf(view), icon: "shop", detail: t("crafting.inDowntime") },
    salvage > 0 && { name: t("crafting.salvage"), icon: "boxes-stacked", value: money(salvage) },
    designs.length > 0 && {
      name: t("crafting.designs"),
      icon: "compass-drafting",
      tags: designs.map(({ name }) => name),
    },
  ];
  return rows.filter((row) => !!row);
}

export const controls: Controls<Crafting> = {
  on: {
    attackRolled(ctx, { gear, natural }) {
      const weapon = byId(ctx.creature.gear, gear);
      if (natural <= 4 && isGraded(weapon, "shoddy") && weapon.kind === "weapon")
        fail(ctx, gear, weapon.name, natural, natural === 1);
    },
    hit(ctx, { critical, natural = critical ? 20 : 0, attack }) {
      if (natural < 16 || attack === ctx.state.lastBlow) return;
      const worn = ctx.creature.gear.filter((gear) => gear.equipped && gear.ac && isGraded(gear, "shoddy"));
      if (worn.length) ctx.state.lastBlow = attack;
      for (const { id, name } of worn) fail(ctx, id, name, natural, natural === 20);
    },
    rest(ctx, { kind, downtime }) {
      if (kind === "breath" || downtime) return;
      ctx.state.worked = false;
      if (ctx.state.projects.length) atRest(ctx);
    },
    passDays(ctx, { days }) {
      ctx.state.worked = false;
      if (!ctx.state.projects.length && !ctx.state.job) return;
      if (!isAble(ctx)) return ctx.note(t("crafting.unable"), { tone: "warning" });
      workDays(ctx, days);
      earn(ctx, days);
    },
  },
  before: { wearing: shrug },
  gearNumbers,
  gearPanel,
  actions: { ...starting, ...working, ...workmanship, ...jobs, stopLending },
  prompts: loanPrompts,
  hears: [
    slotsAsked,
    hear(CRAFT_USE, (ctx, { gear, name }) => {
      const natural = ctx.roll("1d20");
      if (natural <= 4) fail(ctx, gear, name, natural, natural === 1);
    }),
    hear(CRAFT_SLOT, (ctx, { slot: id }, from) => {
      const slot = byId(ctx.creature.slots, id);
      if (!slot?.value) return;
      slot.value--;
      if (from !== ctx.creature.uuid) ctx.note(t("crafting.lendsSlot", { level: slot.level }));
    }),
  ],
  follow: (view, id) => projectAt(view, id) && progressOf(projectAt(view, id)!),
  panels(view) {
    const { projects, worked } = view.state;
    const rows = [...projects.map((project) => rowFor(view, project)), ...otherRows(view), ...loanRows(view)];
    if (!rows.length && !isKey(view)) return [];
    const summary = t(!projects.length ? "crafting.none" : worked ? "crafting.checkSpent" : "crafting.checkReady");
    return [{ title: t("rule.crafting.name"), summary, rows }];
  },
};
