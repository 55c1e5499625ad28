import { connectCasts } from "../../foundry/magic/connect.ts";
import { listenWhile } from "../../foundry/wiring.ts";
import type { UsageDialog } from "./cast-dialog.ts";

declare module "../../foundry/hooks.ts" {
  interface HostHooks {
    renderActivityUsageDialog: [dialog: UsageDialog, element: HTMLElement];
  }
}

export default function (): void {
  connectCasts();
  listenWhile("stealth-casting", "renderActivityUsageDialog", async (dialog, element) => {
    if (dialog.activity.item.type === "spell") await (await import("./cast-dialog.ts")).offerStealth(dialog, element);
  });
}
