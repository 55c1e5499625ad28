/**
 * With its setting `chatCardSummary`, dnd5e 6 hides a save or check that was rolled from a usage card, and draws a
 * summary of it inside that card. Whatever we add to the roll must then be added to the summary.
 */

import { world, type Message5e } from "../host/documents.ts";
import { isV6 } from "./versions.ts";

/** A message, with the element to which our additions to it are appended. */
export type DrawnMessage = [message: Message5e, content: Element];

/** The rolls that are summarized inside a drawn card, and whose results this user may see. */
export const summariesIn = (element: HTMLElement): DrawnMessage[] =>
  [...element.querySelectorAll<HTMLElement>(".card-summary[data-message-id]")].flatMap((summary) => {
    const message = world().messages.get(summary.dataset.messageId ?? "");
    return message?.isContentVisible ? [[message, summary] satisfies DrawnMessage] : [];
  });

/** All that this user can see in a drawn message: the message itself, and the rolls that it summarizes. */
export function visibleIn(message: Message5e, element: HTMLElement): DrawnMessage[] {
  const content = !element.hidden && message.isContentVisible && element.querySelector(".message-content");
  return content ? [[message, content], ...summariesIn(element)] : [];
}

/**
 * Redraws the card that summarizes a roll. dnd5e 6 does not do so, nor work out who saved, when only the roll's dice
 * have changed.
 */
export async function refreshSummaryOf(message: Message5e): Promise<void> {
  const card = isV6() ? message.getOriginatingMessage() : message;
  if (card === message) return;
  await (card.system as { onDescendentRefresh?(changed: Message5e): Promise<unknown> }).onDescendentRefresh?.(message);
  await (ui.chat as { updateMessage?(message: Message5e): Promise<void> } | undefined)?.updateMessage?.(card);
}
