import * as v from "valibot";
import { nameOf } from "../../core/names.ts";
import { pairWith } from "../../core/space.ts";
import { equipped, modifier, type Gear } from "../../engine/creature.ts";
import { byId, sum } from "../../engine/lists.ts";
import { message } from "../../engine/messages.ts";
import { hear } from "../../engine/rule.ts";
import type { Context, Controls, View } from "../../engine/rule.ts";
import { signed, t } from "../../engine/text.ts";
import { adjacent, aimed, deed, weaponChoice, within, type Bar } from "../marks/actions.ts";
import { bestCheck, challenge } from "../marks/contests.ts";
import { endMark, giveMark, markOf, react } from "../marks/marks.ts";
import { MARKED } from "../marks/messages.ts";
import { tellAll } from "../marks/outcomes.ts";
import { bestMind } from "../marks/strikes.ts";
import { analyze, analyzePrompts } from "./analyze.ts";
import { events, FLEEING_PAST, passFoes, WARD_MOVED } from "./events.ts";
import { isSundered, type CombatActions } from "./play.ts";
import { SUNDERED, sunderRiders } from "./sunder.ts";

/** The sender has taken its place, and it goes here. */
const SWAPPED = message("swapped", { x: v.number(), y: v.number() });

const anyWeapon = weaponChoice(() => true);

const sunderOf = (view: View, other: View, use: Parameters<Bar>[2]) =>
  sunderRiders(view, anyWeapon.of(view, use)!, other)[0]!;

const blowsOn = (gear: Gear | undefined) =>
  (gear?.state["combat-actions"]?.blows as unknown[] | undefined)?.length ?? 0;

function takeBlow(ctx: Context<CombatActions>, { gear: id, destroys }: { gear: string; destroys: boolean }): void {
  const [gear, cause] = [byId(ctx.creature.gear, id), t("action.sunder.name")];
  if (!gear || !ctx.emit("sunder", { gear: id, destroys, cause })) return;
  const state = ctx.gearState(gear);
  const count = ctx.options.sunderHits - state.blows.push({ id: ctx.id() });
  if (count > 0 && !destroys)
    return tellAll(ctx, t("sunder.damaged", { item: gear.name }), t("sunder.left", { count }), "harm");
  [state.destroyed, gear.equipped] = [true, false];
  tellAll(ctx, t("sunder.destroyed", { item: gear.name }), cause, "harm");
}

function goTo(ctx: Context, other: string, { x, y }: { x: number; y: number }): void {
  const own = pairWith(ctx, other)?.[0];
  ctx.sideEffect({ type: "place", x, y }, own && { type: "place", x: own.x, y: own.y });
}

const hasOffHand: Bar = ({ creature }) => {
  const weapons = creature.gear.filter((gear) => gear.kind === "weapon" && gear.equipped && !gear.natural);
  return !equipped(creature, "shield") && sum(weapons, ({ quantity }) => quantity) < 2 && t("needs.offHand");
};

const isAlly: Bar = (view, { creature }) => {
  const [own, other] = pairWith(view, creature.uuid) ?? [];
  return own && own.side * other!.side < 0 && t("needs.ally", { name: nameOf(view, creature.uuid) });
};

