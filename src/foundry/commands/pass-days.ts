/**
 * Passes days of downtime for the whole party. The batch is stored before it begins, so that after an interruption the
 * next GM finishes it, and no day passes twice.
 */

import * as v from "valibot";
import { hadProlongedRest, resting } from "../../rules/core/resting.ts";
import { isDead, type Creature } from "../../rules/engine/creature.ts";
import { number, parseField } from "../../rules/engine/fields.ts";
import { byId, unique } from "../../rules/engine/lists.ts";
import { readSlice, slice, writeSlice } from "../../rules/engine/slices.ts";
import { Refusal, t, type Text } from "../../rules/engine/text.ts";
import { DAY } from "../../rules/engine/units.ts";
import { openPrompts } from "../../rules/status.ts";
import { ArrangementSchema, type Arrangement } from "../../rules/wounds/convalescence/care/nursing.ts";
import type { PassDays } from "../../lab/forecast.ts";
import { applyCare, nursingAmong, type CareOrders } from "./regimes.ts";
import { recordRest } from "./record-rest.ts";
import { ID, type Actor5e } from "../host/documents.ts";
import { notify } from "../host/notices.ts";
import { isDecidingGm } from "../authority/permissions.ts";
import { drained } from "../authority/queue.ts";
import { daysPerLongRest, takesRests } from "../read/long-rest.ts";
import { markedActors, partyActors } from "../read/roster.ts";
import { isHalted, readActor, subjectOf } from "../read/situation.ts";
import { request } from "../authority/requests.ts";
import { config, onSettingChange, requireGm } from "../settings/store.ts";

export const DAYS = number(7, 1, 365);

/** Milliseconds for which a GM waits for another GM's client. The batch stays stored after that. */
const PATIENCE = 60_000;

/** The latest batch of days, which is stored in a world setting. */
const batchSlice = slice(
  {
    serial: v.number(),
    days: v.number(),
    /** The world time at which it began. */
    start: v.number(),
    /** The creatures that have had dnd5e's rest. */
    rested: v.array(v.string()),
    open: v.boolean(),
    /** Whether it was finished after an interruption, and nobody has asked for days since. */
    resumed: v.boolean(),
    /** Who nurses whom, as it was settled before any creature's days began. */
    nursing: v.optional(v.array(ArrangementSchema), () => []),
  },
  () => ({ serial: 0, days: 0, start: 0, rested: [], open: false, resumed: false, nursing: [] }),
);
type Batch = ReturnType<typeof batchSlice.initial>;

const latest = (): Batch => readSlice(batchSlice, game.settings.get(ID, "days")).value;

const store = (batch: Batch) => game.settings.set(ID, "days", writeSlice(batchSlice, batch));

const endOf = ({ start, days }: Batch) => start + days * DAY;

export const parseDays = (typed: unknown) => parseField(DAYS, typed, t("downtime.days"));

/** A monster at 0 hit points counts as dead, because GMs seldom mark it so. */
const isSlain = (creature: Creature) =>
  isDead(creature) || (creature.npc && !creature.important && creature.vitals.hp <= 0);

/** The creatures for which days pass: the party, and anyone else with something to recover from. */
export const resters = (): Actor5e[] =>
  unique([...partyActors(), ...markedActors()]).filter((actor) => !isSlain(readActor(actor).creature));

/** The event by which one creature lives through the days. */
export function daysFor({ uuid }: Actor5e, days: number, nursing: Arrangement[]): PassDays {
  const arranged = byId(nursing, uuid);
  return { type: "passDays", days, ...(arranged && { arranged }) };
}

/** The reason why days cannot pass for this actor now, if there is one. */
export function obstacleFor(actor: Actor5e): Text | undefined {
  const reading = readActor(actor);
  const subject = subjectOf(actor, reading);
  const { name, npc, moment } = subject.creature;
  if (!npc && moment) return t("error.inCombat", { name });
  if (!npc && isHalted(reading)) return t("error.halted", { name });
  for (const prompt of openPrompts(subject, reading.journal.prompts)) {
    const rule = byId(subject.rules, prompt.rule);
    if (rule?.queries.holdsClock) return rule.queries.holdsClock(subject.view(rule));
    if (prompt.gm) return t("downtime.question", { name, question: prompt.text });
  }
  return undefined;
}

/** Whether asking for this many days would only be asking again for a batch that was interrupted. */
const repeats = (batch: Batch, days: number) =>
  batch.open || (batch.resumed && batch.days === days && game.time.worldTime === endOf(batch));

/** The request that this client's user made, and the batch that this client is working on. */
let asked: { days: number; done: Promise<void> } | undefined;
let working: Promise<void> | undefined;

