/**
 * Open wounds. A creature whose damage in one turn reaches its Wound Threshold makes a Constitution save or takes a
 * wound. It can bear as many wounds as its Grit, and each one past that risks an injury or costs maximum hit points.
 */

import * as v from "valibot";
import { countAttacks, describeTotal, heaviestAttack, mainType } from "../core/damage.ts";
import { adjustment, grit, stats, woundThreshold } from "../core/numbers.ts";
import { isAtRisk } from "../core/profile.ts";
import { daysOf, isResting } from "../core/resting.ts";
import { conSaveResult, save } from "../core/results.ts";
import { WorldTime } from "../engine/clock.ts";
import type { Events, Hit } from "../engine/events.ts";
import { choice, flag, number } from "../engine/fields.ts";
import { byId, sum, unique } from "../engine/lists.ts";
import { defineRule, onIn, withInputs, type Context, type ShapeOf, type View } from "../engine/rule.ts";
import { DC_FROM } from "../engine/secrets.ts";
import { listOf, slice } from "../engine/slices.ts";
import { t, type Text } from "../engine/text.ts";
import { DAY } from "../engine/units.ts";

/** How many verdicts are kept. That is enough for every turn that damage applied late could still join. */
const VERDICT_LIMIT = 12;

const options = {
  /** Whether the damage that temporary hit points absorb is left out of a turn's total. */
  tempHpShields: flag(false),
  /** What a wound past Grit does. */
  beyondGrit: choice("injury", "maxHp"),
  /** Which healing spells close a wound. This has no bearing on the spells that close them all. */
  magicCloses: choice("level5", "any", "none"),
};

export const state = slice(
  {
    /** The open wounds, oldest first. `cost` is what a wound past Grit takes off maximum hit points. */
    open: listOf({ cost: v.number() }),
    /** What has come of each recent turn's total, so that one turn never gives two saves or two wounds. */
    verdicts: listOf({
      stage: v.picklist(["asked", "saved", "wounded"]),
      /** Whether magic healed the creature before it made the save, in which case the wound does not bleed. */
      healed: v.boolean(),
      damageType: v.string(),
      damage: v.number(),
      /** What the turn's heaviest attack dealt, and the name of whoever made it. */
      blow: v.optional(v.number()),
      by: v.optional(v.string()),
    }),
    /** The world time at which the creature's last rest ended, if it has not been wounded since. */
    restedAt: v.nullable(WorldTime),
  },
  () => ({ open: [], verdicts: [], restedAt: null }),
  { bookkeeping: ["verdicts", "restedAt"] },
);

/** The rule's types, for the functions below that are written outside `defineRule`. */
type Wounds = ShapeOf<{ state: typeof state; options: typeof options; prompts: "wound-save" }>;

