/** Renown: a character's standing with each faction, which is the sum of the deeds that the GM has recorded. */

import * as v from "valibot";
import { WorldTime } from "../../engine/clock.ts";
import { freeText, matchName, number, oneOf } from "../../engine/fields.ts";
import { byId, sum, without } from "../../engine/lists.ts";
import type { Row } from "../../engine/panels.ts";
import { defineRule, onIn, withInputs, type Context, type ShapeOf, type View } from "../../engine/rule.ts";
import { listOf, slice } from "../../engine/slices.ts";
import { signed, t, type Text, type Words } from "../../engine/text.ts";

/** The sheet shows this many of the latest deeds. The window has them all. */
const RECENT = 5;

/** This name among the factions stands for the character's own mentor. */
const MENTOR = "mentor";

/** The renown that dnd5e 6 keeps itself. Both lists are empty on dnd5e 5. */
export interface SystemRenown {
  /** The world's faction actors. */
  factions: { identifier: string; name: string }[];
  /** What the character's renown items give or take, except for the items that mirror our deeds. */
  awards: { id: string; faction: string; by: number; reason: string }[];
}

declare module "../../engine/readings.ts" {
  interface Readings {
    renown: SystemRenown;
  }
}

const options = { factions: freeText("Nobles, Crafters' Guild, Merchants' Guild, Townsfolk") };

/**
 * A score is the sum of its deeds, so any of them can be undone or struck out alone. A deed for one of dnd5e's faction
 * actors also keeps that actor's `identifier`, and so follows it when it is renamed.
 */
const state = slice(
  {
    deeds: listOf({
      faction: v.string(),
      identifier: v.optional(v.string()),
      by: v.number(),
      reason: v.string(),
      at: WorldTime,
    }),
  },
  () => ({ deeds: [] }),
);
type Renown = ShapeOf<{ state: typeof state; options: typeof options }>;

export type Deed = SystemRenown["awards"][0] & { identifier?: string | undefined };

export const renown = defineRule({
  id: "renown",
  icon: "crown",
  switch: onIn("old-school"),
  options,
  state,
  queries: { facts: { mentorRenown: (view) => scoreWith(view, MENTOR) } },
  actions: {
    changeRenown: withInputs({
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
        const deed = { id: ctx.id(), faction, by, reason };
        const identifier = factionActor(ctx, deed)?.identifier;
        ctx.state.deeds.push({ ...deed, ...(identifier && { identifier }), at: ctx.now });
        noteDeed(ctx, "renown.changed", deed, deed.by);
      },
    }),
    strikeRenown: {
      icon: "xmark",
      access: "gm",
      targeted: true,
      offered: ({ state }, id) => !!byId(state.deeds, id),
      run(ctx, { target }) {
        const deed = byId(deedsOf(ctx), target);
        if (!deed) return;
        ctx.state.deeds = without(ctx.state.deeds, deed.id);
        noteDeed(ctx, "renown.struck", deed, -deed.by);
      },
    },
  },
  display: {
    page: "downtime",
    panels(view) {
      if (view.creature.npc) return [];
      const stats = factionsOf(view.options.factions, [view]).map((name) => {
        const count = deedsWith(view, name).length;
        const label = t("card.plain", { text: factionName(name) });
        return { label, value: String(scoreWith(view, name)).replace("-", "−"), detail: t("renown.deeds", { count }) };
      });
      return [{ title: t("rule.renown.name"), stats, rows: deedsOf(view).slice(-RECENT).toReversed().map(deedRow) }];
    },
    window: { name: "renown" },
  },
});

/** The faction actor that a deed or a name stands for, if the world has one. */
export function factionActor(view: View<Renown>, { faction, identifier }: Pick<Deed, "faction" | "identifier">) {
  const { factions } = view.read("renown");
  if (faction === MENTOR) return undefined;
  return (
    factions.find((each) => each.identifier === identifier) ?? factions.find(({ name }) => matchName([name], faction))
  );
}

/** Lists dnd5e's awards and then our deeds, oldest first, each under its faction's present name. */
export const deedsOf = (view: View<Renown>): Deed[] => [
  ...view.read("renown").awards,
  ...view.state.deeds.map((deed) => ({ ...deed, faction: factionActor(view, deed)?.name ?? deed.faction })),
];

const deedsWith = (view: View<Renown>, name: string): Deed[] =>
  (name === MENTOR ? view.state.deeds : deedsOf(view)).filter(({ faction }) => matchName([faction], name));

export const scoreWith = (view: View<Renown>, name: string): number => sum(deedsWith(view, name), ({ by }) => by);

export const factionName = (name: string): Words => (name === MENTOR ? t("renown.mentor") : name);

/**
 * The factions that the GM has listed, any other with which one of these characters has a score, and the mentor.
 * The world's other faction actors may be a secret, so they are named only `forGm`.
 */
export function factionsOf(listed: string, views: View<Renown>[], { forGm = false } = {}): string[] {
  const actors = forGm ? (views[0]?.read("renown").factions ?? []).map(({ name }) => name) : [];
  const former = views.flatMap((view) =>
    deedsOf(view).flatMap(({ faction }) => (scoreWith(view, faction) ? faction : [])),
  );
  const names = [...listed.split(/[,;\n]/).map((name) => name.trim()), ...actors, ...former];
  const distinct = names.filter((name, i) => name && matchName([MENTOR, ...names.slice(0, i)], name) === undefined);
  return [...distinct, MENTOR];
}

export const deedFields = (factions: string[]) => ({
  faction: oneOf(factions.map((id) => ({ id, name: factionName(id) }))),
  renownChange: number(1, -99, 99),
  renownReason: freeText(),
});

const describeDeed = ({ faction, by }: Deed): Text =>
  t("renown.deed", { by: signed(by), faction: factionName(faction) });

export const deedRow = (deed: Deed) =>
  ({
    target: deed.id,
    name: describeDeed(deed),
    detail: deed.reason,
    icon: deed.by > 0 ? "arrow-up" : "arrow-down",
    tone: deed.by > 0 ? "good" : "plain",
  }) satisfies Row;

function noteDeed(ctx: Context<Renown>, key: string, deed: Deed, by: number): void {
  const text = t(key, { deed: describeDeed(deed), score: scoreWith(ctx, deed.faction) });
  ctx.note(text, { detail: deed.reason, tone: by > 0 ? "good" : "harm" });
}
