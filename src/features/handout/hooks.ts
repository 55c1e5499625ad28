/** Brings the players' handout up to date when the rules change, and when a new release or language rewords it. */

import { isDecidingGm } from "../../foundry/authority/permissions.ts";
import { enqueue } from "../../foundry/authority/queue.ts";
import { listen } from "../../foundry/host/hooks.ts";
import { reportFailure } from "../../foundry/host/notices.ts";
import { onSettingChange } from "../../foundry/settings/store.ts";
import { findHandout, updateHandout } from "./journal.ts";

function keepCurrent(): void {
  if (isDecidingGm() && findHandout()) enqueue(updateHandout).catch((error) => reportFailure(error, "handout"));
}

export default function watchHandout(): void {
  listen("ready", keepCurrent);
  onSettingChange("config", keepCurrent);
}
