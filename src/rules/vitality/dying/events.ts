/** What hits, healing, rests and turns do to a creature at 0 hit points. */

import { describeDamage } from "../../core/damage.ts";
import { endStable } from "../../core/death.ts";
import { isDead } from "../../engine/creature.ts";
import type { Context, Controls, Due } from "../../engine/rule.ts";
import { t, type Text } from "../../engine/text.ts";
import { HOUR } from "../../engine/units.ts";
import { report, sink } from "./below-zero.ts";
import { askDeathSave, comeBack, holdOn, payToAct, reachDoor } from "./door.ts";
import { askStrains, injuryAgenda, mendByMagic, mendByRest } from "./mending.ts";
import {
  deficitOf,
  fatalDeficit,
  hasDoor,
  isConscious,
  isDown,
  isSinking,
  isStable,
  reckon,
  UP,
  type Dying,
} from "./state.ts";

export const events: Controls<Dying> = {
  before: {
    exhaust: trimSpared,
    failDeathSaves(ctx, { count }) {
      if (hasDoor(ctx) || !isDown(ctx)) return true;
      sink(ctx, count, t("dying.noSaves", { count }));
      return false;
    },
  },
  on: {
    hit(ctx, hit) {
      if (!isDown(ctx) || (!hit.dropped && hit.amount <= hit.soaked)) return;
      endStable(ctx);
      ctx.state.wakesAt = null;
      if (hasDoor(ctx)) return void (ctx.state.hurt = true);
      reckon(ctx, { type: "hit", ...hit });
      report(ctx, describeDamage([hit]));
    },
    fall(ctx, { cause }) {
      if (!isDown(ctx)) return;
      ctx.state.down = true;
      if (hasDoor(ctx)) reachDoor(ctx, cause);
      else if (!cause) report(ctx);
    },
    healed(ctx, healing) {
      const owed = deficitOf(ctx);
      if (healing.magical) mendByMagic(ctx);
      if (ctx.creature.vitals.hp > 0) return rise(ctx);
      if (!owed || !healing.amount || !isDown(ctx)) return;
      reckon(ctx, { type: "healed", ...healing });
      report(ctx, t("dying.paid", { count: owed - ctx.state.deficit }), "good");
    },
    rest(ctx, rest) {
      if (rest.kind === "breath") return;
      trimSpared(ctx);
      mendByRest(ctx, rest);
      if (rest.prolonged && ctx.state.hardened) {
        ctx.state.hardened = false;
        ctx.note(t("dying.softened"));
      }
      if (ctx.creature.vitals.hp > 0) rise(ctx);
    },
    stabilized(ctx) {
      if (!isDown(ctx)) return;
      ctx.state.deficit = Math.min(ctx.state.deficit, fatalDeficit(ctx) - 1);
      ctx.withdraw("death-save", "");
      startWaking(ctx);
    },
    act(ctx, event) {
      const cost = ctx.options.disabledActionCost;
      askStrains(ctx, event);
      if (!isConscious(ctx)) return;
      if (hasDoor(ctx)) payToAct(ctx, event.act);
      else if (event.act === "action" && cost) sink(ctx, cost, t("dying.strained"));
    },
    turnStart: (ctx) => ctx.state.down && hasDoor(ctx) && isDown(ctx) && askDeathSave(ctx),
    turnEnd(ctx) {
      if (!ctx.state.down || !isDown(ctx)) return;
      const { combat, phase } = ctx.creature.moment!;
      ctx.touch();
      ctx.log(combat);
      endRound(ctx, t("bleeding.round", { round: Math.floor(phase / 2) }));
    },
    combatEnd(ctx) {
      if (!ctx.state.down || !isDown(ctx)) return;
      if (isStable(ctx)) startWaking(ctx);
      else if (hasDoor(ctx) || isSinking(ctx)) ctx.note(t("dying.still"), { tone: "harm", follow: "" });
    },
    upToDate(ctx) {
      const { state, creature } = ctx;
      if (!creature.vitals.hp) state.down ||= isDown(ctx);
      else if (state.down || state.deficit) rise(ctx, false);
    },
  },
  agenda(view) {
    const { wakesAt } = view.state;
    const waking: Due<Dying>[] = wakesAt !== null && isDown(view) && isStable(view) ? [{ at: wakesAt, run: wake }] : [];
    return [...waking, ...injuryAgenda(view)];
  },
};

/** The levels that it has shed are the others first. */
function trimSpared({ state, creature }: Context<Dying>): void {
  state.spared = Math.min(state.spared, creature.vitals.exhaustion);
}

function startWaking(ctx: Context<Dying>): void {
  if (ctx.state.wakesAt !== null) return;
  const total = ctx.roll("1d4");
  ctx.state.wakesAt = ctx.now + total * HOUR;
  ctx.note(t("dying.willWake"), { detail: t("roll.dice", { formula: "1d4", total }), follow: "" });
}

export function endRound(ctx: Context<Dying>, when: Text): void {
  if (isStable(ctx)) startWaking(ctx);
  if (hasDoor(ctx)) holdOn(ctx);
  else if (isSinking(ctx)) sink(ctx, 1, when);
}

/** This one hit point is not healing, so nothing withholds it. */
export function wake(ctx: Context<Dying>): void {
  Object.assign(ctx.creature.vitals, { hp: 1, deathSuccesses: 0, deathFailures: 0 });
  ctx.note(t("dying.wakes"), { tone: "good", public: t("dying.wakesPublic") });
  ctx.emit("healed", { amount: 1, magical: false, spell: null });
}

/** It has not been `healed` if it has only changed form, or got up while this rule was off. */
function rise(ctx: Context<Dying>, healed = true): void {
  const { deficit, down } = ctx.state;
  Object.assign(ctx.state, UP);
  endStable(ctx);
  ctx.withdraw("death-save", "");
  if (!healed) for (const cause of ["deficit", "saves"]) ctx.withdraw("death", cause);
  if (!down || isDead(ctx.creature)) return;
  if (healed && hasDoor(ctx)) comeBack(ctx);
  else {
    ctx.note(t(ctx.creature.vitals.hp === 1 ? "dying.upAtOne" : "dying.up", { hp: ctx.creature.vitals.hp }), {
      detail: t("dying.from", { hp: 0 - deficit }),
      tone: "good",
    });
  }
}
