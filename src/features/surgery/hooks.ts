/** Registers the surgery window. */

import { registerWindow } from "../../ui/apps/registry.ts";

export default function connectSurgery(): void {
  registerWindow("surgery", () => import("./window.ts"), { shared: true });
}
