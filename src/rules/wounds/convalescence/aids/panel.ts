/** Shows a creature's aids, and any shoulder that it leans on or lends, on the tab and the strip. */

import type { Chip, Panel, Row } from "../../../engine/panels.ts";
import type { Reminder, View } from "../../../engine/rule.ts";
import { t, type Text } from "../../../engine/text.ts";
import type { Site } from "../../body/parts.ts";
import { bodyOf, siteName } from "../../body/plans.ts";
import type { Convalescence } from "../state.ts";
import { aidsOf, fit, isBroken, type Aid, type Fitting } from "./fitting.ts";
import { AIDS } from "./kinds.ts";
import { shoulderInWords, shoulderOf } from "./shoulder.ts";

/** Where the aid is worn or used. */
function siteOf({ gear: { aid }, harms: [harm] }: Fitting): Site {
  const site = harm?.site ?? { place: "body" };
  if (aid === "wheeled-chair") return { place: "body" };
  if (aid === "spectacles" || aid === "ear-trumpet") {
    return { place: "head", part: aid === "spectacles" ? "eye" : "ear", side: site.side };
  }
  return site;
}

function effectOf({ options }: View<Convalescence>, { aid }: Aid): Text {
  const { splintPercent: percent, chairSpeed: speed, jointedHandPenalty: penalty } = options;
  return t(`aids.effect.${aid}`, { percent, speed, penalty });
}

function fittingRow(view: View<Convalescence>, fitting: Fitting): Row {
  const { gear, harms, waits } = fitting;
  const site = siteOf(fitting);
  const isOnOnePart = gear.aid !== "wheeled-chair" && gear.aid !== "spectacles";
  const label = isOnOnePart ? t("aids.on", { aid: gear.name, part: siteName(site, bodyOf(view).plan) }) : undefined;
  const name = label ?? t("card.plain", { text: gear.name });
  // The name of a loss would only say again which part the aid is on.
  const names = harms.flatMap((harm) => (harm.lost ? [] : harm.name));
  const serves = names.length ? t("aids.for", { names }) : t("aids.inUse");
  return {
    target: gear.id,
    name,
    icon: AIDS[gear.aid].icon,
    tone: waits ? "plain" : "good",
    value: waits ? t(`aids.waits.${waits}`) : serves,
    detail: effectOf(view, gear),
    ...(!waits && { mark: { ...site, kind: "aid", aid: gear.aid, weight: 0 } }),
  };
}

/** An equipped aid that serves nothing says so. One that is packed away is left to the inventory. */
function aidRows(view: View<Convalescence>): Row[] {
  const aids = aidsOf(view).filter(({ equipped }) => equipped);
  const { fittings } = aids.length ? fit(view) : { fittings: [] };
  return aids.flatMap((gear) => {
    const own = fittings.filter((fitting) => fitting.gear === gear);
    if (own.length) return own.map((fitting) => fittingRow(view, fitting));
    const value = t(isBroken(view, gear) ? "aids.broken" : "aids.idle");
    return { target: gear.id, name: gear.name, icon: AIDS[gear.aid].icon, value, detail: effectOf(view, gear) };
  });
}

function shoulderRows(view: View<Convalescence>): Row[] {
  const shoulder = shoulderOf(view);
  if (!shoulder) return [];
  const detail = t(`shoulder.about.${shoulder.role}`);
  return [{ target: shoulder.id, name: shoulderInWords(view, shoulder), icon: "handshake-angle", detail }];
}

export function aidPanels(view: View<Convalescence>): Panel[] {
  const rows = [...aidRows(view), ...shoulderRows(view)];
  return rows.length ? [{ title: t("aids.title"), rows, plain: true }] : [];
}

/** The injuries' own chips say what is wrong, so only a shoulder, which is easily forgotten, has one. */
export const shoulderChips = (view: View<Convalescence>): Chip[] =>
  shoulderRows(view).map(({ name, icon, detail = "", target }) => ({
    label: name,
    title: name,
    icon,
    weight: 0,
    lines: [detail],
    target,
  }));

export const shoulderReminders = (view: View<Convalescence>): Reminder[] =>
  shoulderRows(view).map(({ name, target }) => ({
    text: name,
    icon: "handshake-angle",
    actions: ["endSupport"],
    target,
  }));