export const wounds = defineRule({
  id: "wounds",
  icon: "heart-crack",
  switch: onIn("standard", "wounds-only", "grit"),
  options,
  state,

  queries: {
    facts: { openWounds: ({ state }) => state.open.length },
    actorOptions: () => ({ woundThreshold: adjustment, grit: adjustment }),
    modifiers: ({ state }) =>
      state.open
        .filter(({ cost }) => cost > 0)
        .map(({ id, cost }) => ({
          id,
          name: t("wounds.pastGrit"),
          icon: "heart-crack",
          modifiers: [{ kind: "maxHpLoss", value: cost }],
        })),
  },

  on: {
    // The tally sends `total` when a combat turn ends, and after each hit outside combat.
    total: judgeTotal,
    // Other rules send these two, as when surgery goes wrong or First Aid succeeds.
    wound: (ctx, { bleeds }) => openWounds(ctx, 1, { bleeds }),
    closeWounds: (ctx, { count }) => closeWounds(ctx, count),
    healed(ctx, { magical, spell }) {
      if (magical) for (const verdict of ctx.state.verdicts) verdict.healed ||= verdict.stage === "asked";
      if (!spell) return;
      const { magicCloses } = ctx.options;
      const closesOne = magicCloses === "any" || (magicCloses === "level5" && spell.level >= 5);
      // Under convalescence, the GM's table says whether Regenerate closes them all.
      if (spell.identifier === "regenerate" && !ctx.isOn("convalescence"))
        closeWounds(ctx, Infinity, t("wounds.byMagic"));
      else if (closesOne) closeWounds(ctx, 1, t("wounds.byMagic"));
    },
    rest(ctx, rest) {
      if (!ctx.state.open.length || rest.kind === "breath") return;
      if (rest.downtime) return closeWounds(ctx, 1, t("wounds.byRest"));
      const days = daysOf(ctx, rest);
      ctx.state.restedAt = ctx.now + (days > 1 ? days * DAY : 0);
      // A note with `follow` keeps showing `display.follow` and the rule's buttons on its card.
      if (canSpendHitDie(ctx)) ctx.note(t("wounds.rested"), { follow: "" });
    },
  },

  prompts: {
    "wound-save"(ctx, answer) {
      const verdict = byId(ctx.state.verdicts, answer.ref);
      if (verdict) verdict.stage = answer.passed ? "saved" : "wounded";
      const detail = conSaveResult(answer);
      if (answer.passed) ctx.note(t("wounds.saved"), { detail, tone: "good" });
      else openWounds(ctx, 1, { bleeds: !verdict?.healed, detail, blow: verdict });
    },
  },

  actions: {
    closeWound: {
      icon: "bed",
      access: "owner",
      card: "each",
      offered: canSpendHitDie,
      run(ctx) {
        ctx.creature.vitals.hitDice--;
        closeWounds(ctx, 1, t("wounds.byHitDie"));
      },
    },
    addWounds: withInputs({
      icon: "plus",
      access: "gm",
      immediate: true,
      inputs: () => ({ count: number(1, 1, 99) }),
      run: (ctx, { inputs }) => openWounds(ctx, inputs.count, { bleeds: true, detail: t("card.byGm") }),
    }),
    removeWounds: withInputs({
      icon: "minus",
      access: "gm",
      immediate: true,
      inputs: () => ({ count: number(1, 1, 99) }),
      offered: ({ state }) => state.open.length > 0,
      run: (ctx, { inputs }) => closeWounds(ctx, inputs.count, t("card.byGm")),
    }),
  },

  display: {
    panels(view) {
      const count = view.state.open.length;
      const limit = grit(view);
      return [
        {
          title: t("wounds.title"),
          summary: t("wounds.summary", { count, grit: limit.value }),
          byMap: "beside",
          meter: { value: count, max: limit.value },
          stats: stats(woundThreshold(view), limit),
        },
      ];
    },
    chips(view) {
      const args = { count: view.state.open.length, grit: grit(view).value };
      return [
        {
          label: t("strip.wounds", args),
          icon: "heart-crack",
          weight: !args.count ? 0 : args.count < args.grit ? 3 : 5,
          title: t("strip.woundsTitle", args),
          tags: [t("strip.threshold", { value: woundThreshold(view).value })],
          terms: [t("wounds.summary", args)],
        },
      ];
    },
    follow(view) {
      if (!canSpendHitDie(view)) return undefined;
      return t("wounds.canClose", { count: view.state.open.length, dice: view.creature.vitals.hitDice });
    },
  },
});

/** Whether the creature has just rested, and has both a wound and a Hit Die to close it with. */
function canSpendHitDie(view: View<Wounds>): boolean {
  const { state, creature } = view;
  return isResting(view, state.restedAt) && state.open.length > 0 && creature.vitals.hitDice > 0;
}

/**
 * Compares a turn's damage with the Wound Threshold. Reaching it calls for a save, and twice as much is a wound with
 * no save. The same turn comes here again if more of its damage is applied late.
 */
