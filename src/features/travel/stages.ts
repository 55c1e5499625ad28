/** The steps of a leg or a camp. Each looks at how things stand first, and so is safe to repeat. */

import { campDeparture } from "../../rules/campaign/travel/camp.ts";
import {
  logged,
  outcomeOf,
  struck,
  type Journey,
  type LogEntry,
  type Stage,
} from "../../rules/campaign/travel/journey.ts";
import { departure } from "../../rules/campaign/travel/leg.ts";
import { ARRIVE, SET_OUT } from "../../rules/campaign/travel/messages.ts";
import { travel } from "../../rules/campaign/travel/travel.ts";
import { stableId } from "../../rules/engine/ids.ts";
import { same, unique } from "../../rules/engine/lists.ts";
import { told } from "../../rules/engine/messages.ts";
import { t } from "../../rules/engine/text.ts";
import type { Span } from "../../rules/engine/undo/plan.ts";
import { roll } from "../../foundry/host/dice.ts";
import { findActor, ownWrite, type Actor5e } from "../../foundry/host/documents.ts";
import { say } from "../../foundry/host/language.ts";
import { readJournal } from "../../foundry/read/flags.ts";
import { currentUuid } from "../../foundry/read/forms.ts";
import { kindOf } from "../../foundry/read/gear.ts";
import { allGroups } from "../../foundry/read/groups.ts";
import { subjectOf } from "../../foundry/read/situation.ts";
import { request } from "../../foundry/authority/requests.ts";
import { mayTravel, partyOf, saveJourney, storedJourney, storesOf } from "./groups.ts";
import { moveRations } from "../../foundry/write/group-stores.ts";

type StageRef = Pick<Stage, "id" | "travellers">;

const cardKey = (id: string) => `travel.${id}`;

const stageCardId = (id: string) => stableId(cardKey(id));

/** The stretches of world time that legs and camps took, for Undo. One that is under way has not moved the clock. */
export function journeySpans(): Span[] {
  const now = game.time.worldTime;
  return allGroups().flatMap((group) => {
    const { log, stage } = storedJourney(group).value;
    return [
      ...log.map(({ id, from, until, travellers }) => ({
        card: stageCardId(id),
        from,
        to: until,
        actors: travellers.map(currentUuid),
      })),
      ...(stage ? [{ card: stageCardId(stage.id), from: now, to: now }] : []),
    ];
  });
}

const actorsIn = ({ travellers }: StageRef) => travellers.flatMap((uuid) => findActor(currentUuid(uuid)) ?? []);

const recordsOf = (actor: Actor5e, id: string) =>
  readJournal(actor).records.filter(({ card }) => card === stageCardId(id));

/** The rolls that a stage is waiting for. */
export const openRolls = (stage: Stage) =>
  actorsIn(stage)
    .filter(mayTravel)
    .flatMap((actor) =>
      readJournal(actor).prompts.flatMap((prompt) => (prompt.rule === travel.id ? { actor, prompt } : [])),
    );

/** Undoes everything on a stage's card. */
export async function undoStage(stage: StageRef): Promise<void> {
  for (const actor of actorsIn(stage)) {
    for (const { id, undone } of recordsOf(actor, stage.id).toReversed())
      if (!undone) await request(actor, { type: "undo", record: id });
  }
}

/** Sets a stack of the group's rations to `to`, but only if it still stands at `from`. */
async function moveStores(group: Actor5e, item: string, from: number, to: number): Promise<void> {
  const stack = group.items.get(item);
  if (stack?.system.quantity === from) await stack.update({ "system.quantity": to }, ownWrite());
}

/** Takes back a stage that was called off part-way through its arrival, as far as that had got. */
async function takeBack(group: Actor5e, entry: LogEntry): Promise<void> {
  const { stores, from, until } = entry;
  await undoStage(entry);
  for (const stack of stores) await moveStores(group, stack.item, stack.to, stack.from);
  if (until > from && game.time.worldTime === until) await game.time.advance(from - until);
}

