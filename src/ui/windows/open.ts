import type { Actor5e } from "../../foundry/host.ts";
import { lazy } from "../../foundry/lazy.ts";
import { showWindow } from "./frame.ts";

/** Each window loads when it is first opened. */
const WINDOWS = {
  settings: lazy(() => import("./settings.ts")),
  passDays: lazy(() => import("./pass-days.ts")),
  injuries: lazy(() => import("./injury-browser.ts")),
  treat: lazy(() => import("./treat.ts")),
};
export type WindowName = keyof typeof WINDOWS;

export const openWindow = async (name: WindowName, actor?: Actor5e) =>
  showWindow(name, await (await WINDOWS[name]()).default(actor));
