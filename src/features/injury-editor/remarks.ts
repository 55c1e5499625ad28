/** Says why some of what was typed in the injury editor would do less than it says. */

import { isKey } from "../../rules/core/profile.ts";
import type { Subject } from "../../rules/engine/subject.ts";
import { t, type Text } from "../../rules/engine/text.ts";
import { bleeding } from "../../rules/wounds/bleeding/bleeding.ts";
import { isBloodless } from "../../rules/wounds/bleeding/state.ts";
import { FUNCTIONS, gradeName, type BodyFunction } from "../../rules/wounds/body/grades.ts";
import { harmsOf, type Harm } from "../../rules/wounds/body/harms.ts";
import { isLimb } from "../../rules/wounds/body/parts.ts";
import { bodyOf, hasSite, siteName } from "../../rules/wounds/body/plans.ts";
import type { Effects } from "../../rules/wounds/injuries/effects.ts";
import { injuries } from "../../rules/wounds/injuries/injuries.ts";
import type { Injury } from "../../rules/wounds/injuries/state.ts";
import { isGone } from "../../rules/wounds/injuries/suiting.ts";

/** Whether one harm's grade touches all that another's does. A limb's Attack or Movement touches only that limb's work. */
function reaches({ byLimb, site }: Harm, harm: Harm, name: BodyFunction): boolean {
  if ((name !== "attack" && name !== "movement") || !byLimb || !isLimb(site)) return true;
  return harm.byLimb && harm.site.place === site.place && (site.place !== "arm" || harm.site.side === site.side);
}

/** The injury's grades that another injury or a loss already gives. */
function coveredGrades(after: Subject, id: string): Text[] {
  const harms = harmsOf(after.view(injuries));
  const own = harms.find((harm) => harm.id === id);
  return FUNCTIONS.flatMap((name) => {
    const grade = own?.grades[name];
    if (!grade) return [];
    const worse = harms.find((harm) => harm !== own && (harm.grades[name] ?? 0) >= grade && reaches(harm, own, name));
    return worse ? t("editor.remark.covered", { grade: gradeName(name, grade), injury: worse.name }) : [];
  });
}

/** What the creature's body, or the world's rules for bodies, make of the place and the losses. */
function onTheBody(before: Subject, { site, loses }: Effects): Text[] {
  const view = before.view(injuries);
  const [{ name }, body] = [view.creature, bodyOf(view)];
  const misplaced = site && !hasSite(body, site) ? [t("editor.remark.noPlace", { name, place: siteName(site) })] : [];
  if (!loses) return misplaced;
  if (!view.isOn("maiming")) return [...misplaced, t("error.ruleOff", { rule: t("rule.maiming.name") })];
  const lacking = loses.filter((part) => !hasSite(body, part) || isGone(view, part));
  return [
    ...misplaced,
    ...lacking.map((part) => t("editor.remark.noPart", { name, part: siteName(part) })),
    ...(lacking.length < loses.length && isKey(view) ? [t("editor.remark.ifConfirmed")] : []),
  ];
}

export function remarksOn(before: Subject, after: Subject, injury: Injury, effects: Effects): Text[] {
  const { name } = after.creature;
  const isBloodOff = !after.isOn(bleeding.id);
  return [
    ...coveredGrades(after, injury.id),
    ...onTheBody(before, effects),
    effects.bleeding && isBloodOff && t("error.ruleOff", { rule: t("rule.bleeding.name") }),
    effects.bleeding && !isBloodOff && isBloodless(after.view(bleeding)) && t("bleeding.bloodless", { name }),
    injury.suspended && t("editor.remark.suspended"),
    !isKey(after.view(injuries)) && t("editor.remark.npc", { name }),
  ].filter((remark) => typeof remark === "object");
}
