/** The two statuses that show a creature's wounds and injuries on its token, and what their icons say. */

import { isKey } from "../core/profile.ts";
import type { Subject } from "../engine/subject.ts";
import { t, type Text } from "../engine/text.ts";
import { bodyOf, type Plan } from "./body/plans.ts";
import { injuries } from "./injuries/injuries.ts";
import type { Injury } from "./injuries/state.ts";
import { SEVERITIES, severityOf } from "./injuries/table.ts";
import { injuryLabel } from "./injuries/words.ts";
import { wounds } from "./wounds.ts";

/** A status's name, and the name of its file in `icons/`. */
export interface Look {
  name: Text;
  picture: string;
}

export interface TokenStatus extends Look {
  id: string;
  rule: string;
}

/** These looks are the ones that are stored. They tell only what an onlooker would see. */
export const WOUNDED: TokenStatus = {
  id: "owWounded",
  rule: wounds.id,
  name: t("tokens.wounded"),
  picture: "wounded",
};

export const INJURED: TokenStatus = {
  id: "owInjured",
  rule: injuries.id,
  name: t("tokens.injured"),
  picture: "injured",
};

export const TOKEN_STATUSES = [WOUNDED, INJURED];

/** The highest count of wounds that has an icon of its own. */
export const MOST_COUNTED = 30;

/** How a status is worded. `isGraded` is false where injuries are given no severity, and `plan` names their places. */
export interface Wording {
  isGraded: boolean;
  plan?: Plan | undefined;
}

/** The statuses that the creature has. */
export function tokenStatusesOf(subject: Subject): (TokenStatus & Wording)[] {
  const view = subject.view(injuries);
  const isInjured = subject.isOn(injuries.id) && view.state.injuries.length > 0;
  return [
    ...(subject.fact("openWounds") ? [{ ...WOUNDED, isGraded: true }] : []),
    ...(isInjured ? [{ ...INJURED, isGraded: isKey(view), plan: bodyOf(view).plan }] : []),
  ];
}

/** How the wounded status looks to someone who may know the count. */
export const woundedLook = (count: number): Look => ({
  name: count ? t("tokens.woundCount", { count }) : WOUNDED.name,
  picture: count > 0 && count <= MOST_COUNTED ? `wounded-${count}` : WOUNDED.picture,
});

/** How the injured status looks to someone who may read the sheet. It stands for the worst injury. */
export function injuredLook(all: Injury[], { isGraded, plan }: Wording): Look {
  const [worst] = all.toSorted((a, b) => a.roll - b.roll);
  if (!worst) return INJURED;
  const severity = isGraded ? severityOf(worst.roll) : undefined;
  const injury = injuryLabel(worst, severity, plan);
  return {
    name: all.length > 1 ? t("tokens.worstOf", { injury, more: all.length - 1 }) : t("tokens.onlyInjury", { injury }),
    picture: severity === undefined ? INJURED.picture : `injured-${SEVERITIES[severity]}`,
  };
}
