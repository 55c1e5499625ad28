import type { Actor5e } from "../../foundry/host.ts";
import { lazy } from "../../foundry/lazy.ts";
import { requireGm } from "../../foundry/settings.ts";
import { matchName } from "../../rules/engine/fields.ts";
import { Refusal, t } from "../../rules/engine/text.ts";
import { showWindow } from "./frame.ts";

/** Each window loads when it is first opened. */
const WINDOWS = {
  settings: lazy(() => import("./settings.ts")),
  passDays: lazy(() => import("./pass-days.ts")),
  injuries: lazy(() => import("./injury-browser.ts")),
  lab: lazy(() => import("./lab.ts")),
  triage: lazy(() => import("./triage.ts")),
  selfCheck: lazy(() => import("./self-check.ts")),
  treat: lazy(() => import("./treat.ts")),
};
export type WindowName = keyof typeof WINDOWS;

export async function openWindow(typed: string, actor?: Actor5e) {
  const names = Object.keys(WINDOWS) as WindowName[];
  const name = matchName(names, typed);
  if (!name) throw new Refusal(t("error.unknownWindow", { name: String(typed), known: names.join(", ") }));
  if (name !== "treat") requireGm();
  else if (!actor?.isOwner) throw new Refusal(t("error.noHelper"));
  return showWindow(name, await (await WINDOWS[name]()).default(actor));
}
