/**
 * Adds more conditions to the token HUD, such as Confused, Shocked and Burned. Their modifiers are in
 * `core/ailments.ts`, because other rules give some of them too. This rule runs their saves and timers.
 */

import { AILMENTS } from "../../core/ailments.ts";
import { die } from "../../core/death.ts";
import { taking } from "../../core/economy.ts";
import { helperName, helperRefusal } from "../../core/kits.ts";
import { isLiving } from "../../core/profile.ts";
import { isDead } from "../../engine/creature.ts";
import { describeModifiers } from "../../engine/describe.ts";
import type { Healing } from "../../engine/events.ts";
import { number, oneOf } from "../../engine/fields.ts";
import { byId } from "../../engine/lists.ts";
import { status, type ModifierGroup } from "../../engine/modifiers.ts";
import type { Panel, Row } from "../../engine/panels.ts";
import { defineRule, onIn, withInputs, type View } from "../../engine/rule.ts";
import { t, type Text } from "../../engine/text.ts";
import { ROUND } from "../../engine/units.ts";
import { burn, BURN_ROUNDS, burnAgenda, burnBlocksHealing, resolveBurnSave } from "./burned.ts";
import { resolveFear, resolveTerrorSave } from "./fear.ts";
import { beginCondition, endCondition, followEffects } from "./lifecycle.ts";
import { offerBurned, offerShocked, resolveOffer, resolveSave, withdrawOffers } from "./offers.ts";
import {
  conditionName,
  conditionsOf,
  DEFAULT_DC,
  givenByEffects,
  has,
  held,
  isImmuneTo,
  state,
  type Conditions,
} from "./state.ts";

/** The marker that only the GM sees, for a character whose death the GM has already decided. */
const ALREADY_DEAD = "owAlreadyDead";

/** The conditions that can be picked in the Add Condition dialog. */
const CHOICES = Object.entries(AILMENTS).flatMap(([id, { secret }]) => (secret ? [] : { id, name: conditionName(id) }));

export const conditions = defineRule({
  id: "conditions",
  icon: "masks-theater",
  switch: onIn("tactical"),
  state,
  system: () => ({ ailments: Object.keys(AILMENTS), restsTakeTime: true }),
  queries: {
    facts: { ailments: conditionsOf, unhealable: burnBlocksHealing, noTempHp: burnBlocksHealing },
    sheetModifiers: (view) => conditionsOf(view).flatMap((id) => modifiersOf(view, id)),
    agenda: burnAgenda,
    limitHealing,
    limitRest: (view, _, { hitDice }) => (has(view, "owGrave") ? { hitDice: hitDice / 2 } : undefined),
  },
  on: {
    hit: offerShocked,
    saveFailed: offerBurned,
    turnStart: burn,
    turnEnd(ctx) {
      const shock = held(ctx, "owShocked");
      const { moment } = ctx.creature;
      if (shock && moment && shock.count <= moment.phase) endCondition(ctx, "owShocked");
    },
    combatEnd(ctx) {
      withdrawOffers(ctx);
      endCondition(ctx, "owShocked");
      if (held(ctx, "owBurned") && isLiving(ctx))
        ctx.note(t("conditions.stillBurning"), { tone: "harm", follow: "owBurned" });
    },
    rest(ctx, { kind }) {
      if (kind === "breath") return;
      withdrawOffers(ctx);
      endCondition(ctx, "owShocked");
      if (kind === "long") endCondition(ctx, "owTerror", t("conditions.byRest"));
    },
    upToDate: followEffects,
  },
  prompts: {
    "condition-offer": resolveOffer,
    "condition-save": resolveSave,
    "burn-save": resolveBurnSave,
    fear: resolveFear,
    "terror-save": resolveTerrorSave,
  },
  actions: {
    addCondition: withInputs({
      icon: "plus",
      access: "owner",
      gmButton: true,
      inputs: (_, target) => ({
        condition: oneOf(CHOICES, byId(CHOICES, target)?.id),
        burnDc: number(DEFAULT_DC, 1, 40),
      }),
      refusal(view, { inputs: { condition: id } }) {
        const args = { name: view.creature.name, condition: conditionName(id) };
        if (held(view, id) && id !== "owTerror") return t("conditions.already", args);
        return isImmuneTo(view, id) ? t("conditions.immune", args) : undefined;
      },
      run: (ctx, { inputs }) => beginCondition(ctx, inputs.condition, inputs.burnDc),
    }),
    removeCondition: {
      icon: "xmark",
      access: "owner",
      gmButton: true,
      targeted: true,
      offered: (view, id) => !!held(view, id) && id !== ALREADY_DEAD,
      run(ctx, { target }) {
        if (target) endCondition(ctx, target);
      },
    },
    douse: taking("action", {
      icon: "bucket",
      access: "helper",
      card: "each",
      targeted: true,
      offered: (view, target) => isOfferedFor(view, "owBurned", target),
      refusal: (_, use) => helperRefusal(use),
      run: (ctx, use) => endCondition(ctx, "owBurned", t("conditions.doused", { name: helperName(ctx, use) })),
    }),
    // Outside combat no turn starts, so the GM lets each round pass by hand.
    burnRound: {
      icon: "hourglass-half",
      access: "gm",
      card: "all",
      advances: ROUND,
      offered: (view) => isOfferedFor(view, "owBurned") && !view.creature.moment,
      run: burn,
    },
    faceTerror: {
      icon: "ghost",
      access: "gm",
      targeted: true,
      offered: (view, target) => isOfferedFor(view, "owTerror", target),
      run: (ctx) => beginCondition(ctx, "owTerror"),
    },
    markDead: {
      icon: "skull",
      access: "gm",
      label: (view) => ({ verb: t(held(view, ALREADY_DEAD) ? "conditions.unmark" : "conditions.mark") }),
      run: (ctx) => (held(ctx, ALREADY_DEAD) ? endCondition(ctx, ALREADY_DEAD) : beginCondition(ctx, ALREADY_DEAD)),
    },
    endStory: {
      icon: "skull",
      access: "gm",
      targeted: true,
      offered: (view, target) => isOfferedFor(view, ALREADY_DEAD, target),
      run: (ctx) => die(ctx, "story"),
    },
  },
  display: {
    panels,
    follow: (view, id) => (id === "owBurned" ? progress(view, id) : undefined),
    toggles: Object.fromEntries(
      Object.entries(AILMENTS).map(([id, { secret }]) => [
        id,
        secret ? { on: "markDead", off: "markDead" } : { on: "addCondition", off: "removeCondition", owners: true },
      ]),
    ),
  },
});

