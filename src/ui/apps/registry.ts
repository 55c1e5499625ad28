/** Knows every window by its name, and opens one for a user who may see it. A window's code loads when it is opened. */

import { ID, type Actor5e } from "../../foundry/host/documents.ts";
import { LANG } from "../../foundry/host/language.ts";
import { isOn } from "../../foundry/settings/switches.ts";
import { requireGm } from "../../foundry/settings/store.ts";
import { matchName } from "../../rules/engine/fields.ts";
import { Refusal, t, Unavailable } from "../../rules/engine/text.ts";
import { windowsOf } from "../../rules/engine/windows.ts";
import { RULES } from "../../rules/registry.ts";
import type { WindowOptions } from "./module-window.ts";

/** What a window was opened for. `target` is the id of something that the actor has, such as an injury. */
export interface OpenedFor {
  actor?: Actor5e | undefined;
  target?: string | undefined;
  /** The action whose button opened it, and the UUID of the helper that the button named. */
  from?: { action: string; helper?: string | undefined } | undefined;
}

/** What a window's file exports. */
interface WindowFile {
  default: new (options: WindowOptions & OpenedFor) => { show(): Promise<unknown> };
  /** The text of the window's button in the combat tracker, which says how things stand. Without it there is none. */
  headline?(): { text: string; tone: string } | undefined;
}

interface WindowSettings {
  /** Gives the window a button with this icon in Foundry's settings. Its texts are `menu.<name>` in `lang/`. */
  menuIcon?: string;
  /** Whether players may open it. A rule's own window declares that in the rule. */
  shared?: boolean;
}

const windows = new Map<string, WindowSettings & { load: () => Promise<WindowFile> }>();

/**
 * Makes a window known to `openWindow` and the API. Call it during `init`.
 *
 * @example
 * registerWindow("lab", () => import("./window.ts"), { menuIcon: "flask" });
 */
export function registerWindow(name: string, load: () => Promise<WindowFile>, settings: WindowSettings = {}): void {
  windows.set(name, { ...settings, load });
  if (settings.menuIcon) registerMenu(name, settings.menuIcon);
}

function registerMenu(name: string, icon: string): void {
  /** Foundry wants a menu's class at start-up, before the window has loaded. This one only opens the real window. */
  class Launcher extends foundry.applications.api.ApplicationV2 {
    static override DEFAULT_OPTIONS = { id: `${ID}-${name}` };

    override async render(): Promise<this> {
      await openWindow(name);
      return this;
    }
  }
  const text = (part: string) => `${LANG}.menu.${name}.${part}`;
  const menu = { name: text("name"), label: text("label"), hint: text("hint"), icon: `fa-solid fa-${icon}` };
  game.settings.registerMenu(ID, name, { ...menu, type: Launcher, restricted: true });
}

/** What a rule declares about the window of this name, if the window belongs to a rule. */
const declarationOf = (name: string) => windowsOf(RULES).find((each) => each.name === name);

function findWindow(typed: string) {
  const names = [...windows.keys()];
  const name = matchName(names, typed) ?? "";
  const entry = windows.get(name);
  if (entry) return { ...entry, ...declarationOf(name) };
  const known = names.filter((each) => {
    const rule = declarationOf(each)?.rule;
    return !rule || isOn(rule);
  });
  throw new Refusal(t("error.unknownWindow", { name: String(typed), known: known.join(", ") }));
}

export const loadWindow = (name: string): Promise<WindowFile> => findWindow(name).load();

/** Opens a window by its name, as a user might type that. */
export async function openWindow(
  name: string,
  actor?: Actor5e,
  target?: string,
  from?: OpenedFor["from"],
): Promise<unknown> {
  const { load, shared, rule } = findWindow(name);
  if (!shared) requireGm();
  if (rule && !isOn(rule)) throw new Unavailable(t("error.ruleOff", { rule: t(`rule.${rule}.name`) }));
  const { default: Window } = await load();
  return new Window({ actor, target, from }).show();
}
