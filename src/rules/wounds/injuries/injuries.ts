/**
 * Lingering injuries. A critical hit, a fall to 0 hit points or a very heavy turn risks one (`triggers.ts`). The
 * creature rolls on the table for the damage type (`rolling.ts`), and the row becomes an injury (`landing.ts`). That
 * brings penalties (`penalties.ts`) until it heals (`recovery.ts`), which infection can delay and surgery may be needed
 * for.
 */

import { takeTime } from "../../core/care.ts";
import { healByHitDie } from "../../core/hit-dice.ts";
import { helperName, helperRefusal, spendKit } from "../../core/kits.ts";
import { adjustment } from "../../core/numbers.ts";
import { joined } from "../../core/results.ts";
import { spendLargestHitDie } from "../../engine/class-dice.ts";
import { isDead, isStanding } from "../../engine/creature.ts";
import { choice, number, type Fields } from "../../engine/fields.ts";
import { byId, without } from "../../engine/lists.ts";
import { defineRule, onIn, withInputs, type BuiltAction } from "../../engine/rule.ts";
import { t } from "../../engine/text.ts";
import { MINUTE } from "../../engine/units.ts";
import { rowAction } from "../../engine/row-actions.ts";
import { countInTurns, endCondition, endWithCombat, endWithRest, endWithTurn } from "./conditions.ts";
import { cureInjury } from "./curing.ts";
import { editActions } from "./edit.ts";
import { dropReminders, forgetPickedUp, pickUp } from "./gear.ts";
import { answerExposedSave, cure, diseaseDcOf, dress, riskInfection } from "./infection.ts";
import { answerTraumaSave, landHeld, landHeldUp, landUnasked } from "./landing.ts";
import { npcClassField } from "./modifier.ts";
import { chips, follow, panels } from "./panel.ts";
import { injuryHarms, penaltiesOf } from "./penalties.ts";
import { agenda, answerDeadline, remove, removePermanent } from "./recovery.ts";
import { addToBlow, answerInjuryRoll, answerOffer, askInjuryRoll, inflict } from "./rolling.ts";
import { describeScar, rememberBlow } from "./scars.ts";
import { injuryAt, isExposed, itemState, options, state, type Injuries } from "./state.ts";
import { clearLostPart, endStump, misplaced, settleMisplaced } from "./stumps.ts";
import { chooseAmputation, forgetLapsedChoices, keepLimb } from "./surgery-amputation.ts";
import { amputate, answerMiss, answerShockSave, countSpell, hireSurgeon, surgery } from "./surgery.ts";
import { MAIN_TABLES } from "./table.ts";
import { riskOnFall, riskOnHit, riskOnTotal } from "./triggers.ts";
import { answerWish, askAboutWish, hasPermanent } from "./wish.ts";

