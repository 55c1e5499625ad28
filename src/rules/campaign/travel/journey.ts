/**
 * The journey that a group stores, and the orders and results that change it. A journey's stages are legs and camps.
 */

import * as v from "valibot";
import { WorldTime } from "../../engine/clock.ts";
import { parseField, type Field } from "../../engine/fields.ts";
import { byId, without } from "../../engine/lists.ts";
import { listOf, slice } from "../../engine/slices.ts";
import { Refusal, t } from "../../engine/text.ts";
import { HOUR } from "../../engine/units.ts";
import { campResult } from "./camp.ts";
import { hoursTravelled, legProblems, legResult, partyProblems, rollsFor, shownTotal, type Total } from "./leg.ts";
import { drawOn, mealsOf, type Stores } from "./meals.ts";
import { ArrivalSchema, LineSchema } from "./messages.ts";
import { ACTIVITY, GM_FIELDS, planFields, type Party } from "./plan.ts";
import { milesAnHour, rounded } from "./route.ts";
import type { Options } from "./options.ts";

const LOG_LIMIT = 50;

const value = v.union([v.string(), v.number(), v.boolean()]);

/** A finished stage, as the journey's log keeps it. */
const EntrySchema = v.object({
  id: v.string(),
  camp: v.boolean(),
  from: WorldTime,
  until: WorldTime,
  miles: v.number(),
  /** The best Scout check, and whether that roll was not public. */
  scouted: v.nullable(v.number()),
  scoutedInSecret: v.optional(v.boolean()),
  lines: v.array(LineSchema),
  /** The travellers' UUIDs. The card shows `lines` under the first one's name. */
  travellers: v.array(v.string()),
  /** The group's own rations, before and after. */
  stores: v.array(v.object({ item: v.string(), from: v.number(), to: v.number() })),
});
export type LogEntry = v.InferOutput<typeof EntrySchema>;

/** The stage that is under way. */
const StageSchema = v.object({
  id: v.string(),
  camp: v.boolean(),
  travellers: v.array(v.string()),
  /** Miles an hour. */
  speed: v.number(),
  /** This is stored once all have rolled and before it is applied, so that a GM who takes over applies the same. */
  outcome: v.nullable(v.object({ entry: EntrySchema, arrivals: listOf(ArrivalSchema.entries) })),
});
export type Stage = v.InferOutput<typeof StageSchema>;

export const journeySlice = slice(
  {
    choices: listOf({ value }),
    /** The number of the last order that was handled for each user. */
    handled: listOf({ n: v.number() }),
    /** How many stages have been begun. */
    begun: v.number(),
    stage: v.nullable(StageSchema),
    miles: v.number(),
    log: v.array(EntrySchema),
  },
  () => ({ choices: [], handled: [], begun: 0, stage: null, miles: 0, log: [] }),
);
export type Journey = ReturnType<typeof journeySlice.initial>;

/**
 * What a user asks of a journey. `begun` is the count as that user saw it, so two who press at once begin one stage.
 */
export const OrderSchema = v.variant("do", [
  v.object({ do: v.literal("choose"), name: v.string(), value }),
  v.object({ do: v.picklist(["leg", "camp"]), id: v.string(), begun: v.number() }),
  v.object({ do: v.literal("clearLog") }),
]);
export type Order = v.InferOutput<typeof OrderSchema>;

interface User {
  id: string;
  isGM: boolean;
}

export const mayManage = ({ choices }: Journey, user: User): boolean =>
  user.isGM || byId(choices, "manager")?.value === user.id;

/** What an order is judged against. */
export interface Circumstances {
  options: Options;
  party(journey: Journey): Party;
}

/** Stores a choice. A name that is no field of the plan is a member's UUID, and its choice is an activity. */
function choose(journey: Journey, name: string, typed: unknown, options: Options): Journey {
  const fields: Record<string, Field> = planFields(options);
  const known = Object.hasOwn(fields, name) ? fields[name] : undefined;
  const [field, label] = known ? [known, t(`travel.field.${name}`)] : [ACTIVITY, t("travel.field.activity")];
  const chosen = parseField(field, field.type === "number" && typed === "" ? field.default : typed, label);
  const own = chosen === field.default ? [] : [{ id: name, value: v.parse(value, chosen) }];
  return { ...journey, choices: [...without(journey.choices, name), ...own] };
}

