/** Offers the self-check in Foundry's settings, and to the Quench test runner. Its code loads only when it is used. */

import { listen } from "../../foundry/host/hooks.ts";
import { registerWindow } from "../../ui/apps/registry.ts";

const load = () => import("./window.ts");

export default function connectSelfCheck(): void {
  registerWindow("selfCheck", load, { menuIcon: "stethoscope" });
  listen("quenchReady", async (quench) => (await load()).registerWithQuench(quench));
}
