/**
 * Holds back the experience that a character is given, and reports the levels that it takes, for the training rule.
 */

import { LEVELLED, XP_EARNED, XP_TYPED } from "../../rules/campaign/training/training.ts";
import { told } from "../../rules/engine/messages.ts";
import { ID, isCreature, type Actor5e, type Data, type Item5e } from "../../foundry/host/documents.ts";
import { reportFailure } from "../../foundry/host/notices.ts";
import { isDecidingGm } from "../../foundry/authority/permissions.ts";
import { canHoldEntries } from "../../foundry/read/flags.ts";
import { identifierOf } from "../../foundry/read/identity.ts";
import { XP } from "../../foundry/read/progress.ts";
import { onSettingChange } from "../../foundry/settings/store.ts";
import { tell } from "../../foundry/authority/dry-run.ts";
import { isOn, listenWhile } from "../../foundry/settings/switches.ts";
import { newEntry } from "../../foundry/write/entries.ts";
import { onCleanUp } from "../../foundry/commands/clean-up.ts";
import { releaseAllXp, releaseHeldXp } from "./held-xp.ts";
import { wasTyped, watchTyping } from "./typed-xp.ts";

const isCharacter = (actor: unknown): actor is Actor5e => isCreature(actor) && actor.type === "character";

/** Reports that a class has gained levels. The first level is part of making the character, and is left out. */
function reportLevels(item: Item5e, by: number) {
  const { actor, type, name } = item;
  const from = actor?.system.details.level;
  if (type !== "class" || !isCharacter(actor) || !from || !(by > 0)) return undefined;
  return tell(actor, LEVELLED, { from, to: from + by, name, identifier: identifierOf(item) });
}

export default function watchTraining(): void {
  const { getProperty, setProperty } = foundry.utils;

  watchTyping(document);
  // A sheet can be popped out into another browser window, whose events do not reach this document.
  listenWhile("training", "renderCharacterActorSheet", (_, element) => watchTyping(element));

  // A gain is taken out of the update and put in the actor's inbox, in the same write.
  listenWhile("training", "preUpdateActor", (actor, changed, options) => {
    // An import or a transformation replaces the actor's data, and is not a gain.
    const replaces = options.recursive === false || getProperty(changed, "flags.dnd5e.isPolymorphed") !== undefined;
    if (!isCharacter(actor) || options[ID] || options.isAdvancement || replaces || !canHoldEntries(actor)) return;
    const points = Number(getProperty(actor._source, XP) ?? 0);
    const total = Number(getProperty(changed, XP));
    const [amount, typed] = [Math.floor(total - points), !Number.isNaN(total) && wasTyped(total)];
    if (!(amount > 0 && amount < Infinity)) return;
    const entry = newEntry(actor, told(typed ? XP_TYPED : XP_EARNED, actor.uuid, { amount }));
    setProperty(changed, XP, points);
    setProperty(changed, `flags.${ID}.inbox.${entry.id}`, entry);
  });

  onCleanUp(releaseHeldXp);
  onSettingChange("config", () => {
    if (isOn("training") || !isDecidingGm()) return;
    releaseAllXp().catch((error) => reportFailure(error, "training"));
  });

  listenWhile("training", "preCreateItem", (item) => reportLevels(item, item.system.levels ?? 0));
  listenWhile("training", "preUpdateItem", (item, changed: Data) =>
    reportLevels(item, Number(getProperty(changed, "system.levels")) - (item.system.levels ?? 0)),
  );
}
