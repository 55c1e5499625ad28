/**
 * What happens at 0 hit points. The switch picks Death's Door (`deaths-door.ts`), or negative hit points with or
 * without a Disabled range (`below-zero.ts`). The handlers here pass each event to the one that is in use.
 */

import { describeDamage } from "../../core/damage.ts";
import { endStable, stabilizeWithKit } from "../../core/death.ts";
import { isDead } from "../../engine/creature.ts";
import { byId } from "../../engine/lists.ts";
import type { Panel, Row } from "../../engine/panels.ts";
import { defineRule, type Context, type View } from "../../engine/rule.ts";
import { t, type Text } from "../../engine/text.ts";
import { ROUND } from "../../engine/units.ts";
import * as belowZero from "./below-zero.ts";
import * as injuries from "./death-injuries.ts";
import * as door from "./deaths-door.ts";
import { scheduleWaking, stabilizeByCheck, stableOutlook, wakingAgenda } from "./stable.ts";
import { isConscious, isDown, isStable, options, STANDING, state, usesDoor, type Dying } from "./state.ts";

export const dying = defineRule({
  id: "dying",
  icon: "heart-pulse",
  switch: {
    values: ["system", "deaths-door", "negative-hp", "disabled-range"],
    presets: { tactical: "deaths-door", "old-school": "negative-hp", thresholds: "disabled-range" },
  },
  options,
  state,
  system: (value) => ({
    restsTakeTime: true,
    ...(value === "deaths-door" && { heedsSafety: true, ailments: ["owConfused"] }),
  }),
  queries: {
    facts: { deficit: belowZero.deficitOf, conscious: isConscious, sparedExhaustion: door.sparedLevels },
    sheetModifiers(view) {
      if (!usesDoor(view)) return isDown(view) ? [belowZero.modifiersWhileDown(view)] : [];
      const down = isDown(view) ? [door.modifiersWhileDown(view)] : [];
      return [...down, ...door.deathSaveBonuses(view), ...injuries.deathInjuryModifiers(view)];
    },
    agenda: (view) => [...wakingAgenda(view), ...injuries.deathInjuryAgenda(view)],
    limitHealing: (view, { magical }) =>
      !magical && byId(injuries.carried(view), "bleeding")
        ? { amount: 0, reason: t("deathInjury.blocksHealing", { name: view.creature.name }) }
        : undefined,
    foresee: belowZero.updateDeficit,
  },
  before: {
    exhaust: door.trimSparedLevels,
    // With negative hit points there are no death saves, so each failure costs a hit point instead.
    failDeathSaves(ctx, { count }) {
      if (usesDoor(ctx) || !isDown(ctx)) return true;
      belowZero.sink(ctx, count, t("dying.noSaves", { count }));
      return false;
    },
  },
  on: {
    hit(ctx, hit) {
      if (!isDown(ctx) || (!hit.dropped && hit.amount <= hit.soaked)) return;
      endStable(ctx);
      ctx.state.wakesAt = null;
      if (usesDoor(ctx)) ctx.state.hurt = true;
      else {
        belowZero.updateDeficit(ctx, { type: "hit", ...hit });
        belowZero.reportDeficit(ctx, describeDamage([hit]));
      }
    },
    fall(ctx, { cause }) {
      if (!isDown(ctx)) return;
      ctx.state.down = true;
      if (usesDoor(ctx)) door.reachDoor(ctx, cause);
      // If a hit caused the fall, the handler above reports it.
      else if (!cause) belowZero.reportDeficit(ctx);
    },
    healed(ctx, healing) {
      const deficit = belowZero.deficitOf(ctx);
      if (healing.magical) injuries.mendByMagic(ctx);
      if (ctx.creature.vitals.hp > 0) return rise(ctx);
      if (!deficit || !healing.amount || !isDown(ctx)) return;
      belowZero.updateDeficit(ctx, { type: "healed", ...healing });
      belowZero.reportDeficit(ctx, t("dying.paid", { count: deficit - ctx.state.deficit }), "good");
    },
    rest(ctx, rest) {
      if (rest.kind === "breath") return;
      door.trimSparedLevels(ctx);
      injuries.mendByRest(ctx, rest);
      if (rest.prolonged && ctx.state.hardened) {
        ctx.state.hardened = false;
        ctx.note(t("dying.softened"));
      }
      if (ctx.creature.vitals.hp > 0) rise(ctx);
    },
    stabilized(ctx) {
      if (!isDown(ctx)) return;
      // The GM may have spared a creature whose deficit was fatal.
      ctx.state.deficit = Math.min(ctx.state.deficit, belowZero.fatalDeficit(ctx) - 1);
      ctx.withdraw("death-save", "");
      scheduleWaking(ctx);
    },
    act(ctx, event) {
      injuries.askStrainSaves(ctx, event);
      if (!isConscious(ctx)) return;
      const cost = ctx.options.disabledActionCost;
      if (usesDoor(ctx)) door.payToAct(ctx, event.act);
      else if (event.act === "action" && cost) belowZero.sink(ctx, cost, t("dying.strained"));
    },
    turnStart(ctx) {
      if (usesDoor(ctx) && hasFallen(ctx)) door.askDeathSave(ctx);
    },
    turnEnd(ctx) {
      const { moment } = ctx.creature;
      if (!moment || !hasFallen(ctx)) return;
      ctx.touch();
      ctx.log(moment.combat);
      endRound(ctx, t("bleeding.round", { round: Math.floor(moment.phase / 2) }));
    },
    combatEnd(ctx) {
      if (!hasFallen(ctx)) return;
      if (isStable(ctx)) scheduleWaking(ctx);
      else if (usesDoor(ctx) || belowZero.isSinking(ctx)) ctx.note(t("dying.still"), { tone: "harm", follow: "" });
    },
    // Hit points can cross 0 with no event, as when the creature changes form or this rule was off at the time.
    upToDate(ctx) {
      const { state, creature } = ctx;
      if (!creature.vitals.hp) state.down ||= isDown(ctx);
      else if (state.down || state.deficit) rise(ctx, { healed: false });
    },
  },
  prompts: {
    "death-save": door.resolveDeathSave,
    "death-injury": (ctx, { total }) => injuries.giveDeathInjury(ctx, total),
    strain: injuries.resolveStrainSave,
  },
  actions: {
    stabilizeByCheck,
    stabilize: stabilizeWithKit,
    // Outside combat no turn ends, so the GM lets each round pass by hand.
    dyingRound: {
      icon: "hourglass-half",
      access: "gm",
      card: "all",
      advances: ROUND,
      offered: (view) =>
        !view.creature.moment && (usesDoor(view) ? isDown(view) && !isStable(view) : belowZero.isSinking(view)),
      run(ctx) {
        if (usesDoor(ctx)) door.askDeathSave(ctx);
        if (isDown(ctx)) endRound(ctx, t("dying.roundPasses"));
      },
    },
    ...injuries.deathInjuryActions,
  },
  display: { panels: (view) => [panel(view)], follow: outlook },
});

