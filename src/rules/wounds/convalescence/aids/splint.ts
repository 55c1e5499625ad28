/** A splint, which takes a share of a day off an injury's Recovery for each full day that it is worn. */

import { isDead } from "../../../engine/creature.ts";
import { byId } from "../../../engine/lists.ts";
import type { Context, Due, View } from "../../../engine/rule.ts";
import { DAY } from "../../../engine/units.ts";
import { hasten } from "../../injuries/recovery.ts";
import { injuriesOf, type Convalescence } from "../state.ts";
import { keptCounts } from "./counts.ts";
import { aidsInUse } from "./fitting.ts";

/** The harms that are in a splint now. */
const inSplints = (view: View<Convalescence>) =>
  isDead(view.creature) ? [] : aidsInUse(view).flatMap(({ gear, harms }) => (gear.aid === "splint" ? harms : []));

/** Starts the count for each injury that has been splinted, and ends it for each whose splint is off or of no use. */
export function countSplints(ctx: Context<Convalescence>): void {
  const splinted = inSplints(ctx);
  if (!splinted.length && !ctx.state.splinted.length) return;
  const counts = ctx.state.splinted.filter(({ id }) => byId(splinted, id) ?? !byId(injuriesOf(ctx), id));
  ctx.state.splinted = keptCounts(ctx, counts, splinted, () => ctx.now);
}

/** Starts again the counts that are out, as they are after the rule was off or the clock was turned back. */
export function recountSplints(ctx: Context<Convalescence>, isOut: (since: number) => boolean): void {
  for (const count of ctx.state.splinted) if (isOut(count.since)) count.since = ctx.now;
}

function countDays(ctx: Context<Convalescence>, id: string): void {
  const [count, injury] = [byId(ctx.state.splinted, id), byId(injuriesOf(ctx), id)];
  if (!count || !injury) return;
  const seconds = Math.floor((ctx.now - count.since) / DAY) * DAY;
  count.since += seconds;
  hasten(injury, (seconds * ctx.options.splintPercent) / 100);
}

export function splintAgenda(view: View<Convalescence>): Due<Convalescence>[] {
  const splinted = view.state.splinted.length ? inSplints(view) : [];
  return view.state.splinted.flatMap(({ id, since }): Due<Convalescence> | [] =>
    byId(splinted, id) ? { at: since + DAY, run: (ctx) => countDays(ctx, id) } : [],
  );
}

/** The seconds in which a splint that is put on now would see this much Recovery through. */
export function splintedRecovery({ options }: View<Convalescence>, seconds: number): number {
  const perDay = DAY * (1 + options.splintPercent / 100);
  const days = Math.floor(seconds / perDay);
  return days * DAY + Math.min(DAY, seconds - days * perDay);
}
