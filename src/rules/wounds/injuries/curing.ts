/** How magic ends an injury, or one of the things that an injury does. */

import { byId, without } from "../../engine/lists.ts";
import type { Context } from "../../engine/rule.ts";
import { t } from "../../engine/text.ts";
import { CRIPPLED } from "../body/grades.ts";
import { cure } from "./infection.ts";
import { remove } from "./recovery.ts";
import { injuryAt, type Injuries, type Injury, type Timed } from "./state.ts";

/** What is cured: the whole injury, or only its infection, its Terminal, its Weaken, or its blindness and deafness. */
export type Curable = "injury" | "infection" | "terminal" | "weaken" | "senses";

declare module "../../engine/events.ts" {
  interface Derived {
    cureInjury: { id: string; what: Curable };
  }
}

const SENSES = ["sight", "hearing"] as const;

const isSenseless = (status: string) => status === "blinded" || status === "deafened";

const dulls = ({ id }: Injury, timed: Timed) => timed.injury === id && isSenseless(timed.status);

/** Whether an injury blinds or deafens, by a grade or by a condition. `timed` is the creature's timed conditions. */
export const takesSense = (injury: Injury, timed: Timed[]): boolean =>
  SENSES.some((sense) => injury.grades[sense] === CRIPPLED) ||
  injury.conditions.some(isSenseless) ||
  timed.some((each) => dulls(injury, each));

function restoreSenses({ state }: Context<Injuries>, injury: Injury): void {
  for (const sense of SENSES) if (injury.grades[sense] === CRIPPLED) delete injury.grades[sense];
  injury.conditions = injury.conditions.filter((status) => !isSenseless(status));
  state.timed = state.timed.filter((each) => !dulls(injury, each));
}

function endTerminal(ctx: Context<Injuries>, injury: Injury): void {
  injury.diesAt = null;
  // If its Recovery has run out too, the GM is asked about that afresh.
  injury.overdue = false;
  for (const kind of ["terminal", "permanence"] as const) ctx.withdraw(kind, injury.id);
}

/** A result that was held to the end of the combat never lands. What it took off the Injury Modifier stays. */
function cureHeld(ctx: Context<Injuries>, id: string): void {
  const name = byId(ctx.state.risks, id)?.held;
  if (!name) return;
  ctx.state.risks = without(ctx.state.risks, id);
  ctx.note(t("injuries.healed", { name }), { tone: "good" });
}

/** An injury that magic takes away leaves no scar. */
export function cureInjury(ctx: Context<Injuries>, { id, what }: { id: string; what: Curable }): void {
  const injury = injuryAt(ctx, id);
  if (!injury) return cureHeld(ctx, id);
  const { name } = injury;
  if (what === "injury") return remove(ctx, injury, t("injuries.healed", { name }));
  if (what === "infection") return cure(ctx, [injury]);
  if (what === "senses") restoreSenses(ctx, injury);
  else if (what === "terminal") endTerminal(ctx, injury);
  else injury.weaken = 0;
  ctx.note(t(`cures.ended.${what}`, { name }), { tone: "good" });
}
