import * as v from "valibot";
import { countAttacks, describeTotal, mainType } from "../core/damage.ts";
import { adjustment, grit, woundThreshold } from "../core/numbers.ts";
import { isAtRisk } from "../core/profile.ts";
import { daysOf, isResting } from "../core/resting.ts";
import { save } from "../core/results.ts";
import { WorldTime } from "../engine/clock.ts";
import type { Events, Hit } from "../engine/events.ts";
import { choice, flag } from "../engine/fields.ts";
import { byId, sum, unique } from "../engine/lists.ts";
import { onIn, type Context, type Rule, type ShapeOf, type View } from "../engine/rule.ts";
import { DC_FROM } from "../engine/secrets.ts";
import { listOf, slice } from "../engine/slices.ts";
import { t, type Text } from "../engine/text.ts";
import { DAY } from "../engine/units.ts";

/** Enough to cover every turn that late damage could still join. */
const VERDICT_LIMIT = 12;

const state = slice(
  {
    /** `cost` is what a wound past Grit takes off maximum hit points. */
    open: listOf({ cost: v.number() }),
    /** How far each recent total has gone, so that a turn never gives two saves or two wounds. */
    verdicts: listOf({
      stage: v.picklist(["asked", "saved", "wounded"]),
      healed: v.boolean(),
      damageType: v.string(),
      damage: v.number(),
    }),
    /** When its last rest ended, if it has not been wounded since. */
    restedAt: v.nullable(WorldTime),
  },
  () => ({ open: [], verdicts: [], restedAt: null }),
);

const options = {
  tempHpShields: flag(false),
  beyondGrit: choice("injury", "maxHp"),
  magicCloses: choice("level5", "any", "none"),
};

export type Wounds = ShapeOf<{ state: typeof state; options: typeof options; prompts: string }>;

export const wounds: Rule<Wounds> = {
  id: "wounds",
  icon: "heart-crack",
  switch: onIn("standard", "wounds-only", "grit"),
  options,
  slice: state,
  bookkeeping: ["verdicts", "restedAt"],
  actorOptions: () => ({ woundThreshold: adjustment, grit: adjustment }),
  facts: { openWounds: ({ state }) => state.open.length },
  on: {
    total: judge,
    wound: (ctx, { bleeds }) => openWounds(ctx, 1, bleeds),
    closeWounds: (ctx, { count }) => closeWounds(ctx, count),
    healed(ctx, { magical, spell }) {
      if (magical) for (const verdict of ctx.state.verdicts) verdict.healed ||= verdict.stage === "asked";
      if (!spell) return;
      const { magicCloses } = ctx.options;
      if (spell.identifier === "regenerate") closeWounds(ctx, Infinity, t("wounds.byMagic"));
      else if (magicCloses === "any" || (magicCloses === "level5" && spell.level >= 5)) {
        closeWounds(ctx, 1, t("wounds.byMagic"));
      }
    },
    rest(ctx, rest) {
      const { kind, downtime } = rest;
      if (!ctx.state.open.length || kind === "breath") return;
      if (downtime) return closeWounds(ctx, 1, t("wounds.byRest"));
      const days = daysOf(ctx, rest);
      ctx.state.restedAt = ctx.now + (days > 1 ? days * DAY : 0);
      if (canClose(ctx)) ctx.note(t("wounds.rested"), { follow: "" });
    },
  },
  conditions: ({ state }) =>
    state.open
      .filter(({ cost }) => cost > 0)
      .map(({ id, cost }) => ({
        id,
        name: t("wounds.pastGrit"),
        icon: "heart-crack",
        modifiers: [{ kind: "maxHpLoss", value: cost }],
      })),
  controls: () => import("./wound-controls.ts"),
};

export function canClose(view: View<Wounds>): boolean {
  const { state, creature } = view;
  return isResting(view, state.restedAt) && state.open.length > 0 && creature.vitals.hitDice > 0;
}