export const injuries = defineRule({
  id: "injuries",
  icon: "user-injured",
  switch: onIn("standard", "injuries-only", "grit"),
  options,
  state,
  itemState,
  // Injuries heal by the world's clock, so rests have to move it.
  system: () => ({ restsTakeTime: true }),

  queries: {
    facts: {
      permanentInjury: hasPermanent,
      injuryHarms,
      exposed: ({ state }) => state.injuries.some(isExposed),
      diseaseDc: (view) => Math.max(0, ...view.state.injuries.map((injury) => diseaseDcOf(view, injury))),
    },
    actorOptions: ({ creature }): Fields => ({
      injuryThreshold: adjustment,
      injuryModifier: adjustment,
      ...(creature.npc && { npcClass: npcClassField(creature) }),
    }),
    modifiers: penaltiesOf,
    agenda,
    contradictions: misplaced,
    hitTraits: ({ wounding }) => (wounding ? ["wounding"] : []),
  },

  before: {
    // Held results land before any rule passes the days, so that those days cover their bleeding too.
    passDays(ctx) {
      if (!ctx.creature.moment) landHeld(ctx);
    },
  },

  on: {
    hit(ctx, hit) {
      addToBlow(ctx, hit);
      riskOnHit(ctx, hit);
    },
    fall: riskOnFall,
    total: riskOnTotal,
    riskInjury: askInjuryRoll,
    injuryRuled: landHeldUp,
    turnStart: countInTurns,
    turnEnd: endWithTurn,
    upToDate(ctx) {
      if (!ctx.state.injuries.length && !ctx.state.risks.length) return;
      forgetPickedUp(ctx);
      settleMisplaced(ctx);
      forgetLapsedChoices(ctx);
      landUnasked(ctx);
    },
    partLost: clearLostPart,
    partRestored: endStump,
    combatEnd(ctx) {
      landHeld(ctx);
      endWithCombat(ctx);
    },
    rest(ctx, { kind, downtime }) {
      // A result is still held if the end of the combat was undone, or came while this rule was off.
      if (!ctx.creature.moment) landHeld(ctx);
      endWithRest(ctx, kind);
      ctx.state.penalties = [];
      if (kind !== "long" || isDead(ctx.creature)) return;
      for (const injury of ctx.state.injuries) {
        injury.needsRest = false;
        riskInfection(ctx, injury, downtime);
      }
    },
    dress: (ctx) => dress(ctx, ctx.state.injuries),
    cureDisease(ctx, { dc }) {
      const curable = ctx.state.injuries.filter((injury) => diseaseDcOf(ctx, injury) <= dc);
      cure(ctx, curable);
    },
    injured: rememberBlow,
    cureInjury,
    // Under convalescence, the GM's table says what each spell cures.
    healed(ctx, { spell }) {
      if (spell?.identifier === "regenerate" && !ctx.isOn("convalescence")) removePermanent(ctx, "regenerate");
      if (spell) countSpell(ctx, spell.level);
    },
    spellReceived(ctx, { identifier }) {
      if (ctx.isOn("convalescence")) return;
      if (identifier === "lesser-restoration") cure(ctx, ctx.state.injuries, t("injuries.by.restoration"));
      if (identifier === "wish") askAboutWish(ctx);
    },
  },

  prompts: {
    injury: answerInjuryRoll,
    "injury-choice": answerOffer,
    trauma: answerTraumaSave,
    permanence: (ctx, answer) => answerDeadline(ctx, answer, "healsAt"),
    terminal: (ctx, answer) => answerDeadline(ctx, answer, "diesAt"),
    exposed: answerExposedSave,
    wish: answerWish,
    "surgery-choice": answerMiss,
    "surgery-shock": answerShockSave,
  },

  actions: {
    surgery,
    hireSurgeon,
    amputate,
    chooseAmputation,
    keepLimb,
    pickUp,
    endCondition,
    // A breath is a rest of a few minutes that restores the Injury Modifier, and in which one Hit Die may be spent.
    takeBreath: withInputs({
      icon: "wind",
      access: "owner",
      offered: ({ state }) => state.penalties.length > 0,
      inputs(view) {
        const uses = view.creature.vitals.hitDice ? ["regain", ...(view.fact("openWounds") ? ["closeWound"] : [])] : [];
        return { hitDie: choice("keep", ...uses) };
      },
      refusal(view, { inputs }) {
        const { creature } = view;
        if (creature.moment) return t("error.inCombat", { name: creature.name });
        if (!isStanding(creature)) return t("kits.cannotAct", { name: creature.name });
        return inputs.hitDie === "regain" ? view.fact("unhealable") : undefined;
      },
      run(ctx, { inputs: { hitDie } }) {
        ctx.note(t("injuries.breath"), { tone: "good", seconds: takeTime(ctx, ctx.options.breathMinutes * MINUTE) });
        ctx.emit("rest", { kind: "breath", downtime: false });
        if (hitDie === "keep") return;
        if (hitDie !== "closeWound") return healByHitDie(ctx, undefined, spendLargestHitDie(ctx.creature));
        ctx.creature.vitals.hitDice--;
        ctx.emit("closeWounds", { count: 1 });
      },
    }),
    dress: rowAction({
      icon: "bandage",
      access: "helper",
      card: "each",
      row: injuryAt,
      offered: (_, injury) => isExposed(injury),
      refusal: (_, use) => helperRefusal(use, "wound"),
      run: (ctx, use) => dress(ctx, [use.row], joined(helperName(ctx, use), spendKit(ctx, use, "wound"))),
    }),
    ...editActions,
    describeScar,
    rollInjury: withInputs({
      icon: "dice-d20",
      access: "owner",
      gmButton: true,
      inputs: () => ({
        table: { ...choice(...MAIN_TABLES), name: (id: string) => t(`table.${id}`) },
        result: number(0, 0, 999),
      }),
      run: (ctx, { inputs, target }) => inflict(ctx, inputs.table, inputs.result, target),
    }),
    cureInfection: rowAction({
      icon: "virus-slash",
      access: "gm",
      row: injuryAt,
      offered: (_, injury) => injury.infectedAt !== null,
      run: (ctx, { row: injury }) => cure(ctx, [injury], t("card.byGm")),
    }),
    suspendInjury: setSuspended({ icon: "pause", suspended: true }),
    resumeInjury: setSuspended({ icon: "play", suspended: false }),
    removeInjury: rowAction({
      icon: "trash",
      access: "gm",
      row: (view, id) => injuryAt(view, id) ?? byId(view.state.scars, id),
      run(ctx, { row: { id, name } }) {
        const text = t("injuries.removed", { name });
        const injury = injuryAt(ctx, id);
        if (injury) return remove(ctx, injury, text, t("card.byGm"));
        ctx.state.scars = without(ctx.state.scars, id);
        ctx.note(text, { detail: t("card.byGm") });
      },
    }),
    markWounding: setWounding(true),
    unmarkWounding: setWounding(false),
  },

  display: {
    panels,
    chips,
    gearPanel(view, gear) {
      if (gear.kind !== "weapon") return undefined;
      const { wounding } = view.gearState(gear);
      const row = { target: gear.id, name: t(wounding ? "injuries.wounding" : "injuries.notWounding"), icon: "burst" };
      return { title: t("rule.injuries.name"), rows: [row], plain: true, gmOnly: !wounding };
    },
    follow,
    reminders: dropReminders,
  },
});

/** The GM's button that lifts an injury's penalties, or brings them back. */
function setSuspended({ icon, suspended }: { icon: string; suspended: boolean }): BuiltAction<Injuries> {
  return rowAction({
    icon,
    access: "gm",
    row: injuryAt,
    offered: (_, injury) => injury.suspended !== suspended,
    run(ctx, { row: injury }) {
      injury.suspended = suspended;
      ctx.note(t(suspended ? "injuries.suspended" : "injuries.resumed", { name: injury.name }));
    },
  });
}

/** The GM's button that marks a weapon as Wounding, or takes the mark off. */
function setWounding(wounding: boolean): BuiltAction<Injuries> {
  return rowAction({
    icon: "burst",
    access: "gm",
    row: (view, id) => byId(view.creature.gear, id),
    offered: (view, gear) => gear.kind === "weapon" && view.gearState(gear).wounding !== wounding,
    run(ctx, { row: gear }) {
      ctx.gearState(gear).wounding = wounding;
    },
  });
}
