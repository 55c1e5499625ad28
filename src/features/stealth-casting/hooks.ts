import { listenWhile } from "../../foundry/host/wiring.ts";
import type { UsageDialog } from "./cast-dialog.ts";

declare module "../../foundry/host/hooks.ts" {
  interface HostHooks {
    renderActivityUsageDialog: [dialog: UsageDialog, element: HTMLElement];
  }
}

export default function (): void {
  listenWhile("stealth-casting", "renderActivityUsageDialog", async (dialog, element) => {
    if (dialog.activity.item.type === "spell") await (await import("./cast-dialog.ts")).offerStealth(dialog, element);
  });
}
