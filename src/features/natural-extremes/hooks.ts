/** Makes a natural 20 succeed on dnd5e's own rolls, and marks a natural 1 in the chat log for the GM. */

import { visibleIn } from "../../foundry/compat/summaries.ts";
import { addCausesTo, d20In, isInitiative } from "../../foundry/host/d20.ts";
import { world, type Message5e, type Roll5e } from "../../foundry/host/documents.ts";
import { say } from "../../foundry/host/language.ts";
import { listenWhile } from "../../foundry/settings/switches.ts";
import { naturalExtremes } from "../../rules/dice/natural-extremes.ts";
import { t } from "../../rules/engine/text.ts";

/**
 * The rolls against a DC that have been configured, but whose result has not been seen yet. No hook fires between
 * rolling and posting, and a message holds only a copy of its roll, so the roll that the caller gets is kept here.
 */
const pending = new Set<Roll5e>();

/** dnd5e compares only the total with the DC, so a natural 20 that falls short has its DC lowered. Returns whether so. */
function passNatural20(roll: Roll5e): boolean {
  const fallsShort = roll.d20?.total === 20 && roll.total < (roll.options.target ?? -Infinity);
  if (fallsShort) roll.options.target = roll.total;
  return fallsShort;
}

function passPendingRolls(): void {
  for (const roll of pending) {
    if (!roll.d20?.total) continue;
    pending.delete(roll);
    passNatural20(roll);
  }
}

function amendMessage(message: Message5e): void {
  const roll = d20In(message);
  const changed = roll && passNatural20(roll);
  passPendingRolls();
  if (changed) message.updateSource({ rolls: message.rolls.map((each) => JSON.stringify(each)) });
  if (roll?.d20.total === 20 && !isInitiative(message)) addCausesTo(message, [t("naturals.twenty")]);
}

function markNatural1(message: Message5e, content: Element): void {
  if (d20In(message)?.d20.total !== 1 || isInitiative(message)) return;
  const create = (tag: string, className: string) =>
    Object.assign(content.ownerDocument.createElement(tag), { className });
  const root = content.appendChild(create("div", "open-wounds ow-roll-extra"));
  root.appendChild(create("p", "ow-notice")).textContent = say(t("naturals.fumble"));
}

export default function connectNaturalExtremes(): void {
  const { id } = naturalExtremes;
  listenWhile(id, "dnd5e.postD20TestRollConfiguration", ([roll]) => {
    if (roll?.options.target) pending.add(roll);
  });
  listenWhile(id, "preCreateChatMessage", amendMessage);
  // These hooks also fire for a roll that posts no message.
  listenWhile(
    id,
    ["dnd5e.rollSavingThrow", "dnd5e.rollAbilityCheck", "dnd5e.rollSkill", "dnd5e.rollToolCheck"],
    passPendingRolls,
  );
  listenWhile(id, "dnd5e.renderChatMessage", (message, element) => {
    if (world().user.isGM) for (const [each, content] of visibleIn(message, element)) markNatural1(each, content);
  });
}
