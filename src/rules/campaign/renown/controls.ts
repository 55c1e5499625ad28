import { byId, without } from "../../engine/lists.ts";
import type { Row } from "../../engine/panels.ts";
import type { Context, Controls } from "../../engine/rule.ts";
import { signed, t, type Text } from "../../engine/text.ts";
import { deedFields, factionName, factionsOf } from "./factions.ts";
import { deedsOf, deedsWith, factionActor, scoreWith, type Deed, type Renown } from "./state.ts";

/** The sheet shows this many. The window has them all. */
const RECENT = 5;

export const describeDeed = ({ faction, by }: Deed): Text =>
  t("renown.deed", { by: signed(by), faction: factionName(faction) });

export const deedRow = (deed: Deed) =>
  ({
    target: deed.id,
    name: describeDeed(deed),
    detail: deed.reason,
    icon: deed.by > 0 ? "arrow-up" : "arrow-down",
    tone: deed.by > 0 ? "good" : "plain",
  }) satisfies Row;

function announce(ctx: Context<Renown>, key: string, deed: Deed, by: number): void {
  const text = t(key, { deed: describeDeed(deed), score: scoreWith(ctx, deed.faction) });
  ctx.note(text, { detail: deed.reason, tone: by > 0 ? "good" : "harm" });
}

export const controls: Controls<Renown> = {
  actions: {
    changeRenown: {
      icon: "plus-minus",
      access: "gm",
      offered: ({ creature }) => !creature.npc,
      inputs: (view) => deedFields(factionsOf(view.options.factions, [view], { forGm: true })),
      refusal(_, { inputs }) {
        if (!inputs.renownChange) return t("renown.noChange");
        return inputs.renownReason ? undefined : t("renown.noReason");
      },
      run(ctx, { inputs }) {
        const { faction, renownChange: by, renownReason: reason } = inputs;
        const deed = { id: ctx.id(), faction, by, reason } as Deed;
        const identifier = factionActor(ctx, deed)?.identifier;
        ctx.state.deeds.push({ ...deed, ...(identifier && { identifier }), at: ctx.now });
        announce(ctx, "renown.changed", deed, deed.by);
      },
    },
    strikeRenown: {
      icon: "xmark",
      access: "gm",
      targeted: true,
      offered: ({ state }, id) => !!byId(state.deeds, id),
      run(ctx, { target }) {
        const deed = byId(deedsOf(ctx), target)!;
        ctx.state.deeds = without(ctx.state.deeds, deed.id);
        announce(ctx, "renown.struck", deed, -deed.by);
      },
    },
  },
  panels(view) {
    if (view.creature.npc) return [];
    const stats = factionsOf(view.options.factions, [view]).map((name) => {
      const count = deedsWith(view, name).length;
      const label = t("card.plain", { text: factionName(name) });
      return { label, value: String(scoreWith(view, name)).replace("-", "−"), detail: t("renown.deeds", { count }) };
    });
    return [{ title: t("rule.renown.name"), stats, rows: deedsOf(view).slice(-RECENT).toReversed().map(deedRow) }];
  },
};
