/** Reads a group actor's members and rations, and reads and writes the journey that it stores. */

import { journeySlice, type Circumstances, type Journey } from "../../rules/campaign/travel/journey.ts";
import type { Stores } from "../../rules/campaign/travel/meals.ts";
import { planOf, travellersOf, type Party } from "../../rules/campaign/travel/plan.ts";
import type { Options } from "../../rules/campaign/travel/options.ts";
import { travel } from "../../rules/campaign/travel/travel.ts";
import { isDead } from "../../rules/engine/creature.ts";
import { copy } from "../../rules/engine/lists.ts";
import { readSlice, writeSlice } from "../../rules/engine/slices.ts";
import { Refusal, t } from "../../rules/engine/text.ts";
import { ID, ownWrite, type Actor5e } from "../../foundry/host/documents.ts";
import { say } from "../../foundry/host/language.ts";
import { describeFault, flagsOf } from "../../foundry/read/flags.ts";
import { earlierIds } from "../../foundry/read/forms.ts";
import { kindOf } from "../../foundry/read/gear.ts";
import { partyActors } from "../../foundry/read/roster.ts";
import { isHalted, readActor, subjectOf } from "../../foundry/read/situation.ts";
import { config, requireGm } from "../../foundry/settings/store.ts";
import { allGroups, membersOf } from "../../foundry/read/groups.ts";

/** Creates a group of the players' characters, which every player may look at. */
export async function createParty(): Promise<Actor5e> {
  requireGm();
  const members = partyActors().map((actor) => ({ actor: earlierIds(actor)[0] ?? actor.id }));
  const ownership = { default: CONST.DOCUMENT_OWNERSHIP_LEVELS.OBSERVER };
  const data = { name: say(t("travel.newParty")), type: "group", system: { members }, ownership };
  return (await Actor.implementation.create(data as never)) as unknown as Actor5e;
}

export const storedJourney = (group: Actor5e) => readSlice(journeySlice, flagsOf(group).travel);

export function readJourney(group: Actor5e): Journey {
  const { value, fault } = storedJourney(group);
  if (fault) throw new Refusal(describeFault(group, { key: travel.id, text: fault }));
  return value;
}

export async function saveJourney(group: Actor5e, journey: Journey): Promise<void> {
  const saved = await group.update({ [`flags.${ID}.travel`]: writeSlice(journeySlice, copy(journey)) }, ownWrite());
  if (!saved) throw new Error(`The update of ${group.uuid} was not stored.`);
}

/** The dead do not travel, and nor does an actor whose stored data cannot be read. */
export function mayTravel(actor: Actor5e): boolean {
  const reading = readActor(actor);
  return !isDead(reading.creature) && !isHalted(reading) && !reading.faults.some(({ key }) => key === travel.id);
}

const travelOptions = () => config().options as Options;

export function partyOf({ choices }: Journey, actors: Actor5e[]): Party {
  const views = actors.map((actor) => subjectOf(actor).view(travel));
  return { plan: planOf(choices, travelOptions()), travellers: travellersOf(choices, views), options: travelOptions() };
}

/** The members who can set out. This refuses if one is already on the road with another group. */
function freeMembers(group: Actor5e): Actor5e[] {
  const away = allGroups().flatMap((other) => (other !== group && storedJourney(other).value.stage?.travellers) || []);
  const busy = membersOf(group).find(({ uuid }) => away.includes(uuid));
  if (busy) throw new Refusal(t("travel.problem.elsewhere", { name: readActor(busy).creature.name }));
  return membersOf(group).filter(mayTravel);
}

export const circumstancesOf = (group: Actor5e): Circumstances => ({
  options: travelOptions(),
  party: (journey) => partyOf(journey, freeMembers(group)),
});

export const storesOf = ({ name, items }: Actor5e): Stores => ({
  name,
  stacks: items.contents.flatMap((item) =>
    kindOf(item) === "food" ? { item: item.id, quantity: item.system.quantity ?? 0 } : [],
  ),
});
