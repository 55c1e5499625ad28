/** Draws our cards, and the causes under dnd5e's own rolls, into the chat log. */

import * as v from "valibot";
import { takeAction, undoCard, undoPart } from "../../foundry/commands/actions.ts";
import { type Message5e } from "../../foundry/host/documents.ts";
import { say } from "../../foundry/host/language.ts";
import { currentUuid } from "../../foundry/read/forms.ts";
import { subjectOf } from "../../foundry/read/situation.ts";
import { readCard } from "../../foundry/write/cards.ts";
import { byId } from "../../rules/engine/lists.ts";
import { TextSchema } from "../../rules/engine/text.ts";
import { cardView } from "./card.ts";
import { stampOf } from "./stamp.ts";
import { confirmUndo } from "./confirm-undo.ts";
import { actorOf, handleClicks } from "../parts/clicks.ts";
import { mount } from "../parts/live.ts";
import { draw } from "../parts/templates.ts";

function container(parent: Element, kind: string): HTMLElement {
  const element = parent.ownerDocument.createElement("div");
  element.className = `open-wounds ${kind}`;
  return element;
}

/** Takes one action for everyone on the card, on one new card, and moves the clock once. */
async function forEveryone(message: Message5e, id: string): Promise<void> {
  const actors = cardView(message).shared.flatMap((each) => (each.id === id ? actorOf(each) : []));
  const card = foundry.utils.randomID();
  const seconds = actors[0] && subjectOf(actors[0]).action(id).action.advances;
  for (const actor of actors) await takeAction(actor, id, { card });
  if (seconds) await game.time.advance(seconds);
}

export function drawCard(message: Message5e, content: Element): void {
  const root = container(content, "ow-card");
  const { parts } = readCard(message).value;
  let shown = { timely: false, current: false, stamp: "" };
  content.replaceChildren(root);
  mount(root, {
    render() {
      const view = cardView(message);
      shown = { timely: view.timely, current: view.current, stamp: stampOf(parts) };
      // The style sheet hides the message of an empty card.
      return view.sections.length || view.fault ? draw("card", view) : "";
    },
    concerns: (uuid) =>
      parts.some(({ actor, original }) => actor === uuid || original === uuid || currentUuid(actor) === uuid) &&
      (shown.current || shown.stamp !== stampOf(parts)),
    isTimely: () => shown.timely,
  });
  handleClicks(root, {
    undoCard: () => undoCard(message, confirmUndo),
    undoPart: ({ id }) => undoPart(byId(parts, id)!, confirmUndo),
    everyone: ({ id }) => forEveryone(message, id!),
    advanceClock: () => game.time.advance(cardView(message).owed),
  });
}

/** Names what our rules did to one of dnd5e's own rolls. */
export function drawCauses(stored: unknown, parent: Element): void {
  const causes = v.safeParse(v.array(TextSchema), stored);
  if (!causes.success || parent.querySelector(":scope > .ow-causes")) return;
  const root = parent.appendChild(container(parent, "ow-causes"));
  mount(root, {
    render: () => draw("causes", { causes: causes.output.map(say) }),
    concerns: () => false,
    isTimely: () => false,
  });
}