/**
 * Passes a number of days. Asking again while they are passing, or just after they were interrupted, passes no more.
 */
export async function passDays(typed: unknown, care: CareOrders = {}): Promise<void> {
  requireGm();
  const days = parseDays(typed);
  if (asked && asked.days !== days) throw new Refusal(t("downtime.running", { count: asked.days }));
  asked ??= { days, done: ask(days, care).finally(() => (asked = undefined)) };
  return asked.done;
}

async function ask(days: number, care: CareOrders): Promise<void> {
  await drained();
  const earlier = latest();
  const again = repeats(earlier, days);
  if (!again) {
    const obstacle = resters().map(obstacleFor).find(Boolean);
    if (obstacle) throw new Refusal(obstacle);
    await applyCare(care);
    const [serial, start, nursing] = [earlier.serial + 1, game.time.worldTime, nursingAmong(resters(), days)];
    await store({ ...batchSlice.initial(), serial, days, start, nursing, open: true });
  }
  if (isDecidingGm()) await finish(false);
  await finishedElsewhere();
  const batch = latest();
  if (batch.open) return notify(t("downtime.running", { count: batch.days }), "info");
  if (batch.resumed) await store({ ...batch, resumed: false });
  if (again) notify(t("downtime.finished", { count: batch.days }), "info");
}

const waiting = new Set<() => void>();

onSettingChange("days", () => latest().open || waiting.forEach((resolve) => resolve()));

async function finishedElsewhere(): Promise<void> {
  if (!latest().open) return;
  await new Promise<void>((resolve) => {
    waiting.add(resolve);
    setTimeout(resolve, PATIENCE);
  });
  waiting.clear();
}

/** Takes up an open batch that this client did not ask for: another GM's, or one that was `interrupted`. */
export async function resumeDays(interrupted: boolean): Promise<void> {
  if (!working && latest().open && isDecidingGm() && (interrupted || !asked)) await finish(interrupted);
}

const finish = (resumed: boolean) => (working ??= work(resumed).finally(() => (working = undefined)));

/**
 * Carries out the open batch. Every step is safe to repeat. The clock is moved last, when nothing is left to fall due.
 */
async function work(resumed: boolean): Promise<void> {
  const batch = latest();
  const { serial, start, days, nursing } = batch;
  if (!batch.open) return;
  const card = `days.${serial}.${start}.${days}`;
  // Carers come last, so that they make their checks as they stood when the days began, as the preview has it.
  const isCarer = ({ uuid }: Actor5e) => Number(byId(nursing, uuid)?.role === "carer");
  const left = resters().filter(({ uuid }) => !batch.rested.includes(uuid));
  for (const actor of left.sort((a, b) => isCarer(a) - isCarer(b))) {
    if (!isDecidingGm()) return;
    if (!(await liveThrough(actor, daysFor(actor, days, nursing), card)) || !takesRests(actor)) continue;
    await recordRest(actor, card, () => restoreUses(actor, days));
    batch.rested = [...batch.rested, actor.uuid];
    await store(batch);
  }
  if (!isDecidingGm()) return;
  if (game.time.worldTime < endOf(batch)) await game.time.advance(endOf(batch) - game.time.worldTime);
  await drained();
  await store({ ...batch, rested: [], nursing: [], open: false, resumed });
}

/** Passes the days for one creature. If the rules refuse, the GM is told and the other creatures go on. */
async function liveThrough(actor: Actor5e, event: PassDays, card: string): Promise<boolean> {
  try {
    await request(actor, event, { card });
    return true;
  } catch (error) {
    if (!(error instanceof Refusal)) throw error;
    notify(error.text);
    return false;
  }
}

/**
 * Runs dnd5e's own rest to return spell slots, uses and resources, since the rules have already given everything else.
 * It is repeated for as long as it rolls for something, as for a wand that regains some charges each dawn.
 */
async function restoreUses(actor: Actor5e, days: number): Promise<void> {
  const prolonged = config().system.prolongedRests && hadProlongedRest(subjectOf(actor).view(resting), days);
  const silent = { dialog: false, chat: false, advanceTime: false, advanceBastionTurn: false };
  const longRests = Math.floor(days / daysPerLongRest());
  const type = prolonged ? "prolonged" : longRests ? "long" : "short";
  const rest = { ...silent, type, newDay: true, exhaustionDelta: 0, maxHitDice: 0, [ID]: true };
  for (let left = longRests || 1; left > 0; left--) {
    const result = await actor.initiateRest({ ...rest });
    if (!result?.rolls.length) return;
  }
}
