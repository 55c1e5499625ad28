/** Items that cure after days of being worn, as a Ring of Regeneration regrows a lost part. */

import { isDead } from "../../../engine/creature.ts";
import { byId, without } from "../../../engine/lists.ts";
import type { Panel } from "../../../engine/panels.ts";
import type { Context, Due, View } from "../../../engine/rule.ts";
import { t } from "../../../engine/text.ts";
import { DAY, duration } from "../../../engine/units.ts";
import type { Convalescence } from "../state.ts";
import { announce } from "./casting.ts";
import { allRemedies, type Remedy } from "./remedies.ts";
import { entryIn, tableOf } from "./table.ts";

declare module "../../../engine/readings.ts" {
  interface Readings {
    /** The items that the creature has equipped, and is attuned to if they need that. */
    wearing: { identifiers: string[]; name: string }[];
  }
}

/** What the items that the creature wears can do for it, each with the name of its item. */
function wornRemedies(view: View<Convalescence>): (Remedy & { item: string })[] {
  const worn = tableOf(view.options.cures).filter(({ mode }) => mode === "worn");
  return worn.flatMap((entry) => {
    const remedies = allRemedies(view, entry.cures);
    if (!remedies.length || (isDead(view.creature) && !entry.dead)) return [];
    const item = view.read("wearing").find(({ identifiers }) => identifiers.some((each) => entryIn([entry], each)));
    return item ? remedies.map((remedy) => ({ ...remedy, item: item.name })) : [];
  });
}

/** Starts the days for whatever a worn item can cure, and forgets those of an item that has been taken off. */
export function keepRegrowing(ctx: Context<Convalescence>): void {
  const { state, options } = ctx;
  const remedies = wornRemedies(ctx);
  if (state.regrowing.length) state.regrowing = state.regrowing.filter(({ id }) => byId(remedies, id));
  for (const { id } of remedies) {
    if (byId(state.regrowing, id)) continue;
    state.regrowing.push({ id, at: ctx.now + (ctx.roll(`1d${options.regrowDie}`) + options.regrowDays) * DAY });
  }
}

export const regrowthAgenda = ({ state }: View<Convalescence>): Due<Convalescence>[] =>
  state.regrowing.map(({ id, at }) => ({
    at,
    run(ctx) {
      ctx.state.regrowing = without(ctx.state.regrowing, id);
      const remedy = byId(wornRemedies(ctx), id);
      if (!remedy) return;
      announce(ctx, remedy.item);
      remedy.apply(ctx);
    },
  }));

export function regrowthPanels(view: View<Convalescence>): Panel[] {
  const rows = view.state.regrowing.flatMap(({ id, at }) => {
    const remedy = byId(wornRemedies(view), id);
    if (!remedy) return [];
    const value = t("cures.worn.left", { time: duration(at - view.now) });
    return { name: remedy.label, icon: "ring", value, detail: t("cures.worn.by", { item: remedy.item }) };
  });
  return rows.length ? [{ title: t("cures.worn.title"), rows, plain: true }] : [];
}
