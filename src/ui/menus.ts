/** The GM's windows. Each loads when it is first opened. */

import { ID, type Actor5e } from "../foundry/host.ts";
import { LANG } from "../foundry/language.ts";

const WINDOWS = {
  settings: () => import("./windows/settings.ts"),
  passDays: () => import("./windows/pass-days.ts"),
  injuries: () => import("./windows/injury-browser.ts"),
  treat: () => import("./windows/treat.ts"),
};
export type WindowName = keyof typeof WINDOWS;

export async function openWindow(name: WindowName, actor?: Actor5e) {
  const [{ default: content }, { showWindow }] = await Promise.all([WINDOWS[name](), import("./windows/frame.ts")]);
  return showWindow(name, await content(actor));
}

const MENUS: [WindowName, { icon: string }][] = [
  ["settings", { icon: "heart-crack" }],
  ["passDays", { icon: "calendar-days" }],
];

export function registerMenus(): void {
  for (const [name, { icon }] of MENUS) {
    /** Foundry wants a class at start-up. This one only hands over to the real window. */
    class Launcher extends foundry.applications.api.ApplicationV2 {
      override async render(): Promise<this> {
        return (await openWindow(name)) as unknown as this;
      }
    }
    const text = (part: string) => `${LANG}.menu.${name}.${part}`;
    const menu = { name: text("name"), label: text("label"), hint: text("hint"), icon: `fa-solid fa-${icon}` };
    game.settings.registerMenu(ID, name, { ...menu, type: Launcher, restricted: true });
  }
}
