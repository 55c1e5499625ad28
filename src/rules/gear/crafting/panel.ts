/** Shows a crafter's projects on the sheet's tab. */

import { isKey } from "../../core/profile.ts";
import { tradeName } from "../../core/trades.ts";
import type { Panel, Row } from "../../engine/panels.ts";
import type { View } from "../../engine/rule.ts";
import { t, type Text } from "../../engine/text.ts";
import { money } from "../../engine/units.ts";
import { hindrance, isHelped } from "./checks.ts";
import { livingOf } from "./income.ts";
import { loanRows } from "./lending.ts";
import type { Crafting, Project } from "./state.ts";
import { goalOf, progressOf, traitsOf } from "./words.ts";

export function panels(view: View<Crafting>): Panel[] {
  const { projects, worked } = view.state;
  const rows = [...projects.map((project) => rowFor(view, project)), ...otherRows(view), ...loanRows(view)];
  if (!rows.length && !isKey(view)) return [];
  const summary = t(!projects.length ? "crafting.none" : worked ? "crafting.checkSpent" : "crafting.checkReady");
  return [{ title: t("rule.crafting.name"), summary, rows }];
}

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

/** The rows for the crafter's living, salvage and designs, where it has those. */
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
