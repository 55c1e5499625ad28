/** Draws the module's cards into the chat log, and its additions to dnd5e's own cards. */

import { nonlethalCards, takesNonlethal } from "../../foundry/capture/nonlethal.ts";
import { takeAction, undoCard, undoPart } from "../../foundry/commands/actions.ts";
import { advanceClock } from "../../foundry/commands/clock.ts";
import { summariesIn } from "../../foundry/compat/summaries.ts";
import { world, type Message5e } from "../../foundry/host/documents.ts";
import { listen } from "../../foundry/host/hooks.ts";
import { flagsOf, isCard } from "../../foundry/read/flags.ts";
import { subjectOf } from "../../foundry/read/situation.ts";
import { readCard } from "../../foundry/write/cards.ts";
import { byId } from "../../rules/engine/lists.ts";
import { drawCauses } from "../parts/causes.ts";
import { TIME, type Topic } from "../parts/changes.ts";
import { actorOf, handleClicks } from "../parts/clicks.ts";
import { mount } from "../parts/live.ts";
import { draw } from "../parts/templates.ts";
import { cardView } from "./card.ts";
import { confirmUndo } from "./confirm-undo.ts";
import { creaturesOf, recordTopics } from "./record-changes.ts";

/** Takes one action for everyone on the card, posts the results on one new card, and moves the clock once. */
async function takeForEveryone(message: Message5e, id: string): Promise<void> {
  const actors = cardView(message).groupButtons.flatMap((each) => (each.id === id ? actorOf(each) : []));
  const card = foundry.utils.randomID();
  const seconds = actors[0] && subjectOf(actors[0]).action(id).action.advances;
  for (const actor of actors) await takeAction(actor, id, { card });
  if (seconds) await game.time.advance(seconds);
}

function drawCard(message: Message5e, content: Element): void {
  const root = Object.assign(content.ownerDocument.createElement("div"), { className: "open-wounds ow-card" });
  const { parts } = readCard(message).value;
  let liveTopics: Topic[] = [];
  content.replaceChildren(root);
  mount(root, {
    render() {
      const view = cardView(message);
      liveTopics = [...(view.showsPresent ? creaturesOf(parts) : []), ...(view.showsTime ? [TIME] : [])];
      // The style sheet hides the whole message of an empty card.
      return view.sections.length || view.fault ? draw("card", view) : "";
    },
    topics: () => [...recordTopics(parts), ...liveTopics],
  });
  handleClicks(root, {
    async undoCard() {
      await undoCard(message, confirmUndo);
    },
    async undoPart(_event, { dataset: { id = "" } }) {
      const part = byId(parts, id);
      if (part) await undoPart(part, confirmUndo);
    },
    everyone: (_event, { dataset: { id = "" } }) => takeForEveryone(message, id),
    advanceClock: () => advanceClock(message),
  });
}

const HEALING = ["healing", "temphp"];

/** Adds a checkbox above the damage tray of one of dnd5e's damage cards. */
function drawNonlethal({ id, rolls }: Message5e, tray: Element): void {
  if (rolls.every(({ options }) => HEALING.includes(options.type ?? ""))) return;
  const root = tray.ownerDocument.createElement("div");
  tray.before(root);
  mount(root, { render: () => draw("nonlethal", { checked: nonlethalCards.has(id) }) });
  root.addEventListener("change", () => nonlethalCards[root.querySelector(":checked") ? "add" : "delete"](id));
}

/** Players are not shown what hindered an NPC's roll, because that would tell them how hurt it is. */
function maySeeCauses(message: Message5e): boolean {
  const actor = message.getAssociatedActor();
  return message.isContentVisible && (world().user.isGM || actor?.type === "character" || !!actor?.isOwner);
}

export function watchChat(): void {
  listen("dnd5e.renderChatMessage", (message, element) => {
    const content = element.querySelector(".message-content");
    if (!content || !message.isContentVisible) return;
    if (isCard(message)) return drawCard(message, content);
    const tray = takesNonlethal() && content.querySelector("damage-application");
    if (tray) drawNonlethal(message, tray);
    for (const [roll, parent] of [[message, content] as const, ...summariesIn(element)]) {
      const { causes } = flagsOf(roll);
      if (causes && maySeeCauses(roll)) drawCauses(causes, parent);
    }
  });
}
