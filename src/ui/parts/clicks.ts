/** What the buttons that cards, tabs and windows share do when they are clicked. */

import { answerPrompt, awardInspiration } from "../../foundry/commands/actions.ts";
import {
  findActor,
  findDocument,
  ID,
  type Actor5e,
  type Document5e,
  type Item5e,
} from "../../foundry/host/documents.ts";
import { withoutDialog } from "../../foundry/host/rolls-on-cards.ts";
import { stableId } from "../../rules/engine/ids.ts";
import { Refusal, t } from "../../rules/engine/text.ts";
import { openWindow } from "../apps/registry.ts";
import { useAction, useItemAction } from "../apps/use-action.ts";
import { dragMacro, press, targetOf } from "./press.ts";

/** Handlers by a button's `data-ow`. They are called as the `actions` of a Foundry application are. */
export type ClickHandlers = Record<string, (event: MouseEvent, button: HTMLElement) => void | Promise<void>>;

/** The creature that a button was drawn for. It refuses if that creature has been deleted since. */
export function actorOf({ actor: uuid = "" }: { actor?: string | undefined }): Actor5e {
  const actor = findActor(uuid);
  if (!actor) throw new Refusal(t("error.actorGone"));
  return actor;
}

/** Opens the manual at a rule's page. The build gives the manual and its pages these ids. */
async function openManual(rule: string): Promise<void> {
  const uuid = `Compendium.${ID}.manual.JournalEntry.${stableId("manual")}`;
  const manual = (await fromUuid(uuid as never)) as Document5e | null;
  if (!manual) throw new Refusal(t("manual.missing"));
  await manual.sheet?.render({ force: true, pageId: stableId(`manual.${rule}`) });
}

/** A window that shows prompts, panels or manual buttons spreads these into its `actions`. */
export const COMMON_ACTIONS = {
  /** A prompt's roll is made at once. A choice may start an attack, which keeps dnd5e's dialog. */
  async answer(click, { dataset }) {
    const event = dataset.target ? click : withoutDialog(click);
    await answerPrompt(actorOf(dataset), dataset.id ?? "", { choice: dataset.target, event });
  },
  async answerWithDialog(event, { dataset }) {
    await answerPrompt(actorOf(dataset), dataset.id ?? "", { event });
  },
  action: (event, { dataset }) => useAction(actorOf(dataset), dataset.id ?? "", event, dataset),
  itemAction: (_event, { dataset: { id = "", actor = "" } }) => useItemAction(findDocument(actor) as Item5e, id),
  manual: (_event, { dataset: { id = "" } }) => openManual(id),
  async inspire(_event, { dataset }) {
    await awardInspiration(Number(dataset.id));
  },
  async open(_event, { dataset: { id = "", actor = "" } }) {
    await openWindow(id, findActor(actor));
  },
} satisfies ClickHandlers;

const listening = new WeakSet<HTMLElement>();

/**
 * Handles the `[data-ow]` buttons inside an element that is not one of the module's windows.
 *
 * @example
 * handleClicks(card, { page: (event, button) => turnTo(button.dataset.id) });
 */
export function handleClicks(root: HTMLElement, own: ClickHandlers = {}): void {
  if (listening.has(root)) return;
  listening.add(root);
  const handlers: ClickHandlers = { ...COMMON_ACTIONS, ...own };
  root.addEventListener("dragstart", dragMacro);
  root.addEventListener("click", (event) => {
    const button = targetOf(event).closest<HTMLElement>("[data-ow]");
    if (button) void press(event, button, () => handlers[button.dataset.ow ?? ""]?.(event, button));
  });
}
