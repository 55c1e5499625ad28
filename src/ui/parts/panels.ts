/** View models for the panels that rules declare. */

import { findActor, world } from "../../foundry/host/documents.ts";
import { say } from "../../foundry/host/language.ts";
import { isUnidentified, viewerOf } from "../../foundry/read/viewer.ts";
import type { Panel, Row } from "../../rules/engine/panels.ts";
import type { Rule } from "../../rules/engine/rule.ts";
import { seesRoll } from "../../rules/engine/secrets.ts";
import type { Subject } from "../../rules/engine/subject.ts";
import { aidOffers, withEasing } from "./aid-offers.ts";
import { actionButtons, manualButton, type Button } from "./controls.ts";
import { explained } from "./terms.ts";

/** A meter draws at most this many pips. */
const PIP_LIMIT = 30;

/** Offers of aids are costly to work out, so the template asks for them only while their row is open. */
function rowView(row: Row, buttons: Button[], offers?: () => ReturnType<typeof aidOffers>) {
  return {
    name: explained(row.name),
    label: say(row.name),
    target: row.target,
    icon: row.icon,
    tone: row.tone,
    value: row.value && explained(row.value),
    detail: row.detail && explained(row.detail),
    tags: row.tags?.map(explained),
    mark: row.mark,
    timeLeft: row.timeLeft,
    buttons: buttons.filter(({ compact }) => !compact),
    tools: buttons.filter(({ compact }) => compact),
    offers,
  };
}

export type RowView = ReturnType<typeof rowView>;
export type PanelView = Exclude<ReturnType<typeof panelView>, never[]>;

/** The view model for `panel.hbs`. */
export function panelView(subject: Subject, rule: Rule, panel: Panel, isOwner: boolean) {
  if (panel.gmOnly && !world().user.isGM) return [];
  const [viewer, items] = [viewerOf(), findActor(subject.creature.uuid)?.items];
  const { value = 0, max = 0 } = panel.meter ?? {};
  const pips = Array.from({ length: Math.min(Math.max(value, max), PIP_LIMIT) }, (_, i) =>
    i >= max ? "over" : i < value ? "full" : "empty",
  );
  return {
    title: say(panel.title),
    heading: explained(panel.title),
    rule: rule.id,
    icon: rule.icon,
    summary: panel.summary && explained(panel.summary),
    manual: manualButton(rule),
    byMap: panel.byMap,
    pips,
    stats: panel.stats?.map(({ label, value, detail }) => ({ label: explained(label), value, detail: say(detail) })),
    rows: (panel.rows ?? [])
      .filter((row) => seesRoll(viewer, row))
      .map((row) => {
        // An unidentified item shows only its name, because its numbers and prices would tell what it is.
        if (isUnidentified(items?.get(row.target ?? ""))) return rowView({ name: row.name, icon: row.icon }, []);
        const buttons = row.target ? actionButtons(subject, rule, isOwner, row.target) : [];
        const isHarm = !!row.mark && ["injury", "loss"].includes(row.mark.kind ?? "injury");
        return isHarm
          ? rowView(withEasing(subject, row), buttons, () => aidOffers(subject, row, isOwner))
          : rowView(row, buttons);
      }),
    buttons: panel.plain ? [] : actionButtons(subject, rule, isOwner),
  };
}
