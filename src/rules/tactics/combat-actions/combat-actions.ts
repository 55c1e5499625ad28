/** Combat actions: more things to do in a fight, such as Guard, Aim and Taunt. The longer ones have files of their own. */

import * as v from "valibot";
import { nameOf } from "../../core/names.ts";
import { areFoes, pairWith } from "../../core/space.ts";
import { equipped, modifier } from "../../engine/creature.ts";
import { freeText } from "../../engine/fields.ts";
import { sum } from "../../engine/lists.ts";
import { message } from "../../engine/messages.ts";
import { disadvantage } from "../../engine/modifiers.ts";
import type { Rider } from "../../engine/occasion.ts";
import { defineRule, hear, onIn, type Context, type View } from "../../engine/rule.ts";
import { signed, t } from "../../engine/text.ts";
import { bestCheck, challenge } from "../marks/contests.ts";
import { markName } from "../marks/describe.ts";
import { endMark, giveMark, markOf, marksOn } from "../marks/marking.ts";
import { marks } from "../marks/marks.ts";
import { MARKED } from "../marks/messages.ts";
import { giveStatus, publicNote } from "../marks/outcomes.ts";
import { bestMentalModifier, isAttackRoll } from "../marks/special-attacks.ts";
import { adjacent, tacticalAction, within, type Requirement } from "../marks/tactical-action.ts";
import { analyze, answerAnalyzeCheck, askAnalyzeCheck } from "./analyze.ts";
import { answerChase, answerGrab, escape, escapeMessages, finishEscape } from "./escape.ts";
import { answerFollowWard, guard, guardMessages, stopGuarding } from "./guard.ts";
import { itemState, options, RULE_ID } from "./state.ts";
import {
  damagedGearRows,
  destroyedGearModifiers,
  mendSundered,
  sunder,
  sunderMessages,
  sunderRiders,
} from "./sunder.ts";

/** The sender has taken the creature's place with Maneuver, and the creature goes to this one. */
const SWAPPED = message("swapped", { x: v.number(), y: v.number() });

const shieldOrSecondWeapon: Requirement = ({ creature }) => {
  const weapons = creature.gear.filter((gear) => gear.kind === "weapon" && gear.equipped && !gear.natural);
  return !equipped(creature, "shield") && sum(weapons, ({ quantity }) => quantity) < 2 && t("needs.offHand");
};

const notAFoe: Requirement = (view, { other: { creature } }) => {
  const pair = pairWith(view, creature.uuid);
  return pair && areFoes(...pair) && t("needs.ally", { name: nameOf(view, creature.uuid) });
};

