/** How a condition begins and ends, including one that another effect gives. */

import { AILMENTS } from "../../core/ailments.ts";
import { isLiving } from "../../core/profile.ts";
import { byId, without } from "../../engine/lists.ts";
import type { Context } from "../../engine/rule.ts";
import { t, type Text } from "../../engine/text.ts";
import { endOfTurn } from "../../engine/turns.ts";
import { HOUR } from "../../engine/units.ts";
import { askFear, askTerrorSave } from "./fear.ts";
import { conditionName, DEFAULT_DC, givenByEffects, held, isImmuneTo, type Conditions } from "./state.ts";

/** The conditions that have saves, choices or timers. The others are only modifiers, and need no state. */
const STATEFUL = ["owBurned", "owFear", "owShocked", "owTerror"];

/** Tells everyone of a change, unless the condition is the GM's secret. */
const audienceFor = (id: string, text: Text) => (AILMENTS[id]?.secret ? { gmOnly: true } : { public: text });

/** Gives the creature a condition. Fear and Terror ask their question again if it has them already. */
export function beginCondition(ctx: Context<Conditions>, id: string, dc = DEFAULT_DC, detail?: Text): void {
  const { state, creature } = ctx;
  if (!held(ctx, id)) {
    const count = id === "owShocked" && creature.moment ? endOfTurn(creature.moment.phase) : 0;
    state.held.push({ id, since: ctx.now, dc, count, choice: "" });
    const name = conditionName(id);
    ctx.note(name, { detail: detail ?? t(`ailment.text.${id}`), tone: "harm", follow: id, ...audienceFor(id, name) });
  }
  if (id === "owFear") askFear(ctx);
  if (id === "owTerror") askTerrorSave(ctx);
}

/** Ends a condition, if this rule is running it. */
export function endCondition(ctx: Context<Conditions>, id: string, detail?: Text): void {
  if (!held(ctx, id)) return;
  ctx.state.held = without(ctx.state.held, id);
  if (id === "owBurned") ctx.state.quenchedUntil = ctx.now + HOUR;
  for (const kind of ["fear", "burn-save", "terror-save"] as const) ctx.withdraw(kind, id);
  const text = t("conditions.over", { name: conditionName(id) });
  ctx.note(text, { detail, tone: "good", ...audienceFor(id, text) });
  if (byId(ctx.state.adopted, id) && givenByEffects(ctx).includes(id)) ctx.note(t("conditions.effectLingers"));
}

/** Begins the conditions that other effects have newly given, and ends those whose effects are gone. */
export function followEffects(ctx: Context<Conditions>): void {
  const { state } = ctx;
  const given = givenByEffects(ctx).filter((id) => STATEFUL.includes(id));
  for (const { id } of state.adopted.filter((each) => !given.includes(each.id))) {
    state.adopted = without(state.adopted, id);
    // Failures against Terror stand until a long rest.
    if (id !== "owTerror") endCondition(ctx, id);
  }
  if (!given.length || !isLiving(ctx)) return;
  for (const id of given) {
    if (byId(state.adopted, id)) continue;
    state.adopted.push({ id });
    if (!isImmuneTo(ctx, id) && (id === "owTerror" || !held(ctx, id))) beginCondition(ctx, id);
  }
}