function judgeTotal(ctx: Context<Wounds>, { key, hits: allHits, inCombat }: Events["total"]): void {
  const { state, options } = ctx;
  const hits = allHits.filter((hit) => hit.amount > 0 && (hit.onTurn || !inCombat));
  const total = sum(hits, (hit) => hit.amount - (options.tempHpShields ? hit.soaked : 0));
  const threshold = woundThreshold(ctx).value;
  if (total < threshold || !isAtRisk(ctx)) return;

  // Late damage matters only if it turns a save into a certain wound.
  const isCertain = total >= 2 * threshold;
  const earlier = byId(state.verdicts, key);
  if (earlier && (earlier.stage === "wounded" || !isCertain)) return;

  const blow = { damageType: mainType(hits), damage: total, ...heaviestAttack(hits) };
  const verdict = earlier ?? { id: key, stage: "asked", healed: hits.every((hit) => hit.healed), ...blow };
  if (!earlier) {
    // The oldest verdicts make room, unless their saves are still to be rolled.
    const surplus = state.verdicts.length - VERDICT_LIMIT;
    state.verdicts = [...state.verdicts.filter(({ stage }, i) => i > surplus || stage === "asked"), verdict];
  }

  ctx.note(t(isCertain ? "wounds.twice" : "wounds.reached"), { detail: describeTotal(hits, total, threshold) });
  if (isCertain) {
    ctx.withdraw("wound-save", key);
    verdict.stage = "wounded";
    openWounds(ctx, 1, { bleeds: true, blow });
  } else {
    const dc = saveDc(hits, inCombat);
    ctx.ask("wound-save", { ref: key, text: t("wounds.ask", { dc, dcFrom: dcOwner(hits) }), roll: save("con", dc) });
  }
}

/** The DC is 12 plus 1 for each attack, or that of the spell or other effect behind the damage, whichever is higher. */
function saveDc(hits: Hit[], inCombat: boolean): number {
  const effectDcs = hits.map(({ dc }) => dc).filter((dc) => dc !== null);
  const attacks = countAttacks(hits.filter((hit) => hit.isAttack || hit.dc === null));
  const attacksCount = attacks > 0 && (inCombat || !effectDcs.length);
  return Math.max(...effectDcs, attacksCount ? 12 + attacks : 0);
}

/** Says whose number the DC may be, so that a monster's spell save DC is not given away to the players. */
function dcOwner(hits: Hit[]): string {
  const owners = unique(hits.filter(({ dc }) => dc !== null).map(({ dcFrom = DC_FROM.gm }) => dcFrom));
  return owners.length > 1 ? DC_FROM.gm : (owners[0] ?? DC_FROM.rule);
}

interface Opening {
  bleeds: boolean;
  /** The line on the card that says what opened the wounds. */
  detail?: Text;
  /** The damage that did it, which picks the injury table for a wound past Grit. */
  blow?: Omit<Events["riskInjury"], "cause"> | undefined;
}

/** Opens wounds, with one note for them all, and tells the rules for bleeding and injuries. */
function openWounds(ctx: Context<Wounds>, wanted: number, { bleeds, detail, blow }: Opening): void {
  const { state, creature } = ctx;
  const limit = grit(ctx).value;
  const risksInjury = ctx.options.beyondGrit === "injury" && ctx.answers("riskInjury");
  let added = 0;
  let pastGrit = 0;
  // Another module can cancel each wound through the public hook.
  while (added < wanted && ctx.announce("wound", { openWounds: state.open.length + 1 })) {
    const isPastGrit = state.open.length >= limit;
    state.open.push({ id: ctx.id(), cost: isPastGrit && !risksInjury ? creature.hitDie : 0 });
    added++;
    if (isPastGrit) pastGrit++;
  }
  if (!added) return;
  state.restedAt = null;

  const args = { count: state.open.length, grit: limit };
  const text = added > 1 ? t("wounds.openedMany", { ...args, added }) : t("wounds.opened", args);
  ctx.note(text, { detail, tone: "harm", public: t("wounds.openedPublic") });
  if (pastGrit && !risksInjury) ctx.note(t("wounds.cost", { cost: pastGrit * creature.hitDie }), { tone: "harm" });
  if (bleeds) ctx.emit("bleed", { source: ctx.id(), fromWound: true, count: added });
  if (!risksInjury) return;
  for (let i = 0; i < pastGrit; i++) ctx.emit("riskInjury", { ...blow, cause: t("wounds.pastGrit") });
}

/** Closes the newest wounds first, since those are the ones past Grit. */
function closeWounds(ctx: Context<Wounds>, wanted: number, detail?: Text): void {
  const { open } = ctx.state;
  const count = open.splice(Math.max(0, open.length - wanted)).length;
  if (!count) return;
  ctx.note(t("wounds.closed", { count, left: open.length }), { detail, tone: "good" });
  if (!open.length) ctx.emit("woundsClosed", {});
}
