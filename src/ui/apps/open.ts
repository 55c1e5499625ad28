import type { Actor5e } from "../../foundry/host/documents.ts";
import { lazy } from "../../foundry/host/lazy.ts";
import { requireGm } from "../../foundry/settings/store.ts";
import { isOn } from "../../foundry/host/wiring.ts";
import { matchName } from "../../rules/engine/fields.ts";
import { Refusal, t, Unavailable } from "../../rules/engine/text.ts";
import { windowsOf, type DeclaredWindow } from "../../rules/engine/windows.ts";
import { RULES } from "../../rules/registry.ts";
import { ModuleWindow } from "./module-window.ts";
import { showWindow, type WindowContent } from "./frame.ts";

/** Each window loads when it is first opened. */
const WINDOWS = {
  settings: lazy(() => import("./settings.ts")),
  passDays: lazy(() => import("./pass-days.ts")),
  injuries: lazy(() => import("./injury-browser.ts")),
  lab: lazy(() => import("../../features/lab/window.ts")),
  triage: lazy(() => import("./triage.ts")),
  selfCheck: lazy(() => import("../../features/self-check/window.ts")),
  treat: lazy(() => import("./treat.ts")),
};
export type WindowName = keyof typeof WINDOWS;

interface WindowFile {
  default: unknown;
  /** A line that says how things stand, for the window's button in the combat tracker. */
  headline?(): { text: string; tone: string } | undefined;
}

const FILES = Object.entries(import.meta.glob<WindowFile>("../../features/*/window.ts")).map(([path, load]) => ({
  path,
  load: lazy(load),
}));

export const loadWindow = ({ rule }: DeclaredWindow): Promise<WindowFile> =>
  FILES.find(({ path }) => path.endsWith(`/${rule}/window.ts`))!.load();

async function openDeclared(declared: DeclaredWindow, actor: Actor5e | undefined) {
  const { name, rule, shared } = declared;
  if (!shared) requireGm();
  if (!isOn(rule)) throw new Unavailable(t("error.ruleOff", { rule: t(`rule.${rule}.name`) }));
  return show(name, (await loadWindow(declared)).default, actor);
}

export async function openWindow(typed: string, actor?: Actor5e) {
  const declared = windowsOf(RULES).find(({ name }) => matchName([name], typed));
  if (declared) return openDeclared(declared, actor);
  const names = Object.keys(WINDOWS) as WindowName[];
  const name = matchName(names, typed);
  const known = [...names, ...windowsOf(RULES).flatMap((each) => (isOn(each.rule) ? each.name : []))].join(", ");
  if (!name) throw new Refusal(t("error.unknownWindow", { name: String(typed), known }));
  if (name !== "treat") requireGm();
  else if (!actor?.isOwner) throw new Refusal(t("error.noHelper"));
  return show(name, (await WINDOWS[name]()).default, actor);
}

async function show(name: string, made: unknown, actor?: Actor5e) {
  if (Object.prototype.isPrototypeOf.call(ModuleWindow, made as object))
    return new (made as typeof ModuleWindow)().show();
  return showWindow(name, await (made as (actor?: Actor5e) => Promise<WindowContent>)(actor));
}
