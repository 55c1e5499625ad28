/** Which injuries can be ended by amputation, and the patient's choice to have one. `surgery.ts` makes its checks. */

import { isKey } from "../../core/profile.ts";
import { isDead } from "../../engine/creature.ts";
import { rowAction } from "../../engine/row-actions.ts";
import type { BuiltAction, Context, View } from "../../engine/rule.ts";
import { t, type Text } from "../../engine/text.ts";
import { CRIPPLED } from "../body/grades.ts";
import { isLost } from "../body/harms.ts";
import { isLimb, partAt, siteFrom, siteOf, type PartId } from "../body/parts.ts";
import { bodyOf, partName, partsOf } from "../body/plans.ts";
import { stageOf } from "./infection.ts";
import { injuryAt, type Injuries, type Injury } from "./state.ts";
import { logOn } from "./surgery-attempt.ts";

/** An amputation that would end one injury. */
export interface Amputation {
  injury: Injury;
  part: PartId;
  dc: number;
  successes: number;
}

/**
 * The amputation that is open to an injury: one on a limb that it has Crippled, or that has gangrene. It takes no more
 * than the part that is hurt, except that gangrene in the stump of a hand or a foot takes the limb.
 */
export function amputationOf(view: View, injury: Injury | undefined): Amputation | undefined {
  if (!injury || !isLimb(siteFrom(injury))) return undefined;
  const { attack, movement } = injury.grades;
  if (attack !== CRIPPLED && movement !== CRIPPLED && stageOf(view, injury) !== "gangrene") return undefined;
  const [terms, site] = [view.fact("amputation"), siteFrom(injury)];
  const part = partAt(isLost(view, site) ? { ...site, part: undefined } : site);
  const isPossible = part && partsOf(bodyOf(view)).includes(part) && isKey(view) && !isDead(view.creature);
  return terms && isPossible ? { injury, part, ...terms } : undefined;
}

export const amputationAt = (view: View<Injuries>, id: string | undefined): Amputation | undefined =>
  amputationOf(view, injuryAt(view, id));

export const partInWords = (view: View, { part }: Amputation): Text => partName(part, bodyOf(view).plan);

/** Says what an amputation ends and what it takes, for the patient to weigh. */
export const describeAmputation = (view: View, amputation: Amputation): Text =>
  t(isLost(view, siteOf(amputation.part)) ? "amputation.cutsBack" : "amputation.takes", {
    injury: amputation.injury.name,
    part: partInWords(view, amputation),
  });

/** The successes of an attempt count only for the operation that they were made for. Its misses count for either. */
function choose(ctx: Context<Injuries>, injury: Injury, part: PartId | null): void {
  if (part) injury.amputation = part;
  else delete injury.amputation;
  if (injury.attempt?.misses || injury.attempt?.hired) injury.attempt.successes = 0;
  else injury.attempt = null;
  injury.miss = null;
  ctx.withdraw("surgery-choice", injury.id);
}

/**
 * A choice lapses once the reason for it has gone, as when gangrene eases, or once it would cost another part. No later
 * check then takes what the patient has not agreed to lose.
 */
export function forgetLapsedChoices(ctx: Context<Injuries>): void {
  // A death may yet be undone, so it leaves the choice as it is.
  if (isDead(ctx.creature)) return;
  for (const injury of ctx.state.injuries) {
    if (!injury.amputation || amputationOf(ctx, injury)?.part === injury.amputation) continue;
    choose(ctx, injury, null);
    ctx.note(t("amputation.lapsed", { name: injury.name }));
  }
}

const undecided = ({ creature: { name } }: View, { row }: { row: Amputation }) =>
  row.injury.miss ? t("surgery.undecided", { name }) : undefined;

const agreeing = rowAction<Injuries, Amputation>({
  icon: "check",
  access: "owner",
  row: amputationAt,
  offered: (_, { injury }) => !injury.amputation,
  refusal: undecided,
  run(ctx, { row: amputation }) {
    choose(ctx, amputation.injury, amputation.part);
    logOn(ctx, amputation.injury);
    const text = t("amputation.chosen", { part: partInWords(ctx, amputation) });
    ctx.note(text, { tone: "warning", follow: amputation.injury.id });
  },
});

/** It takes an injury's id, but has no button on the row: the surgery window offers it beside what is at stake. */
export const chooseAmputation: BuiltAction<Injuries> = () => ({ ...agreeing(), targeted: false });

export const keepLimb: BuiltAction<Injuries> = rowAction({
  icon: "xmark",
  access: "owner",
  row: amputationAt,
  offered: (_, { injury }) => !!injury.amputation,
  refusal: undecided,
  run(ctx, { row: amputation }) {
    const { injury } = amputation;
    if (injury.attempt) logOn(ctx, injury);
    choose(ctx, injury, null);
    ctx.note(t("amputation.declined", { part: partInWords(ctx, amputation) }), { follow: injury.id });
  },
});
