/** Hero points on a d20 roll's own card. */

import { markOn } from "./rewrite.ts";
import { findActor, isCreature, world, type Actor5e, type Message5e } from "../../foundry/host/documents.ts";
import { say } from "../../foundry/host/language.ts";
import { partyActors } from "../../foundry/read/roster.ts";
import { subjectOf } from "../../foundry/read/situation.ts";
import { recentMessages } from "../../foundry/read/strikes.ts";
import { isOn } from "../../foundry/host/wiring.ts";
import { HelpedSchema, pointsOf, type Heroic } from "../../rules/dice/hero-points/state.ts";
import type { View } from "../../rules/engine/rule.ts";
import { Refusal, t } from "../../rules/engine/text.ts";
import { handleClicks } from "../../ui/parts/clicks.ts";
import { button } from "../../ui/parts/controls.ts";
import { mount } from "../../ui/parts/live.ts";
import { draw, loadTemplates } from "../../ui/parts/templates.ts";

export const ready = loadTemplates("hero-points");

/** How far back in the log a card without buttons is looked at again. */
const FRESH = 10;

/** A player spends their own characters' points. A GM is offered only the roller's, for a player who is away. */
const spendersFor = (roller: Actor5e): Actor5e[] =>
  world().user.isGM ? [roller] : partyActors().filter(({ isOwner }) => isOwner);

function offersOn({ id: target }: Message5e, roller: Actor5e) {
  const subject = subjectOf(roller);
  return spendersFor(roller).flatMap(({ uuid: helper, name }) => {
    const buttons = HelpedSchema.entries.benefit.options.flatMap((id) => {
      try {
        const { icon } = subject.prepare({ action: id, target, helper }).action;
        const command = { ow: "action", actor: roller.uuid, id, target, helper };
        return button(command, t(`action.${id}.name`), { icon, hint: say(t(`action.${id}.hint`)) });
      } catch (error) {
        if (error instanceof Refusal) return [];
        throw error;
      }
    });
    if (!buttons.length) return [];
    const count = pointsOf(subject.other(helper)!.view(subject.action("heroDie").rule) as View<Heroic>);
    return { label: say(t("hero.offer", { name, count })), buttons };
  });
}

const isFresh = (message: Message5e) => recentMessages().slice(-FRESH).includes(message);

export function drawHeroPoints(message: Message5e, content: Element): void {
  const root = content.appendChild(content.ownerDocument.createElement("div"));
  const [rolledBy, helped] = [message.getAssociatedActor()?.uuid ?? "", markOn(message)?.helped];
  root.className = "open-wounds ow-roll-extra";
  mount(root, {
    render() {
      if (helped) return draw("causes", { causes: [say(t(`hero.tag.${helped.benefit}`, { ...helped }))] });
      const roller = findActor(rolledBy);
      const isOpen = isOn("hero-points") && isCreature(roller) && recentMessages().includes(message);
      const offers = isOpen ? offersOn(message, roller) : [];
      return offers.length ? draw("hero-points", { offers }) : "";
    },
    // A roll that this module asked for is offered only once it has been acted on.
    concerns: () => !helped && (root.hasChildNodes() || isFresh(message)),
    isTimely: () => root.hasChildNodes(),
  });
  handleClicks(root);
}
