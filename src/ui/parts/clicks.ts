import { aimedAt, answerPrompt, awardInspiration } from "../../foundry/commands/actions.ts";
import {
  findActor,
  findDocument,
  ID,
  type Actor5e,
  type Document5e,
  type Item5e,
} from "../../foundry/host/documents.ts";
import { reportFailure } from "../../foundry/host/notices.ts";
import { subjectOf } from "../../foundry/read/situation.ts";
import { matchName } from "../../rules/engine/fields.ts";
import { stableId } from "../../rules/engine/ids.ts";
import { Refusal, t } from "../../rules/engine/text.ts";
import { RULES } from "../../rules/registry.ts";
import { pressAction, pressItemAction } from "../apps/action-dialog.ts";
import type { Command } from "./controls.ts";
import { openWindow } from "../cards/hooks.ts";

export type Handlers = Record<string, (command: Command, event: MouseEvent) => unknown>;

export function actorOf({ actor: uuid = "" }: Command): Actor5e {
  const actor = findActor(uuid);
  if (!actor) throw new Refusal(t("error.actorGone"));
  return actor;
}

/** The build gives the manual and its pages these ids. */
async function openManual(rule: string): Promise<void> {
  const manual = (await fromUuid(
    `Compendium.${ID}.manual.JournalEntry.${stableId("manual")}` as never,
  )) as Document5e | null;
  if (!manual) throw new Refusal(t("manual.missing"));
  await manual.sheet?.render({ force: true, pageId: stableId(`manual.${rule}`) });
}

/** As its button does. An aimed action that cannot be taken says so before it asks for anything. */
export function useAction(actor: Actor5e, typed: string, event: Event, command: Partial<Command> = {}): Promise<void> {
  const id =
    matchName(
      RULES.flatMap(({ actions = {} }) => Object.keys(actions)),
      typed,
    ) ?? typed;
  const subject = subjectOf(actor);
  const { aimed } = subject.action(id).action;
  const target = aimed ? aimedAt(command.target) : command.target;
  if (aimed) subject.prepare({ action: id, target });
  return pressAction(actor, { ...command, ow: "action", id, target }, event);
}

/** Foundry's hotbar takes a macro from a compendium by itself. */
function dragMacro(event: DragEvent): void {
  const id = (event.target as HTMLElement).dataset?.macro;
  if (!id) return;
  event.stopPropagation();
  event.dataTransfer?.setData(
    "text/plain",
    JSON.stringify({ type: "Macro", uuid: `Compendium.${ID}.macros.Macro.${id}` }),
  );
}

const COMMON: Handlers = {
  answer: (command, event) => answerPrompt(actorOf(command), command.id!, { choice: command.target, event }),
  action: (command, event) => useAction(actorOf(command), command.id!, event, command),
  itemAction: ({ id, actor }) => pressItemAction(findDocument(actor!) as Item5e, id!),
  manual: ({ id }) => openManual(id!),
  inspire: ({ id }) => awardInspiration(Number(id)),
  open: ({ id, actor }) => openWindow(id!, findActor(actor ?? "")),
};

/** Buttons whose work is still under way, by key. A redraw replaces the button but not its key. */
const busy = new Set<string>();
const listening = new WeakSet<HTMLElement>();

/** Handles every `[data-ow]` button inside an element. The second click of a double click does nothing. */
export function handleClicks(root: HTMLElement, own: Handlers = {}): void {
  if (listening.has(root)) return;
  listening.add(root);
  root.addEventListener("dragstart", dragMacro);
  root.addEventListener("click", (event) => {
    const target = (event.target as Element).closest<HTMLElement>("[data-ow]");
    const { key = "", ...command } = (target?.dataset ?? {}) as unknown as Command & { key?: string };
    if (!target || event.detail > 1 || busy.has(key)) return;
    busy.add(key);
    target.ariaBusy = "true";
    void (async () => (own[command.ow] ?? COMMON[command.ow])?.(command, event))()
      .catch((error) => reportFailure(error, command.ow))
      .finally(() => {
        busy.delete(key);
        target.ariaBusy = null;
      });
  });
}
