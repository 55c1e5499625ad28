/** Draws the buttons for spending a hero point on a d20 roll's chat card, or the tag for the point that was spent. */

import { stampOn } from "../../foundry/capture/d20-tests.ts";
import { isInitiative } from "../../foundry/host/d20.ts";
import { findActor, isCreature, world, type Actor5e, type Message5e } from "../../foundry/host/documents.ts";
import { say } from "../../foundry/host/language.ts";
import { partyActors } from "../../foundry/read/roster.ts";
import { subjectOf } from "../../foundry/read/situation.ts";
import { recentMessages } from "../../foundry/read/strikes.ts";
import { isOn } from "../../foundry/settings/switches.ts";
import { benefitsOnOffer, heroPoints, pointsOf } from "../../rules/dice/hero-points/hero-points.ts";
import type { PostedRoll } from "../../rules/dice/hero-points/posted-roll.ts";
import { t } from "../../rules/engine/text.ts";
import { announce, ANY_CREATURE, TIME, type Topic } from "../../ui/parts/changes.ts";
import { handleClicks } from "../../ui/parts/clicks.ts";
import { button } from "../../ui/parts/controls.ts";
import { mount } from "../../ui/parts/live.ts";
import { draw } from "../../ui/parts/templates.ts";
import { latestTests, OPEN_ROLLS, readRoll } from "./posted-rolls.ts";
import { spentOn } from "./rewrite.ts";

/** A card with no buttons is kept up to date only while it is among this many of the latest messages. */
const WATCHED_MESSAGES = 10;

/** Only characters have points. A player spends their own, and a GM only the roller's, for a player who is away. */
const payersFor = (roller: Actor5e): Actor5e[] =>
  (world().user.isGM ? [roller] : partyActors()).filter(({ isOwner, type }) => isOwner && type === "character");

const viewOf = (actor: Actor5e) => subjectOf(actor).view(heroPoints);

/** One row of buttons, for the points of one character. */
function offerFrom(payer: Actor5e, roller: Actor5e, roll: PostedRoll) {
  const buttons = benefitsOnOffer(viewOf(roller), viewOf(payer), roll).map(({ id, icon }) => {
    const command = { ow: "action", actor: roller.uuid, id, target: roll.id, helper: payer.uuid };
    return button(command, t(`action.${id}.name`), { icon, hint: say(t(`action.${id}.hint`)) });
  });
  if (!buttons.length) return [];
  return { label: say(t("hero.offer", { name: payer.name, count: pointsOf(viewOf(payer)) })), buttons };
}

/** Returns the markup for a roll on which no point has been spent, and the topics whose changes can alter it. */
function renderOffers(message: Message5e, roller: Actor5e | undefined): { html: string; topics: Topic[] } {
  const payers = roller && isOn(heroPoints.id) ? payersFor(roller) : [];
  const roll = roller && payers.length && latestTests(roller).includes(message) && readRoll(roller, message);
  if (!roll) return { html: "", topics: [] };
  const offers = payers.flatMap((payer) => offerFrom(payer, roller, roll));
  if (!offers.length && !recentMessages().slice(-WATCHED_MESSAGES).includes(message)) return { html: "", topics: [] };

  const topics = [message.id, roller.uuid, ...payers.map(({ uuid }) => uuid)];
  // A roll that the module asked for is posted before it decides anything, and that may be for any creature.
  if (roll.decided || stampOn(message)?.own) topics.push(roll.decided ?? ANY_CREATURE);
  if (isInitiative(message)) topics.push(TIME);
  return { html: offers.length ? draw("hero-points", { offers }) : "", topics };
}

export function drawHeroPoints(message: Message5e, content: Element): void {
  const root = content.appendChild(content.ownerDocument.createElement("div"));
  root.className = "open-wounds ow-roll-extra";
  const spent = spentOn(message)?.helped;
  const rollerUuid = message.getAssociatedActor()?.uuid ?? "";
  let topics: Topic[] = [];
  mount(root, {
    render() {
      if (spent) return draw("causes", { causes: [say(t(`hero.tag.${spent.benefit}`, { ...spent }))] });
      const rendered = renderOffers(message, findActor(rollerUuid));
      topics = rendered.topics;
      return rendered.html;
    },
    topics: () => topics,
  });
  handleClicks(root);
}

/** The recent messages as they were when the last one was posted. */
let wereRecent: Message5e[] = [];

/** Takes the buttons off the rolls that a new message has made too old. Each card has its message's id as a topic. */
export function closeOldRolls(posted: Message5e): void {
  const roller = stampOn(posted) && posted.getAssociatedActor();
  const displaced = isCreature(roller) ? latestTests(roller, OPEN_ROLLS + 1).slice(0, -OPEN_ROLLS) : [];
  const recent = new Set(recentMessages());
  for (const { id } of [...displaced, ...wereRecent.filter((message) => !recent.has(message))]) announce(id);
  wereRecent = [...recent];
}