/** An action for one condition is offered while a living creature has it, and on no other condition's row. */
function isOfferedFor(view: View<Conditions>, id: string, target = id): boolean {
  return target === id && !!held(view, id) && !isDead(view.creature);
}

function modifiersOf(view: View<Conditions>, id: string): ModifierGroup[] {
  const ailment = AILMENTS[id];
  if (!ailment || ailment.secret) return [];
  // The status puts the icon on the token, which is there already if another effect gives the condition.
  const needsStatus = held(view, id) && !givenByEffects(view).includes(id);
  const modifiers = needsStatus ? [status(id), ...ailment.modifiers] : ailment.modifiers;
  return [{ id, name: conditionName(id), icon: ailment.icon, modifiers }];
}

/** Burned blocks healing, Doomed makes its dice count as their minimum, and Gravely Wounded caps rests at half. */
function limitHealing(view: View<Conditions>, { amount, least = amount, by }: Healing) {
  const { name, vitals } = view.creature;
  const reason = burnBlocksHealing(view);
  if (reason) return { amount: 0, reason };
  const allowed = has(view, "owDoomed") ? Math.min(amount, least) : amount;
  if (by === "rest" && has(view, "owGrave")) {
    const roomToHalf = Math.max(0, Math.floor(view.maxHp / 2) - vitals.hp + (view.fact("deficit") ?? 0));
    if (roomToHalf < allowed) return { amount: roomToHalf, reason: t("conditions.onlyHalf", { name }) };
  }
  return allowed < amount ? { amount: allowed, reason: t("conditions.least", { name, amount: allowed }) } : undefined;
}

/** Says how far a condition has run, for those where there is something to say. */
function progress(view: View<Conditions>, id: string): Text | undefined {
  const condition = held(view, id);
  if (!condition) return undefined;
  const { count, dc, choice } = condition;
  if (id === "owBurned") return t("conditions.burnLeft", { count: BURN_ROUNDS - count, dc });
  if (id === "owTerror") return t("conditions.terrorFailures", { count });
  return choice ? t(`conditions.fear.${choice}`) : undefined;
}

function rowsFor(view: View<Conditions>, id: string): Row[] {
  const ailment = AILMENTS[id];
  if (!ailment) return [];
  const value = progress(view, id);
  const detail = t(`ailment.text.${id}`);
  const tags = describeModifiers(ailment.modifiers.filter(({ kind }) => kind !== "other"));
  const { icon } = ailment;
  return [{ target: id, name: conditionName(id), icon, tone: "harm", detail, tags, ...(value && { value }) }];
}

function panels(view: View<Conditions>): Panel[] {
  const rows = conditionsOf(view).flatMap((id) => (id === ALREADY_DEAD ? [] : rowsFor(view, id)));
  const panel = { title: t("rule.conditions.name"), rows, ...(!rows.length && { summary: t("conditions.none") }) };
  if (!held(view, ALREADY_DEAD)) return [panel];
  return [panel, { title: t("conditions.forGm"), rows: rowsFor(view, ALREADY_DEAD), gmOnly: true, plain: true }];
}
