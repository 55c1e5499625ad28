import { isKey } from "../../core/profile.ts";
import { tradeName } from "../../core/trades.ts";
import { byId } from "../../engine/lists.ts";
import { hear } from "../../engine/messages.ts";
import type { Row } from "../../engine/panels.ts";
import type { Controls, Rule, View } from "../../engine/rule.ts";
import { t, type Text } from "../../engine/text.ts";
import { money } from "../../engine/units.ts";
import { gearNumbers, gearPanel } from "./appraisal.ts";
import { hindrance, isHelped } from "./checks.ts";
import { earn, jobs, livingOf } from "./income.ts";
import { starting } from "./starting.ts";
import { CRAFT_DAYS, CRAFT_FAULT, CRAFT_REST, CRAFT_SLOT, CRAFT_USE, type Crafting, type Project } from "./state.ts";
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

export const controls: Controls<Crafting> & Pick<Rule<Crafting>, "before" | "gearNumbers" | "gearPanel"> = {
  before: { wearing: shrug },
  gearNumbers,
  gearPanel,
  actions: { ...starting, ...working, ...workmanship, ...jobs },
  hears: [
    hear(CRAFT_REST, atRest),
    hear(CRAFT_DAYS, (ctx, { days }) => {
      workDays(ctx, days);
      earn(ctx, days);
    }),
    hear(CRAFT_FAULT, (ctx, { gear, natural, breaks }) =>
      fail(ctx, gear, byId(ctx.creature.gear, gear)?.name ?? "", natural, breaks),
    ),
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
    const rows = [...projects.map((project) => rowFor(view, project)), ...otherRows(view)];
    if (!rows.length && !isKey(view)) return [];
    const summary = t(!projects.length ? "crafting.none" : worked ? "crafting.checkSpent" : "crafting.checkReady");
    return [{ title: t("rule.crafting.name"), summary, rows }];
  },
};
