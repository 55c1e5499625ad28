/** How death injuries end, and the saves that they call for until then. */

import { daysOf } from "../../core/resting.ts";
import type { Events } from "../../engine/events.ts";
import { without } from "../../engine/lists.ts";
import type { Context, Due, Rest, View } from "../../engine/rule.ts";
import { t, type Text } from "../../engine/text.ts";
import { MINUTE } from "../../engine/units.ts";
import { carried, injuryName } from "./death-injuries.ts";
import type { Dying } from "./state.ts";

export function mend(ctx: Context<Dying>, id: string, detail?: Text): void {
  ctx.state.injuries = without(ctx.state.injuries, id);
  ctx.withdraw("strain", id);
  ctx.note(t("deathInjury.over", { name: injuryName(id) }), { detail, tone: "good" });
}

export function mendByMagic(ctx: Context<Dying>): void {
  for (const { id, ends, injury } of carried(ctx).filter((each) => each.ends.magic && !each.injury.healed)) {
    injury.healed = true;
    if (!ends.shortRest || injury.rested) mend(ctx, id, t("wounds.byMagic"));
    else ctx.note(t("deathInjury.needsRest", { name: injuryName(id) }), { tone: "good" });
  }
}

export function mendByRest(ctx: Context<Dying>, rest: Rest): void {
  for (const { id, ends, injury } of carried(ctx)) {
    injury.rested = true;
    if (rest.kind === "long" && !rest.unsafe && ends.days) injury.days += daysOf(ctx, rest);
    if (injury.healed || injury.days >= (ends.days ?? Infinity)) mend(ctx, id, t("deathInjury.byRest"));
  }
}

export const injuryAgenda = (view: View<Dying>): Due<Dying>[] =>
  carried(view).flatMap(({ id, ends, injury }) =>
    ends.minutes ? { at: injury.since + ends.minutes * MINUTE, run: (ctx) => mend(ctx, id) } : [],
  );

export function askStrains(ctx: Context<Dying>, { act, hands, gear }: Events["act"]): void {
  for (const { id, strain } of carried(ctx)) {
    if (strain?.act !== act || (strain.hands && !hands)) continue;
    const { ability, dc } = strain;
    const text = t("deathInjury.askStrain", {
      name: injuryName(id),
      strain: t(`deathInjury.row.${id}.strain`, { dc }),
    });
    if (strain.hands) ctx.state.inHand = gear ?? "";
    ctx.ask("strain", { ref: id, text, roll: { type: "save", ability, dc } });
  }
}
