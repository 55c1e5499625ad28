/** What Wish does without the convalescence rule. The GM is asked once, about permanent injuries and lost parts alike. */

import type { Answer, Context, View } from "../../engine/rule.ts";
import { t } from "../../engine/text.ts";
import { removePermanent } from "./recovery.ts";
import type { Injuries } from "./state.ts";

declare module "../../engine/facts.ts" {
  interface Facts {
    permanentInjury: boolean;
  }
}

export const hasPermanent = ({ state }: View<Injuries>): boolean => state.injuries.some(({ permanent }) => permanent);

/** Where there are only lost parts, the maiming rule asks. */
export function askAboutWish(ctx: Context<Injuries>): void {
  if (!hasPermanent(ctx)) return;
  const text = t(ctx.fact("losses")?.length ? "injuries.confirm.wishAll" : "injuries.confirm.wish");
  ctx.ask("wish", { ref: "", text, choices: ["restore", "decline"], gm: true });
}

export function answerWish(ctx: Context<Injuries>, { choice }: Answer): void {
  if (choice !== "restore") return ctx.note(t("injuries.otherWish"));
  removePermanent(ctx, "wish");
  ctx.emit("restoreParts", { detail: t("injuries.by.wish") });
}