/** Gives a forager who has no rations an empty stack, to which the rule can add what it found. */
async function givePack(actor: Actor5e): Promise<void> {
  if (actor.items.contents.some((item) => kindOf(item) === "food")) return;
  const system = {
    identifier: "rations",
    type: { value: "food" },
    quantity: 0,
    weight: { value: 2, units: "lb" },
    price: { value: 5, denomination: "sp" },
  };
  const img = "icons/consumables/food/berries-ration-round-red.webp";
  const data = { name: say(t("travel.rations")), type: "consumable", img, system };
  await actor.createEmbeddedDocuments("Item", [data], ownWrite());
}

async function setOut(journey: Journey, stage: Stage, actors: Actor5e[]): Promise<void> {
  const party = partyOf(journey, actors);
  for (const [i, actor] of actors.entries()) {
    const traveller = party.travellers[i];
    if (!traveller || traveller.view.state.stage === stage.id) continue;
    const args = (stage.camp ? campDeparture : departure)(stage.id, party, traveller);
    await request(actor, told(SET_OUT, actor.uuid, args), { card: cardKey(stage.id) });
  }
}

async function arrive(group: Actor5e, { entry, arrivals }: NonNullable<Stage["outcome"]>): Promise<void> {
  for (const { id, ...arrival } of arrivals) {
    const actor = findActor(currentUuid(id));
    if (!actor || !mayTravel(actor) || subjectOf(actor).view(travel).state.arrived === entry.id) continue;
    if (arrival.found) await givePack(actor);
    await request(actor, told(ARRIVE, actor.uuid, arrival), { card: cardKey(entry.id) });
  }
  const { stores, until } = entry;
  for (const { item, from, to } of stores) await moveStores(group, item, from, to);
  if (game.time.worldTime < until) await game.time.advance(until - game.time.worldTime);
}

/** Does what is next for the stage under way. Returns the journey to store, or nothing while it waits. */
export async function advanceStage(group: Actor5e, journey: Journey, stage: Stage): Promise<Journey | undefined> {
  const { id, outcome } = stage;
  if (actorsIn(stage).some((actor) => recordsOf(actor, id).some(({ undone }) => undone))) {
    await (outcome ? takeBack(group, outcome.entry) : undoStage(stage));
    return { ...journey, stage: null };
  }
  if (outcome) {
    await arrive(group, outcome);
    return logged(journey, outcome.entry);
  }

  const present = () => actorsIn(stage).filter(mayTravel);
  await setOut(journey, stage, present());
  if (openRolls(stage).length) return undefined;
  const [first] = present();
  if (!first) return { ...journey, stage: null };
  const d6 = stage.camp ? (await roll(first, { type: "dice", formula: "1d6" }))?.rolled.total : 0;
  if (d6 === undefined) return undefined;
  return {
    ...journey,
    stage: { ...stage, outcome: outcomeOf(journey, partyOf(journey, present()), storesOf(group), d6) },
  };
}

/**
 * Takes a stage out of the log if its result was undone on its card, and returns whether one was. Undo resets the
 * clock.
 */
export async function strikeUndone(group: Actor5e, journey: Journey): Promise<boolean> {
  const reporters = unique(journey.log.flatMap(({ travellers }) => findActor(currentUuid(travellers[0] ?? "")) ?? []));
  const undone = reporters.flatMap((actor) => readJournal(actor).records.filter((record) => record.undone));
  const entry = journey.log.findLast(({ id, lines }) =>
    undone.some(({ card, notes }) => card === stageCardId(id) && same(notes[0]?.text, lines[0]?.text)),
  );
  if (!entry) return false;
  await undoStage(entry);
  // The log is stored first, so that the rations cannot come back twice.
  await saveJourney(group, struck(journey, entry));
  for (const { item, from, to } of entry.stores)
    await moveRations({ item: `${group.uuid}.Item.${item}`, count: to - from });
  return true;
}