export const combatActions = defineRule({
  id: RULE_ID,
  icon: "chess-knight",
  switch: onIn("tactical"),
  needs: [marks],
  options,
  itemState,
  queries: {
    modifiers: destroyedGearModifiers,
    riders(view, occasion) {
      if (isAttackRoll(occasion)) return sunderRiders(view, occasion.attack, view.other(occasion.target ?? ""));
      return occasion.tags.includes("check") ? hinderedTaskRiders(view) : [];
    },
  },
  on: {
    markEnded(ctx, { mark, ranOut }) {
      const { vitals } = ctx.creature;
      // More temporary hit points than Raise Guard gave must have come from somewhere else, and so they stay.
      if (mark.kind === "braced" && vitals.tempHp <= mark.value) vitals.tempHp = 0;
      if (mark.kind === "fleeing" && ranOut) finishEscape(ctx, mark);
      if (mark.kind === "chasing") ctx.withdraw("chase", mark.other);
      if (mark.kind === "guarding") stopGuarding(ctx, mark.other, ranOut);
    },
    seize: (ctx, { why }) => giveStatus(ctx, "grappled", why),
  },
  messages: [
    ...sunderMessages,
    ...guardMessages,
    ...escapeMessages,
    hear(SWAPPED, (ctx, place, from) => swapTo(ctx, from, place)),
  ],
  prompts: {
    "analyze-skill": (ctx, { ref, choice }) => askAnalyzeCheck(ctx, ref, choice),
    "analyze-check": answerAnalyzeCheck,
    "follow-ward": answerFollowWard,
    chase: answerChase,
    grab: answerGrab,
  },
  actions: {
    guard,
    harry: tacticalAction({
      icon: "mosquito",
      aimed: true,
      requires: [adjacent],
      inputs: () => ({ task: freeText() }),
      run(ctx, { target, inputs: { task } }) {
        publicNote(ctx, t("harry.harries", { name: nameOf(ctx, target) }), t("cost.action"));
        ctx.tell(target, MARKED, task ? { kind: "hindered", text: task } : { kind: "harried" });
      },
    }),
    sunder,
    escape,
    aim: tacticalAction({
      icon: "crosshairs",
      aimed: true,
      run(ctx, { target }) {
        const value = Math.max(0, bestMentalModifier(ctx.creature));
        endMark(ctx, markOf(ctx, "aiming"));
        giveMark(ctx, "aiming", { other: target, value, why: t("cost.attack") });
      },
    }),
    analyze,
    raiseGuard: tacticalAction({
      icon: "shield",
      requires: [shieldOrSecondWeapon, (view) => view.fact("noTempHp")],
      check: () => ({ type: "dice", formula: "1d6" }),
      run(ctx, _, { total }) {
        const { vitals } = ctx.creature;
        const con = modifier(ctx.creature, "con");
        const value = Math.max(0, total + con);
        const why = t("raiseGuard.rolled", { die: total, con: signed(con), count: value });
        if (value <= vitals.tempHp) return ctx.note(t("raiseGuard.noGain"), { detail: why });
        vitals.tempHp = value;
        giveMark(ctx, "braced", { value, why });
      },
    }),
    taunt: tacticalAction({
      icon: "face-angry",
      aimed: true,
      requires: [within(30)],
      check: (view) => bestCheck(view, ["itm"]),
      run: (ctx, { target }, { total }) => challenge(ctx, "taunt", target, total, t("cost.attack")),
    }),
    maneuver: tacticalAction({
      icon: "right-left",
      aimed: true,
      takes: "reaction",
      requires: [adjacent, notAFoe],
      run(ctx, { target }) {
        const [own, ally] = pairWith(ctx, target) ?? [];
        // Tokens of different sizes cannot simply trade places, so the players move those by hand.
        const swaps = own && ally && own.span === ally.span;
        const text = t("maneuver.swaps", { name: nameOf(ctx, target) });
        publicNote(ctx, text, t(swaps ? "cost.reaction" : "maneuver.byHand"));
        giveMark(ctx, "reacted");
        if (!swaps) return;
        swapTo(ctx, target, ally);
        ctx.tell(target, SWAPPED, { x: own.x, y: own.y });
      },
    }),
    mendSundered,
  },
  display: {
    page: "tactics",
    panels: (view) => [{ title: t("rule.combat-actions.name"), rows: damagedGearRows(view) }],
  },
});

/** Only the roller knows whether a check is for the task that Harry hinders, so the penalty is offered as a rider. */
const hinderedTaskRiders = (view: View): Rider[] =>
  marksOn(view)
    .filter(({ kind }) => kind === "hindered")
    .map((mark) => ({
      id: mark.id,
      group: "harried",
      name: markName(mark),
      icon: "mosquito",
      modifiers: disadvantage("check"),
      suggested: true,
    }));

/** Moves the creature's token as its half of a swap with `other`. Undo puts the token back. */
function swapTo(ctx: Context, other: string, { x, y }: { x: number; y: number }): void {
  const own = pairWith(ctx, other)?.[0];
  ctx.sideEffect({ type: "place", x, y }, own && { type: "place", x: own.x, y: own.y });
}
