/**
 * Starvation: each long rest calls for a meal. Going without one takes back part of what the rest gave, and after some
 * days of grace it calls for saves against exhaustion and the loss of Strength and Constitution.
 */

import * as v from "valibot";
import { faceDeath } from "../core/death.ts";
import { exhaust, gainExhaustion } from "../core/exhaust.ts";
import { ATE, countRations, eatRation, needsFood, rationOf } from "../core/food.ts";
import { isLiving } from "../core/profile.ts";
import { conSaveResult, hardshipSave, save } from "../core/results.ts";
import { isDead, modifier } from "../engine/creature.ts";
import { PARTY } from "../engine/events.ts";
import { choice } from "../engine/fields.ts";
import { byId, sum, without } from "../engine/lists.ts";
import type { Modifier } from "../engine/modifiers.ts";
import type { Panel, Row } from "../engine/panels.ts";
import { defineRule, hear, onIn, withInputs, type Context, type ShapeOf, type View } from "../engine/rule.ts";
import { listOf, slice } from "../engine/slices.ts";
import { t, type Text } from "../engine/text.ts";

declare module "../engine/readings.ts" {
  interface Readings {
    /** The stacks of rations that the creature's groups hold, each with its item's UUID. Empty stacks are left out. */
    groupRations: { item: string; quantity: number }[];
  }
}

/** The DC of the first save against hunger, and of every save to recover from it. */
const BASE_DC = 12;

/** The ability scores that starvation lowers. */
const WASTING = ["str", "con"] as const;

const state = slice(
  {
    /** The number of long rests in a row without food. */
    days: v.number(),
    /** Whether the creature has eaten since its last long rest. */
    fed: v.boolean(),
    /** The points of Strength and Constitution that it has lost. */
    str: v.number(),
    con: v.number(),
    /**
     * The long rests whose meal or save is still undecided. Each has the hit points that it gave and the levels of
     * exhaustion that it removed, which hunger may take back.
     */
    nights: listOf({ hp: v.number(), relieved: v.number(), unsafe: v.boolean() }),
  },
  () => ({ days: 0, fed: false, str: 0, con: 0, nights: [] }),
);

type Starvation = ShapeOf<{ state: typeof state; prompts: "meal" | "starvation-save" | "recovery-save" }>;
type Night = Starvation["state"]["nights"][number];

export const starvation = defineRule({
  id: "starvation",
  icon: "drumstick-bite",
  switch: onIn("tactical"),
  state,
  queries: {
    facts: { fed: ({ state }) => state.fed },
    modifiers({ state }) {
      const modifiers = WASTING.flatMap((ability): Modifier[] =>
        state[ability] ? [{ kind: "score", ability, value: -state[ability] }] : [],
      );
      if (!modifiers.length) return [];
      return [{ id: "wasted", name: t("starvation.wasted"), icon: "drumstick-bite", modifiers }];
    },
  },
  // A rest is not settled while hunger could still take back its gains. `endNight` raises this event again.
  before: { rested: (ctx) => !ctx.state.nights.length },
  on: {
    rest(ctx, { kind, downtime, prolonged, unsafe = false, regained = 0, relieved = 0 }) {
      if (kind !== "long" || !needsFood(ctx) || !isLiving(ctx)) return;
      if (downtime || ctx.state.fed || (prolonged && ctx.system.prolongedRests)) return fedDay(ctx);
      const night = { id: ctx.id(), hp: regained, relieved, unsafe };
      const choices = [...(hasRation(ctx) ? ["ration"] : []), "otherFood", "hungry"];
      ctx.state.nights.push(night);
      if (ctx.automatic) settleMeal(ctx, night, "ration");
      else ctx.ask("meal", { ref: night.id, text: t("starvation.askMeal"), choices });
    },
  },
  messages: [hear(ATE, (ctx) => (ctx.state.fed = true))],
  prompts: {
    meal(ctx, { ref, choice }) {
      const night = byId(ctx.state.nights, ref);
      if (night) settleMeal(ctx, night, choice);
    },
    "starvation-save"(ctx, answer) {
      const night = byId(ctx.state.nights, answer.ref);
      if (!night) return;
      if (isDead(ctx.creature)) return endNight(ctx, night);
      const detail = conSaveResult(answer);
      if (answer.passed) ctx.note(t("starvation.endures"), { detail, tone: "good" });
      else {
        ctx.note(t("starvation.starves"), { detail, tone: "harm" });
        takeBackHitPoints(ctx, night.hp);
        exhaust(ctx, 1, t("rule.starvation.name"));
        wasteAway(ctx);
      }
      endNight(ctx, night);
    },
    "recovery-save"(ctx, answer) {
      const detail = conSaveResult(answer);
      if (!answer.passed) return ctx.note(t("starvation.stillWeak"), { detail });
      const regained = { str: 0, con: 0 };
      for (const ability of WASTING) {
        if (ctx.state[ability]) regained[ability] = Math.min(ctx.state[ability], ctx.roll("1d4"));
        ctx.state[ability] -= regained[ability];
      }
      ctx.note(t("starvation.regains", regained), { detail, tone: "good" });
    },
  },
  actions: {
    eat: withInputs({
      icon: "utensils",
      access: "owner",
      offered: ({ state, creature }) => !state.fed && !creature.npc && !isDead(creature),
      inputs: (view) => ({
        ...(hasRation(view) && {
          food: { ...choice("ration", "otherFood"), name: (id: string) => t(`prompt.choice.${id}`) },
        }),
      }),
      refusal: ({ canAct, creature }) => (canAct ? undefined : t("kits.cannotAct", { name: creature.name })),
      run(ctx, { inputs }) {
        ctx.state.fed = true;
        ctx.note(t("starvation.eats"), inputs.food === "ration" ? { detail: takeRation(ctx) } : {});
      },
    }),
    endStarvation: {
      icon: "xmark",
      access: "gm",
      offered: ({ state }) => state.days + state.str + state.con > 0,
      run(ctx) {
        Object.assign(ctx.state, { days: 0, str: 0, con: 0 });
        ctx.note(t("starvation.over"), { detail: t("card.byGm"), tone: "good" });
      },
    },
  },
  display: { panels: (view) => (view.creature.npc ? [] : [panel(view)]) },
});

