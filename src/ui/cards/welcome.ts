/** Posts the card that welcomes the GMs when the module first runs in a world. */

import { listen } from "../../foundry/host/hooks.ts";
import { ID, world } from "../../foundry/host/documents.ts";
import { isDecidingGm } from "../../foundry/authority/permissions.ts";
import { say } from "../../foundry/host/language.ts";
import { reportFailure } from "../../foundry/host/notices.ts";
import { flagsOf } from "../../foundry/read/flags.ts";
import { stableId } from "../../rules/engine/ids.ts";
import { t } from "../../rules/engine/text.ts";
import { openWindow } from "../apps/registry.ts";
import { targetOf } from "../parts/press.ts";
import { templatePath } from "../parts/templates.ts";

declare global {
  interface SettingConfig {
    "open-wounds.welcomed": boolean;
  }
}

export function welcome(): void {
  game.settings.register(ID, "welcomed", { scope: "world", config: false, type: Boolean, default: false });

  listen("ready", async () => {
    if (!isDecidingGm() || game.settings.get(ID, "welcomed")) return;
    const data = {
      _id: stableId("welcome"),
      content: await foundry.applications.handlebars.renderTemplate(templatePath("welcome"), {}),
      speaker: { alias: say(t("title")) },
      whisper: world().users.contents.flatMap((user) => (user.isGM ? user.id : [])),
      flags: { [ID]: { welcome: true } },
    };
    if (!world().messages.get(data._id)) await ChatMessage.implementation.create(data as never, { keepId: true });
    await game.settings.set(ID, "welcomed", true);
  });

  listen("dnd5e.renderChatMessage", (message, element) => {
    if (!flagsOf(message).welcome) return;
    element.addEventListener("click", (event) => {
      const name = targetOf(event).dataset.window;
      if (name) openWindow(name).catch((error) => reportFailure(error, name));
    });
  });
}
