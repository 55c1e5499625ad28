/**
 * Two tracks that can replace dnd5e's exhaustion. The ten-step track has a small penalty for each of ten levels. The
 * Light and Heavy track has six, and its last level drops a creature to 0 hit points instead of killing it.
 */

import * as v from "valibot";
import { unable } from "../core/able.ts";
import { loseHitPoints } from "../core/damage.ts";
import { failDeathSaves } from "../core/death.ts";
import { askToPushOn, betterSave, pushesOn } from "../core/effort.ts";
import { exhaust, looseExhaustion, relieve, survivableExhaustion } from "../core/exhaust.ts";
import { ABILITIES, isDead, modifier } from "../engine/creature.ts";
import { choice, number, ours } from "../engine/fields.ts";
import { bonus, D20_TESTS, disadvantage, forbid, HALF_SPEED, type Modifier } from "../engine/modifiers.ts";
import { defineRule, withInputs, type Context, type ShapeOf, type View } from "../engine/rule.ts";
import { slice } from "../engine/slices.ts";
import { t } from "../engine/text.ts";

/** The highest level of the Light and Heavy track. */
const LAST_LEVEL = 6;

const options = ours({
  lightLevels: number(3, 0, LAST_LEVEL),
  ignoreDc3: number(15, 1, 40),
  ignoreDc4: number(18, 1, 40),
  ignoreDc5: number(20, 1, 40),
  ignoreDc6: number(25, 1, 40),
});

/** `collapsed` is set while the creature stays at the last level, so that reaching that level drops it only once. */
const state = slice({ collapsed: v.boolean() }, () => ({ collapsed: false }));

type Exhaustion = ShapeOf<{ state: typeof state; options: typeof options }>;

export const exhaustion = defineRule({
  id: "exhaustion",
  icon: "battery-quarter",
  switch: { values: ["system", "ten-step", "light-heavy"], presets: { grit: "light-heavy", tactical: "ten-step" } },
  options,
  state,
  system: (value) =>
    value === "ten-step"
      ? { exhaustionLevels: 10, heedsSafety: true }
      : { exhaustionLevels: LAST_LEVEL, lastLevelFells: true },
  queries: {
    facts: { ignoreDc },
    sheetModifiers(view) {
      const level = view.creature.vitals.exhaustion;
      if (!level || isImmune(view)) return [];
      const penaltiesAt = isTenStep(view) ? tenStepPenalties : lightHeavyPenalties;
      const modifiers = penaltiesAt(level, view.fact("sparedExhaustion") ?? 0);
      return [{ id: "level", name: t("exhaustion.level", { level }), icon: "battery-quarter", modifiers }];
    },
  },
  before: {
    // Past the level `lightLevels`, Light exhaustion costs Hit Dice instead of levels for as long as there are any.
    exhaust(ctx, event) {
      if (!event.light || isTenStep(ctx)) return;
      const { vitals } = ctx.creature;
      const beyond = event.levels - Math.max(0, ctx.options.lightLevels - vitals.exhaustion);
      const count = Math.min(beyond, vitals.hitDice);
      if (count <= 0) return;
      vitals.hitDice -= count;
      event.levels -= count;
      const detail = t("note.hitDiceLeft", { count: vitals.hitDice });
      ctx.note(t("exhaustion.paidInDice", { count }), { detail, tone: "harm" });
    },
    // On the Light and Heavy track, each level too many is two failed death saves. The veto prevents the usual death.
    exhausted(ctx, { excess }) {
      if (isTenStep(ctx)) return true;
      updateCollapse(ctx, excess > 0);
      if (excess) failDeathSaves(ctx, 2 * excess);
      return false;
    },
  },
  on: {
    rest(ctx, rest) {
      const { creature } = ctx;
      if (!rest.prolonged || !isTenStep(ctx) || !creature.vitals.exhaustion) return;
      rest.relieved = (rest.relieved ?? 0) + relieve(ctx, modifier(creature, "con"), t("exhaustion.byProlonged"));
    },
    // A user can also set the level on the sheet, which raises no `exhausted` event.
    settle(ctx) {
      if (!isTenStep(ctx)) updateCollapse(ctx);
    },
  },
  prompts: {
    "ignore-exhaustion"(ctx, answer) {
      if (pushesOn(ctx, answer)) gainLightLevel(ctx);
    },
  },
  actions: {
    exert: withInputs({
      icon: "person-hiking",
      access: "owner",
      offered: (view) => !isTenStep(view) && !isDead(view.creature),
      inputs: (view) => ({ ...(ignoreDc(view) && { save: saveField(view) }) }),
      refusal: unable,
      run(ctx, { inputs }) {
        if (!askToPushOn(ctx, "ignore-exhaustion", inputs.save)) gainLightLevel(ctx);
      },
    }),
    addExhaustion: withInputs({
      icon: "plus",
      access: "gm",
      offered: (view) => !isDead(view.creature),
      inputs: (view) => ({
        levels: number(1, 1, 11),
        ...(!isTenStep(view) && {
          source: { ...choice("heavy", "light"), name: (id: string) => t(`exhaustion.kind.${id}`) },
        }),
      }),
      run: (ctx, { inputs }) => exhaust(ctx, inputs.levels, t("card.byGm"), inputs.source === "light"),
    }),
    removeExhaustion: withInputs({
      icon: "minus",
      access: "gm",
      immediate: true,
      offered: (view) => looseExhaustion(view) > 0,
      inputs: () => ({ levels: number(1, 1, 11) }),
      run: (ctx, { inputs }) => relieve(ctx, inputs.levels, t("card.byGm")),
    }),
  },
  display: {
    panels(view) {
      const meter = { value: view.creature.vitals.exhaustion, max: survivableExhaustion(view) };
      const level = t("exhaustion.summary", { level: meter.value, max: meter.max });
      const dc = ignoreDc(view);
      return [{ title: t("rule.exhaustion.name"), summary: dc ? t("exhaustion.withDc", { level, dc }) : level, meter }];
    },
  },
});

