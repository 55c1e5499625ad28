/** Gives the set-up its window and its button in the settings. */

import { registerWindow } from "../../ui/apps/registry.ts";

export default function registerSetUp(): void {
  registerWindow("setUp", () => import("./window.ts"), { menuIcon: "wand-magic-sparkles" });
}