/** Returns the journey after an order, or throws a Refusal. */
export function obey(journey: Journey, order: Order, user: User, { options, party }: Circumstances): Journey {
  const needsGm = order.do === "clearLog" || (order.do === "choose" && GM_FIELDS.includes(order.name));
  if (needsGm && !user.isGM) throw new Refusal(t("error.gmOnly"));
  if (!mayManage(journey, user)) throw new Refusal(t("travel.problem.notManager"));
  if (order.do === "clearLog") return { ...journey, log: [], miles: 0 };
  if (order.do !== "choose" && order.begun !== journey.begun) return journey;
  if (journey.stage && !needsGm) throw new Refusal(t("travel.problem.underWay"));
  if (order.do === "choose") return choose(journey, order.name, order.value, options);

  const [going, camp] = [party(journey), order.do === "camp"];
  const [problem] = camp ? partyProblems(going) : legProblems(going);
  if (problem) throw new Refusal(problem);
  const travellers = going.travellers.map(({ view }) => view.creature.uuid);
  const stage = { id: order.id, camp, travellers, speed: camp ? 0 : milesAnHour(going), outcome: null };
  return { ...journey, begun: journey.begun + 1, stage };
}

/** The best Scout check of the leg just travelled. */
export function scoutedIn({ log }: Journey): Total | null {
  const { scouted = null, scoutedInSecret } = log.at(-1) ?? {};
  return scouted === null ? null : shownTotal(scouted, scoutedInSecret);
}

/** What comes of the stage under way, once everyone has rolled, or null if nobody is left. `d6` is for a camp. */
export function outcomeOf(journey: Journey, party: Party, stores: Stores, d6: number): Stage["outcome"] {
  const [first] = party.travellers;
  if (!journey.stage || !first) return null;
  const { id, camp, speed } = journey.stage;
  const { lines, ...result } = camp ? campResult(party, scoutedIn(journey), d6) : legResult(party, speed);
  const { miles, poorCamp } = { miles: 0, poorCamp: false, ...result };
  const [from, hours] = [first.view.now, camp ? 0 : party.plan.hours];
  const until = from + (camp ? party.options.campHours : hoursTravelled(party)) * HOUR;
  const { each, taken } = mealsOf(party, stores);

  // The party's results appear on the card under the name of a traveller whom the players can see.
  const creatures = party.travellers.map(({ view }) => view.creature);
  const reporter = creatures.find(({ npc, hidden }) => !npc && !hidden) ?? first.view.creature;
  const arrivals = each
    .map(({ view: { creature, state }, provisions }) => {
      const walked = Math.max(0, hours - state.carried - state.rested);
      const news = creature === reporter ? lines : [];
      return { id: creature.uuid, stage: id, hours, walked, until, poorCamp, ...provisions, lines: news };
    })
    .sort((a, b) => b.lines.length - a.lines.length);
  const [scout] = rollsFor(party, "scout");
  const entry: LogEntry = {
    id,
    camp,
    from,
    until,
    miles,
    scouted: scout?.total ?? null,
    ...(scout?.seenBy && { scoutedInSecret: true }),
    lines,
    travellers: arrivals.map((arrival) => arrival.id),
    stores: drawOn(stores, taken),
  };
  return { entry, arrivals };
}

/** Ends the stage under way and adds it to the log. The GM's threat lasts for one leg only. */
export const logged = (journey: Journey, entry: LogEntry): Journey => ({
  ...journey,
  stage: null,
  choices: entry.camp ? journey.choices : without(journey.choices, "threat"),
  miles: rounded(journey.miles + entry.miles),
  log: [...journey.log, entry].slice(-LOG_LIMIT),
});

/** Takes a stage that has been undone out of the log. */
export const struck = (journey: Journey, entry: LogEntry): Journey => ({
  ...journey,
  miles: rounded(journey.miles - entry.miles),
  log: without(journey.log, entry.id),
});
