/** Posts the cards that welcome the GMs of a new world, and that tell those of an older one about new rules. */

import { listen } from "../../foundry/host/hooks.ts";
import { ID, world } from "../../foundry/host/documents.ts";
import { isDecidingGm } from "../../foundry/authority/permissions.ts";
import { say } from "../../foundry/host/language.ts";
import { reportFailure } from "../../foundry/host/notices.ts";
import { flagsOf } from "../../foundry/read/flags.ts";
import { changeSettings, LATER_RULES, unintroducedRules } from "../../foundry/settings/store.ts";
import { stableId } from "../../rules/engine/ids.ts";
import { t } from "../../rules/engine/text.ts";
import { openWindow } from "../apps/registry.ts";
import { targetOf } from "../parts/press.ts";
import { templatePath } from "../parts/templates.ts";

/** Whispers a card to the GMs, unless an attempt that was interrupted has posted it already. */
async function tellGms(key: string, template: string, context = {}): Promise<void> {
  const data = {
    _id: stableId(key),
    content: await foundry.applications.handlebars.renderTemplate(templatePath(template), context),
    speaker: { alias: say(t("title")) },
    whisper: world().users.contents.flatMap((user) => (user.isGM ? user.id : [])),
    flags: { [ID]: { welcome: true } },
  };
  if (!world().messages.get(data._id)) await ChatMessage.implementation.create(data as never, { keepId: true });
}

const markIntroduced = () => game.settings.set(ID, "introduced", LATER_RULES);

/** `welcomed` is stored last, because with it alone a world looks like one that was played under the first release. */
async function welcomeNewWorld(): Promise<void> {
  await tellGms("welcome", "welcome");
  await markIntroduced();
  await game.settings.set(ID, "welcomed", true);
}

/** A world that has played on the defaults has stored no rules, so those are stored first, or it would gain these. */
async function introduce(ids: string[]): Promise<void> {
  await changeSettings((current) => current);
  const rules = ids.map((id) => ({ name: say(t(`rule.${id}.name`)), hint: say(t(`rule.${id}.hint`)) }));
  await tellGms(`introduce.${ids.join()}`, "new-rules", { rules });
  await markIntroduced();
}

export function welcome(): void {
  listen("ready", async () => {
    if (!isDecidingGm()) return;
    if (!game.settings.get(ID, "welcomed")) await welcomeNewWorld();
    else if (unintroducedRules().length) await introduce(unintroducedRules());
  });

  listen("dnd5e.renderChatMessage", (message, element) => {
    if (!flagsOf(message).welcome) return;
    element.addEventListener("click", (event) => {
      const name = targetOf(event).dataset.window;
      if (name) openWindow(name).catch((error) => reportFailure(error, name));
    });
  });
}