/** 12 and 1 for each attack, or the DC of a spell or other save; the higher if there were both. */
export function saveDc(hits: Hit[], inCombat: boolean): number {
  const dcs = hits.flatMap(({ dc }) => dc ?? []);
  const attacks = countAttacks(hits.filter((hit) => hit.isAttack || hit.dc === null));
  return Math.max(...dcs, attacks && (inCombat || !dcs.length) ? 12 + attacks : 0);
}

/** Whose number the DC may be, so that it is shown only to those who may know it. */
function dcSetter(hits: Hit[]): string {
  const [setter = DC_FROM.rule, ...others] = unique(
    hits.flatMap(({ dc, dcFrom = DC_FROM.gm }) => (dc === null ? [] : dcFrom)),
  );
  return others.length ? DC_FROM.gm : setter;
}

function judge(ctx: Context<Wounds>, { key, hits: all, inCombat }: Events["total"]): void {
  const hits = all.filter((hit) => hit.amount > 0 && (hit.onTurn || !inCombat));
  const total = sum(hits, (hit) => hit.amount - (ctx.options.tempHpShields ? hit.soaked : 0));
  const threshold = woundThreshold(ctx).value;
  if (total < threshold || !isAtRisk(ctx)) return;
  const { state } = ctx;
  const earlier = byId(state.verdicts, key);
  const certain = total >= 2 * threshold;
  if (earlier && (earlier.stage === "wounded" || !certain)) return;

  const blow = { damageType: mainType(hits), damage: total };
  const verdict = earlier ?? { id: key, stage: "asked", healed: hits.every((hit) => hit.healed), ...blow };
  if (!earlier) {
    const oldest = state.verdicts.length - VERDICT_LIMIT;
    state.verdicts = [...state.verdicts.filter(({ stage }, i) => i > oldest || stage === "asked"), verdict];
  }
  const detail = describeTotal(hits, total, threshold);
  ctx.note(t(certain ? "wounds.twice" : "wounds.reached"), { detail });
  if (certain) {
    ctx.withdraw("wound-save", key);
    verdict.stage = "wounded";
    return openWounds(ctx, 1, true, undefined, blow);
  }
  const dc = saveDc(hits, inCombat);
  ctx.ask("wound-save", { ref: key, text: t("wounds.ask", { dc, dcFrom: dcSetter(hits) }), roll: save("con", dc) });
}

/** Wounds that open together are told of together. `blow` picks the table if one of them risks an injury. */
export function openWounds(
  ctx: Context<Wounds>,
  wanted: number,
  bleeds: boolean,
  detail?: Text,
  blow?: { damageType: string; damage: number },
): void {
  const { state, creature } = ctx;
  const limit = grit(ctx).value;
  const risksInjury = ctx.options.beyondGrit === "injury" && ctx.answers("riskInjury");
  let [added, pastGrit] = [0, 0];
  for (; added < wanted && ctx.announce("wound", { openWounds: state.open.length + 1 }); added++) {
    const past = state.open.length >= limit;
    pastGrit += Number(past);
    state.open.push({ id: ctx.id(), cost: past && !risksInjury ? creature.hitDie : 0 });
  }
  if (!added) return;
  state.restedAt = null;
  const args = { count: state.open.length, grit: limit };
  const text = added > 1 ? t("wounds.openedMany", { ...args, added }) : t("wounds.opened", args);
  ctx.note(text, { detail, tone: "harm", public: t("wounds.openedPublic") });
  if (pastGrit && !risksInjury) ctx.note(t("wounds.cost", { cost: pastGrit * creature.hitDie }), { tone: "harm" });
  if (bleeds) ctx.emit("bleed", { source: ctx.id(), fromWound: true, count: added });
  for (let i = 0; risksInjury && i < pastGrit; i++) ctx.emit("riskInjury", { ...blow, cause: t("wounds.pastGrit") });
}

/** The newest close first, since they are the ones past Grit. */
export function closeWounds(ctx: Context<Wounds>, wanted: number, detail?: Text): void {
  const { open } = ctx.state;
  const count = open.splice(Math.max(0, open.length - wanted)).length;
  if (!count) return;
  ctx.note(t("wounds.closed", { count, left: open.length }), { detail, tone: "good" });
  if (!open.length) ctx.emit("woundsClosed", {});
}