const countGroupRations = (view: View): number => sum(view.read("groupRations"), ({ quantity }) => quantity);

const hasRation = (view: View): boolean => !!rationOf(view) || countGroupRations(view) > 0;

/** Uses up one of the creature's own rations, or else one of its group's. Returns the text for the card if there was one. */
function takeRation(ctx: Context): Text | undefined {
  const own = rationOf(ctx);
  if (own) return eatRation(own);
  const [stack] = ctx.read("groupRations");
  if (!stack) return undefined;
  const { item } = stack;
  ctx.send(PARTY, { type: "rations", item, count: 1 }, { type: "rations", item, count: -1 });
  return t("starvation.groupRation", { count: countGroupRations(ctx) - 1 });
}

/** How many days the creature can go without food before it must make saves. */
const graceDays = ({ creature }: View): number => Math.max(1, 3 + modifier(creature, "con"));

/** The DC of the save after this many days without food. There is no save during the days of grace. */
const hungerDc = (view: View, days: number): number | undefined =>
  days > graceDays(view) ? BASE_DC + 2 * (days - graceDays(view) - 1) : undefined;

const hungerText = (view: View, count: number): Text =>
  t(count > graceDays(view) ? "starvation.pastGrace" : "starvation.hungry", { count, grace: graceDays(view) });

/** `choice` is `ration`, `otherFood` or `hungry`. A creature that chooses a ration and has none goes hungry. */
function settleMeal(ctx: Context<Starvation>, night: Night, choice: string): void {
  if (isDead(ctx.creature)) return endNight(ctx, night);
  const detail = choice === "ration" ? takeRation(ctx) : undefined;
  if (choice === "hungry" || (choice === "ration" && !detail)) return hungryDay(ctx, night);
  ctx.note(t("starvation.eats"), detail ? { detail } : {});
  fedDay(ctx);
  endNight(ctx, night);
}

function fedDay(ctx: Context<Starvation>): void {
  Object.assign(ctx.state, { days: 0, fed: false });
  if (!ctx.state.str && !ctx.state.con) return;
  ctx.ask("recovery-save", { ref: "", text: t("starvation.askRecovery", { dc: BASE_DC }), roll: save("con", BASE_DC) });
}

/** Takes back half of the rest's hit points at once. The other half is lost too if the save then fails. */
function hungryDay(ctx: Context<Starvation>, night: Night): void {
  const count = ++ctx.state.days;
  ctx.note(hungerText(ctx, count), { tone: "harm" });
  takeBackHitPoints(ctx, Math.ceil(night.hp / 2));
  night.hp = Math.floor(night.hp / 2);
  if (gainExhaustion(ctx, night.relieved)) ctx.note(t("starvation.stillTired"));
  const dc = hungerDc(ctx, count);
  if (!dc) return endNight(ctx, night);
  ctx.ask("starvation-save", { ref: night.id, text: t("starvation.ask", { dc }), roll: hardshipSave(ctx, "con", dc) });
}

function endNight(ctx: Context<Starvation>, { id, unsafe }: Night): void {
  ctx.state.nights = without(ctx.state.nights, id);
  ctx.emit("rested", { kind: "long", downtime: false, unsafe });
}

/** Takes back hit points that a rest gave, but never the creature's last one. */
function takeBackHitPoints(ctx: Context, hp: number): void {
  const { vitals } = ctx.creature;
  const count = Math.max(0, Math.min(hp, vitals.hp - 1));
  vitals.hp -= count;
  if (count) ctx.note(t("starvation.takenBack", { count }));
}

/** Lowers Strength and Constitution. A score of 0 means death, so the score stops at 1 while the GM is asked. */
function wasteAway(ctx: Context<Starvation>): void {
  const { state, creature } = ctx;
  const rolled = { str: ctx.roll("1d4"), con: ctx.roll("1d4") };
  ctx.note(t("starvation.wastes", rolled), { tone: "harm" });
  let isFatal = false;
  for (const ability of WASTING) {
    const fullScore = creature.scores[ability] + (creature.drained[ability] ?? 0);
    const loss = state[ability] + rolled[ability];
    state[ability] = Math.max(0, Math.min(loss, fullScore - 1));
    isFatal ||= loss >= fullScore;
  }
  if (isFatal) faceDeath(ctx, "starvation");
}

function panel(view: View<Starvation>): Panel {
  const { days, fed, str, con } = view.state;
  const rows: Row[] = [];
  if (days) {
    const dc = hungerDc(view, days + 1);
    const name = hungerText(view, days);
    rows.push({ name, ...(dc && { value: t("starvation.nextDc", { dc }) }), icon: "drumstick-bite", tone: "harm" });
  }
  if (str || con) {
    const value = t("starvation.lostScores", { str, con });
    rows.push({ name: t("starvation.wasted"), value, icon: "weight-scale", tone: "harm" });
  }
  const own = t("starvation.rations", { count: countRations(view) });
  const shared = countGroupRations(view);
  const rations = shared ? t("starvation.withGroup", { own, shared }) : own;
  return { title: t("rule.starvation.name"), summary: fed ? t("starvation.fed", { rations }) : rations, rows };
}