export const controls: Controls<CombatActions> = {
  ...events,
  hears: [
    ...events.hears,
    hear(SUNDERED, takeBlow),
    hear(SWAPPED, (ctx, place, from) => goTo(ctx, from, place)),
    hear(WARD_MOVED, (ctx, _, ward) => {
      ctx.withdraw("follow-ward", ward);
      if (!ctx.canAct || markOf(ctx, "reacted")) return endMark(ctx, markOf(ctx, "guarding", ward));
      const text = t("guard.ask", { name: nameOf(ctx, ward), feet: Math.floor(ctx.read("stats").speed / 2) });
      ctx.ask("follow-ward", { ref: ward, text, choices: ["keepUp", "letGo"] });
    }),
    hear(FLEEING_PAST, (ctx, _, other) => {
      giveMark(ctx, "chasing", { other });
      ctx.ask("chase", {
        ref: other,
        text: t("escape.ask", { name: nameOf(ctx, other) }),
        choices: ["grab", "holdBack"],
      });
    }),
  ],
  prompts: {
    ...analyzePrompts,
    "follow-ward"(ctx, { ref, choice }) {
      tellAll(ctx, t(`guard.${choice}`, { name: nameOf(ctx, ref) }));
      if (choice === "keepUp") react(ctx);
      else endMark(ctx, markOf(ctx, "guarding", ref));
    },
    chase(ctx, { ref, choice }) {
      if (choice !== "grab") return ctx.note(t("opportunity.heldBack"));
      react(ctx);
      ctx.ask("grab", { ref, text: t("escape.askGrab", { name: nameOf(ctx, ref) }), roll: bestCheck(ctx, ["ath"]) });
    },
    grab: (ctx, { ref, total }) => ctx.other(ref) && challenge(ctx, "grapple", ref, total, t("cost.reaction")),
  },
  actions: {
    guard: aimed("user-shield", [adjacent], {
      run(ctx, { target }) {
        const former = markOf(ctx, "guarding");
        if (former?.other !== target) endMark(ctx, former);
        giveMark(ctx, "guarding", { other: target!, why: t("cost.action") });
        ctx.tell(target!, MARKED, { kind: "guarded" });
      },
    }),
    harry: aimed("mosquito", [adjacent], {
      inputs: () => ({ task: { type: "text", default: "" } }),
      run(ctx, { target, inputs: { task } }) {
        tellAll(ctx, t("harry.harries", { name: nameOf(ctx, target!) }), t("cost.action"));
        ctx.tell(target!, MARKED, task ? { kind: "hindered", text: task as string } : { kind: "harried" });
      },
    }),
    sunder: aimed(
      "hammer",
      [(view, _, use) => !anyWeapon.of(view, use) && t("needs.weapon"), (...args) => sunderOf(...args).refusal],
      {
        inputs: anyWeapon.inputs,
        attack: (view, use) => ({
          gear: anyWeapon.of(view, use)!.gear,
          rider: sunderOf(view, view.other(use.target!)!, use).id,
          target: use.target,
          bloodless: true,
        }),
      },
    ),
    escape: deed("person-running", [(view) => !view.creature.moment && t("needs.combat")], {
      run(ctx) {
        giveMark(ctx, "fleeing", { why: t("cost.action") });
        passFoes(ctx);
      },
    }),
    aim: aimed("crosshairs", [], {
      run(ctx, { target }) {
        endMark(ctx, markOf(ctx, "aiming"));
        giveMark(ctx, "aiming", { other: target!, value: Math.max(0, bestMind(ctx.creature)), why: t("cost.attack") });
      },
    }),
    analyze,
    raiseGuard: deed("shield", [hasOffHand, (view) => view.fact("noTempHp")], {
      check: () => ({ type: "dice", formula: "1d6" }),
      run(ctx, _, { total }) {
        const [{ vitals }, con] = [ctx.creature, modifier(ctx.creature, "con")];
        const value = Math.max(0, total + con);
        const why = t("raiseGuard.rolled", { die: total, con: signed(con), count: value });
        if (value <= vitals.tempHp) return ctx.note(t("raiseGuard.noGain"), { detail: why });
        vitals.tempHp = value;
        giveMark(ctx, "braced", { value, why });
      },
    }),
    taunt: aimed("face-angry", [within(30)], {
      check: (view) => bestCheck(view, ["itm"]),
      run: (ctx, { target }, { total }) => challenge(ctx, "taunt", target!, total, t("cost.attack")),
    }),
    maneuver: aimed("right-left", [adjacent, isAlly], {
      takes: "reaction",
      run(ctx, { target }) {
        const [own, ally] = pairWith(ctx, target) ?? [];
        const swaps = own && own.span === ally!.span;
        tellAll(
          ctx,
          t("maneuver.swaps", { name: nameOf(ctx, target!) }),
          t(swaps ? "cost.reaction" : "maneuver.byHand"),
        );
        giveMark(ctx, "reacted");
        if (!swaps) return;
        goTo(ctx, target!, ally!);
        ctx.tell(target!, SWAPPED, { x: own.x, y: own.y });
      },
    }),
    mendSundered: {
      icon: "screwdriver-wrench",
      access: "gm",
      targeted: true,
      offered: ({ creature }, id) => blowsOn(byId(creature.gear, id)) > 0,
      run(ctx, { target }) {
        const gear = byId(ctx.creature.gear, target)!;
        Object.assign(ctx.gearState(gear), { blows: [], destroyed: false });
        ctx.note(t("sunder.mended", { item: gear.name }), { tone: "good" });
      },
    },
  },
  panels: ({ creature, options }) => [
    {
      title: t("rule.combat-actions.name"),
      rows: creature.gear.filter(blowsOn).map((gear) => ({
        target: gear.id,
        icon: "hammer",
        tone: "harm",
        name: t(isSundered(gear) ? "sunder.destroyed" : "sunder.damaged", { item: gear.name }),
        ...(!isSundered(gear) && {
          value: t("sunder.left", { count: Math.max(1, options.sunderHits - blowsOn(gear)) }),
        }),
      })),
    },
  ],
};