const isTenStep = (view: View): boolean => view.value === "ten-step";

const isImmune = ({ creature }: View): boolean => creature.immunities.includes("exhaustion");

const gainLightLevel = (ctx: Context) => exhaust(ctx, 1, t("exhaustion.kind.light"), true);

const saveField = (view: View) => ({
  ...choice("con", "wis"),
  default: betterSave(view),
  name: (ability: string) => t(`roll.save.${ability}`),
});

/** The DC of the save that one more Light effort calls for. There is no save while a Hit Die would pay for the effort. */
function ignoreDc(view: View<Exhaustion>): number | undefined {
  const { vitals } = view.creature;
  const { lightLevels, ignoreDc3, ignoreDc4, ignoreDc5, ignoreDc6 } = view.options;
  const level = vitals.exhaustion + 1;
  if (isTenStep(view) || isImmune(view)) return undefined;
  if (level < 3 || (level > lightLevels && vitals.hitDice > 0)) return undefined;
  return [ignoreDc3, ignoreDc4, ignoreDc5][level - 3] ?? ignoreDc6;
}

/** On both tracks, `spared` is the number of levels that do not count against death saves. */
function tenStepPenalties(level: number, spared: number): Modifier[] {
  const armor: Modifier[] = level > 1 ? [{ kind: "ac", value: -Math.floor(level / 2) }] : [];
  return [...bonus(-level, ...D20_TESTS), ...bonus(spared, "save.death"), ...armor];
}

function lightHeavyPenalties(level: number, spared: number): Modifier[] {
  // The tag `save` includes death saves, and the six abilities' own tags do not.
  const saves = level - spared >= 3 ? (["save"] as const) : ABILITIES.map((ability) => `save.${ability}` as const);
  const addedByLevel: Modifier[][] = [
    level > 1 ? [] : disadvantage("check.str", "check.dex"),
    [...disadvantage("check"), HALF_SPEED],
    disadvantage("attack", ...saves),
    [{ kind: "oneOf", acts: ["action", "bonus"] }, ...forbid("act.reaction")],
    [{ kind: "speed", op: "limit", value: 5 }, ...forbid("cast.concentration")],
  ];
  return addedByLevel.slice(0, level).flat();
}

/** Drops the creature to 0 hit points when it reaches the last level, or with `again` even if it was there already. */
function updateCollapse(ctx: Context<Exhaustion>, again = false): void {
  const { state, creature } = ctx;
  const atLastLevel = creature.vitals.exhaustion >= LAST_LEVEL && !isImmune(ctx);
  if (atLastLevel === state.collapsed && !again) return;
  state.collapsed = atLastLevel;
  ctx.touch();
  if (!atLastLevel || isDead(creature) || !loseHitPoints(ctx, Infinity)) return;
  ctx.note(t("exhaustion.collapses"), { tone: "harm", public: t("exhaustion.collapses") });
  ctx.emit("fall", { cause: null });
}