/** Whether the creature is down, and was so at the point in the combat that is being handled. */
const hasFallen = (view: View<Dying>): boolean => view.state.down && isDown(view);

function endRound(ctx: Context<Dying>, when: Text): void {
  if (isStable(ctx)) scheduleWaking(ctx);
  if (usesDoor(ctx)) door.payToStayConscious(ctx);
  else if (belowZero.isSinking(ctx)) belowZero.sink(ctx, 1, when);
}

/** Ends the creature's stay at 0 hit points. Only one that was `healed` suffers for coming back from Death's Door. */
function rise(ctx: Context<Dying>, { healed } = { healed: true }): void {
  const { deficit, down } = ctx.state;
  Object.assign(ctx.state, STANDING);
  endStable(ctx);
  ctx.withdraw("death-save", "");
  // Healing that comes too late leaves the GM's question about a death open.
  if (!healed) for (const cause of ["deficit", "saves"]) ctx.withdraw("death", cause);
  if (!down || isDead(ctx.creature)) return;
  if (healed && usesDoor(ctx)) return door.leaveDoor(ctx);
  const { hp } = ctx.creature.vitals;
  const detail = t("dying.from", { hp: 0 - deficit });
  ctx.note(t(hp === 1 ? "dying.upAtOne" : "dying.up", { hp }), { detail, tone: "good" });
}

/** Says what lies ahead of a creature that is down. */
function outlook(view: View<Dying>): Text | undefined {
  if (!isDown(view)) return undefined;
  if (isStable(view)) return stableOutlook(view);
  return usesDoor(view) ? door.outlook(view) : belowZero.outlook(view);
}

function panel(view: View<Dying>): Panel {
  const title = t("rule.dying.name");
  const detail = outlook(view);
  const rowIfDown = (name: Text): Row[] => (detail ? [{ name, detail, icon: "heart-pulse", tone: "harm" }] : []);
  if (!usesDoor(view))
    return { title, stats: belowZero.deficitLimits(view), rows: rowIfDown(belowZero.describeDeficit(view)) };
  const rows = rowIfDown(t(isConscious(view) ? "dying.atDoor" : "status.unconscious"));
  return { title, ...(!detail && { summary: t("dying.not") }), rows: [...rows, ...injuries.deathInjuryRows(view)] };
}
