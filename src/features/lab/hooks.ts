/** Gives the Lethality Lab its window and its button in the settings. */

import { registerWindow } from "../../ui/apps/registry.ts";

export default function registerLab(): void {
  registerWindow("lab", () => import("./window.ts"), { menuIcon: "flask" });
}
