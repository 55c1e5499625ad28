/** The four things that make a creature risk an injury. */

import { describeDamage, describeTotal, mainType } from "../../core/damage.ts";
import { injuryThreshold, woundThreshold } from "../../core/numbers.ts";
import { isAtRisk } from "../../core/profile.ts";
import { attackTotal, type Events, type Hit } from "../../engine/events.ts";
import { byId, sum } from "../../engine/lists.ts";
import type { Context } from "../../engine/rule.ts";
import { t, type Text } from "../../engine/text.ts";
import type { Injuries } from "./state.ts";

declare module "../../engine/facts.ts" {
  interface Facts {
    /** The share of its Wound Threshold that a critical hit must deal to this creature to risk an injury. */
    critMinimum: number;
  }
}

/** How many recent attacks are remembered as having caused a risk. */
const RISKED_LIMIT = 12;

type Cause = "critical" | "fall" | "threshold" | "wounding";

export function riskOnHit(ctx: Context<Injuries>, hit: Hit): void {
  const { injuryOnCritical, injuryOnWounding } = ctx.options;
  const wounding = hit.traits.includes("wounding");
  if (!hit.amount || (!hit.critical && !wounding)) return;
  const threshold = woundThreshold(ctx).value;
  const critMinimum = Math.max(ctx.options.critMinimum, ctx.fact("critMinimum") ?? 0);
  if (hit.critical && injuryOnCritical && attackTotal(hit) >= critMinimum * threshold) risk(ctx, "critical", hit);
  if (wounding && injuryOnWounding && attackTotal(hit) >= threshold) risk(ctx, "wounding", hit);
}

export function riskOnFall(ctx: Context<Injuries>, { cause: hit }: Events["fall"]): void {
  if (!ctx.options.injuryOnFall) return;
  if (hit) risk(ctx, "fall", hit);
  else ctx.emit("riskInjury", { cause: t("cause.fall") });
}

/** A turn that reaches the Injury Threshold is put down to the hit that carried its total there. */
export function riskOnTotal(ctx: Context<Injuries>, { hits, inCombat }: Events["total"]): void {
  if (!inCombat || !ctx.options.injuryOnThreshold) return;
  const threshold = injuryThreshold(ctx).value;
  let running = 0;
  const last = hits.find((hit) => (running += hit.amount) >= threshold);
  if (!last) return;
  const total = sum(hits, (hit) => hit.amount);
  risk(ctx, "threshold", last, describeTotal(hits, total, threshold), hits);
}

/** One attack is one risk, however many causes it meets and however often it is applied. Falling twice is two. */
function risk(ctx: Context<Injuries>, cause: Cause, hit: Hit, detail?: Text, hits = [hit]) {
  if (!isAtRisk(ctx)) return;
  const { state } = ctx;
  const earlier = byId(state.risked, hit.attack);
  const repeated = earlier?.causes.includes(cause);
  if (repeated && cause !== "fall") return;
  if (earlier) earlier.causes = [...new Set([...earlier.causes, cause])];
  else state.risked = [...state.risked.slice(1 - RISKED_LIMIT), { id: hit.attack, causes: [cause] }];
  if (earlier && !repeated && !ctx.options.everyCause) return;
  const text = t("injuries.cause", { cause: t(`cause.${cause}`), detail: detail ?? describeDamage(hits) });
  ctx.emit("riskInjury", { cause: text, hit, damageType: mainType(hits) });
}
