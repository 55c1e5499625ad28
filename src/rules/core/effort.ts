/** The save that a tired creature makes before an effort that could exhaust it further. */

import type { Prompting } from "../engine/context.ts";
import type { Answer, Context, View } from "../engine/rule.ts";
import { t } from "../engine/text.ts";
import { hardshipSave, saveResult } from "./results.ts";

declare module "../engine/facts.ts" {
  interface Facts {
    /** The DC of the save that one more effort calls for, where the exhaustion track has one. */
    ignoreDc: number | undefined;
  }
}

export type Resolve = "con" | "wis";

export function betterSave(view: View): Resolve {
  const { con = 0, wis = 0 } = view.read("secrets").saves;
  return wis > con ? "wis" : "con";
}

/**
 * Asks for the save to push on, as a prompt of this kind, whose handler calls `pushesOn`. Returns false if the effort
 * calls for none.
 */
export function askToPushOn<Kind>(ctx: View & Prompting<Kind>, kind: NoInfer<Kind>, chosen?: Resolve): boolean {
  const dc = ctx.fact("ignoreDc");
  if (!dc) return false;
  const ability = chosen ?? betterSave(ctx);
  const text = t("exhaustion.ask", { dc, save: t(`roll.save.${ability}`) });
  ctx.ask(kind, { ref: ability, text, roll: hardshipSave(ctx, ability, dc) });
  return true;
}

/** Tells how that save went, and returns whether the effort is made. */
export function pushesOn(ctx: Context, answer: Answer, stops = t("exhaustion.stops")): boolean {
  const detail = saveResult(answer.ref === "wis" ? "wis" : "con", answer);
  if (answer.passed) ctx.note(t("exhaustion.pushesOn"), { detail });
  else ctx.note(stops, { detail, tone: "warning", public: stops });
  return answer.passed;
}

export function withdrawPushOn<Kind>(ctx: Prompting<Kind>, kind: NoInfer<Kind>): void {
  for (const ability of ["con", "wis"]) ctx.withdraw(kind, ability);
}
