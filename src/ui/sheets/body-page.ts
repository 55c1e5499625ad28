/** Lays out the first page of the Wounds tab: the body map, what is wrong beside it, and the other panels below. */

import { say } from "../../foundry/host/language.ts";
import { config } from "../../foundry/settings/store.ts";
import { t } from "../../rules/engine/text.ts";
import { hasSite, siteName, type Build } from "../../rules/wounds/body/plans.ts";
import type { PanelView, RowView } from "../parts/panels.ts";
import { bodyMap, kindOfMark, siteOfMark } from "./body-map.ts";
import { figureOf } from "./figures.ts";

/** The `target` of the row whose details are open, or null once the user has closed them. Until then it is undefined. */
export type Opened = string | null | undefined;

const isUrgent = ({ timeLeft }: RowView) => timeLeft !== undefined;

const isBeside = ({ byMap, rows }: PanelView) => byMap === "beside" || rows.some((row) => row.mark || isUrgent(row));

/** Whether a panel has more to show than its heading and its buttons. */
const hasContent = ({ rows, pips, stats }: PanelView) => !!(rows.length || pips.length || stats?.length);

/** The rows that are on the map, the gravest of each panel first. The worst injury is open until the user chooses. */
function entriesOf(panels: PanelView[], build: Build, opened: Opened) {
  const marked = panels.flatMap(({ rows }) =>
    rows.flatMap((row) => (row.mark ? { row, mark: row.mark } : [])).toSorted((a, b) => b.mark.weight - a.mark.weight),
  );
  const entries = marked.map(({ row, mark }, i) => {
    const [kind, site] = [kindOfMark(mark), siteOfMark(mark)];
    const label = mark.label ? say(mark.label) : row.label;
    return {
      ...row,
      label,
      row,
      mark,
      kind,
      // One item can serve two parts, and then has two rows with one target.
      id: row.target && marked.findIndex((each) => each.row.target === row.target) === i ? row.target : `${kind} ${i}`,
      number: i + 1,
      badgeIcon: kind === "aid" && row.icon,
      pinLabel: say(t("map.pin", { number: i + 1, name: label })),
      absent: !hasSite(build, site) && say(t("map.absent", { part: siteName(site) })),
    };
  });
  const chosen = entries.find(({ id }) => id === opened);
  const open = opened === null ? undefined : (chosen ?? entries.find(({ kind }) => kind === "injury"));
  return entries.map((entry) => ({ ...entry, isOpen: entry === open }));
}

/** The view model for that page in `wounds.hbs`. */
export function bodyPage(declared: PanelView[], build: Build, opened: Opened) {
  const entries = entriesOf(declared, build, opened);
  const panels = declared.map((panel) => ({
    ...panel,
    isBeside: isBeside(panel),
    entries: entries.filter(({ row }) => panel.rows.includes(row)),
    rows: panel.rows.filter(({ mark }) => !mark),
  }));
  const under = panels.filter(({ byMap }) => byMap === "under");
  const beside = panels.filter((panel) => panel.isBeside && !under.includes(panel));
  const below = panels.filter((panel) => !panel.isBeside && !under.includes(panel));

  const hasMap = entries.length > 0 || under.length > 0 || config().values.injuries !== "off";
  const figure = hasMap ? figureOf(build.plan) : undefined;
  // The rules' numbers fill whichever column is likely to be the shorter.
  const stats = beside.flatMap((panel) => panel.stats ?? []);
  const isListLong = entries.length > 1;
  return {
    plate: (hasMap || beside.length > 0) && {
      hasMap,
      map: figure && bodyMap(figure, build, entries),
      under,
      beside: beside.map((panel) => ({ ...panel, stats: [] })),
      statsUnder: isListLong ? stats : [],
      statsBeside: isListLong ? [] : stats,
    },
    below: [...below.filter(hasContent), ...below.filter((panel) => !hasContent(panel))],
  };
}
