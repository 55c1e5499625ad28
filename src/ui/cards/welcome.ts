/** The one card that a GM gets on first run. It is plain markup, so showing it loads nothing more. */

import { listen } from "../../foundry/host/hooks.ts";
import { ID, modulePath, world } from "../../foundry/host/documents.ts";
import { isDecidingGm } from "../../foundry/authority/permissions.ts";
import { say } from "../../foundry/host/language.ts";
import { reportFailure } from "../../foundry/host/notices.ts";
import { flagsOf } from "../../foundry/read/flags.ts";
import { stableId } from "../../rules/engine/ids.ts";
import { t } from "../../rules/engine/text.ts";
import { openWindow } from "./hooks.ts";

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
      content: await foundry.applications.handlebars.renderTemplate(modulePath("templates/welcome.hbs"), {}),
      speaker: { alias: say(t("title")) },
      whisper: world().users.contents.flatMap((user) => (user.isGM ? user.id : [])),
      flags: { [ID]: { welcome: true } },
    };
    if (!world().messages.get(data._id)) await ChatMessage.implementation.create(data as never, { keepId: true });
    await game.settings.set(ID, "welcomed", true);
  });

  listen("dnd5e.renderChatMessage", (message, element) => {
    if (!flagsOf(message).welcome) return;
    element.addEventListener("click", ({ target }) => {
      const name = (target as HTMLElement).dataset.window;
      if (name) openWindow(name).catch((error) => reportFailure(error, name));
    });
  });
}
