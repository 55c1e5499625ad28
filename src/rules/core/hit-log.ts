/**
 * A creature's latest hits and healing, each with the hit points that it met. From these it is decided which attack new
 * damage belongs to, and what is left when some is taken back. The log is written together with the hit points.
 */

import * as v from "valibot";
import { LandedSchema, type Hit } from "../engine/events.ts";
import { clamp, sum } from "../engine/lists.ts";
import { slice } from "../engine/slices.ts";

const LOG_LIMIT = 12;

/** Outside combat, what happens within this many real milliseconds and at one world time counts as one turn. */
const ONE_OCCASION = 5 * 60_000;

/** When something was applied: the combat turn that was running, the world time and the real time. */
const WhenSchema = v.object({ turn: v.nullable(v.string()), time: v.number(), at: v.number() });
export type When = v.InferOutput<typeof WhenSchema>;

const LineSchema = v.object({
  event: LandedSchema,
  /** The id of the chat card that the line was applied from, if any. */
  card: v.optional(v.string()),
  /** The UUID of the creature that dealt it, if that is known. */
  by: v.optional(v.string()),
  when: WhenSchema,
  /** The creature's hit points, temporary hit points and maximum just before. */
  hp: v.number(),
  temp: v.number(),
  max: v.number(),
  /** How far it moved hit points, where its amount does not say: what a minion pays, or the healing that there was room for. */
  moved: v.optional(v.number()),
  /** Whether the hit went past temporary hit points. */
  pierces: v.optional(v.boolean()),
  /** Set if the creature did not fall to this hit after all, and kept at least these hit points. */
  floor: v.optional(v.number()),
  /** Whether the line came from a total typed on a sheet or a token bar. */
  typed: v.optional(v.boolean()),
  /** The death saves that healing from 0 hit points cleared. */
  saves: v.optional(v.object({ success: v.number(), failure: v.number() })),
});
export type Line = v.InferOutput<typeof LineSchema>;
type HitLine = Line & { event: { type: "hit" } };

/** `actor` says whose it is, since copies and unlinked tokens start with their original's flags. */
export const hitLogSlice = slice({ actor: v.string(), lines: v.array(LineSchema) }, () => ({ actor: "", lines: [] }));

export const withLine = (log: Line[], line: Line): Line[] => [...log.slice(1 - LOG_LIMIT), line];

export const isHit = (line: Line): line is HitLine => line.event.type === "hit";

const inOneTurn = (then: When, now: When): boolean =>
  then.turn === now.turn && (!!now.turn || (then.time === now.time && now.at - then.at < ONE_OCCASION));

/** What makes a hit part of one attack and not of another. */
export type AttackFacts = Pick<
  Hit,
  "attack" | "isAttack" | "dc" | "dcFrom" | "critical" | "traits" | "turn" | "onTurn"
>;

/** What is known of new damage besides the hit itself. */
export interface Origin {
  by?: string | undefined;
  when: When;
  /** Whether the damage has no attack roll or save of its own, as with Sneak Attack or a smite. */
  rides?: boolean | undefined;
  /** Its source's last attack roll in that turn, in case that attack's own damage has yet to be applied. */
  follows?: AttackFacts | undefined;
}

/** Returns the hit as part of the attack that it belongs to. */
export function joinAttack<H extends Hit>(log: Line[], hit: H, { by, when, rides, follows }: Origin): H {
  const inItsTurn = ({ event, when: then }: HitLine) =>
    event.turn === hit.turn && (!!hit.turn || (event.isAttack && inOneTurn(then, when)));
  const earlier = log.filter(isHit).filter(inItsTurn);
  const own = earlier.flatMap((line) => (by && line.by === by ? line.event : []));
  const hosts: AttackFacts[] = rides ? [...(follows ? [follows] : []), ...own] : [];
  const host = (hit.critical && hosts.findLast(({ critical }) => critical)) || hosts.at(-1);
  const joined = host ? ridingOn(host, hit) : hit;
  const pieces = earlier.flatMap(({ event }) => (event.attack === joined.attack ? event : []));
  const [first] = pieces;
  if (!first) return joined;
  const [amount, soaked] = [sum(pieces, (each) => each.amount), sum(pieces, (each) => each.soaked)];
  return { ...joined, joins: { id: first.joins?.id ?? first.id, amount, soaked } };
}

function ridingOn<H extends Hit>(host: AttackFacts, hit: H): H {
  const { attack, isAttack, dc, dcFrom, traits, turn, onTurn } = host;
  return { ...hit, attack, isAttack, dc, dcFrom, traits, turn, onTurn, critical: hit.critical || host.critical };
}

/** The line with its hit's shares worked out, and the hit points that it leaves. */
function settle(line: Line): { line: Line; hp: number; temp: number } {
  const { event, hp, temp, max, moved, floor } = line;
  if (event.type === "healed")
    return { line, temp, hp: clamp(hp + Math.min(moved ?? Infinity, event.amount), hp, Math.max(hp, max)) };
  const soaked = line.pierces ? 0 : Math.min(temp, event.amount);
  const left = Math.max(Math.min(hp, floor ?? 0), hp - (moved ?? event.amount - soaked));
  const down = !left && floor === undefined;
  const past = down ? Math.max(0, event.amount - soaked - hp) : 0;
  return {
    line: { ...line, event: { ...event, soaked, past, dropped: down && hp > 0 } },
    hp: left,
    temp: temp - soaked,
  };
}

/** Works out how much of a hit temporary hit points soak, whether it drops the creature, and how far past 0 it goes. */
export const settled = (line: Line): Line => settle(line).line;

/** The log after something has been taken back, and what that does to the creature's hit points as they are now. */
export interface Revision {
  log: Line[];
  hp: number;
  temp: number;
}

/** Plays the log again with some lines changed or left out. What happened between its lines keeps its effect. */
function replay(log: Line[], change: (line: Line) => Line | undefined): Revision {
  const result: Revision = { log: [], hp: 0, temp: 0 };
  /** By the id of each attack's first hit, how much its pieces so far have changed. */
  const shifts = new Map<string, { amount: number; soaked: number }>();
  for (const old of log) {
    const start = {
      hp: clamp(old.hp + result.hp, 0, Math.max(old.hp, old.max)),
      temp: Math.max(0, old.temp + result.temp),
    };
    const changed = change(old);
    const [was, now] = [settle(old), changed && settle({ ...changed, ...start })];
    result.hp = (now ?? start).hp - was.hp;
    result.temp = (now ?? start).temp - was.temp;
    if (isHit(old)) {
      const hit = now && isHit(now.line) ? now.line.event : undefined;
      const { id, joins, amount, soaked } = old.event;
      const shift = shifts.get(joins?.id ?? id) ?? { amount: 0, soaked: 0 };
      if (hit && joins) {
        const shifted = (key: keyof typeof shift) => Math.max(0, joins[key] + shift[key]);
        hit.joins = { ...joins, amount: shifted("amount"), soaked: shifted("soaked") };
      }
      shift.amount += (hit?.amount ?? 0) - amount;
      shift.soaked += (hit?.soaked ?? 0) - soaked;
      shifts.set(joins?.id ?? id, shift);
    }
    if (now) result.log.push(now.line);
  }
  return result;
}

/** Takes up to this many points off these lines, the latest first. Nothing comes of it if there are no such lines. */
export function takeOff(log: Line[], lines: Line[], points: number): Revision | undefined {
  if (!lines.length) return undefined;
  const amounts = new Map<Line, number>();
  let left = points;
  for (const line of lines.toReversed()) {
    if (!left) break;
    amounts.set(line, Math.max(0, line.event.amount - left));
    left = Math.max(0, left - line.event.amount);
  }
  return replay(log, (line) => {
    const amount = amounts.get(line);
    if (amount === undefined) return line;
    return amount ? { ...line, event: { ...line.event, amount } } : undefined;
  });
}

/** The lines that the creature has had from one card. */
export const fromCard = (log: Line[], card: string | undefined, type: Line["event"]["type"]): Line[] =>
  log.filter((line) => card && line.card === card && line.event.type === type);

/** All the damage of the last attack in this turn, which is what a reaction such as Deflect Attacks lessens. */
export function lastAttack(log: Line[], when: When): Line[] {
  const hits = log.filter(isHit).filter((line) => inOneTurn(line.when, when));
  return hits.filter(({ event }) => event.attack === hits.at(-1)?.event.attack);
}

/** A typed total that was the last thing to happen in this combat turn. Typing a higher one corrects it. */
export const lastTyped = (log: Line[], when: When): Line[] =>
  log.slice(-1).filter((line) => isHit(line) && line.typed && when.turn && inOneTurn(line.when, when));

/** The log as it is if a fall in this turn left the creature with these hit points. Nothing if there was no such fall. */
export function standUp(log: Line[], when: When, hp: number): Revision | undefined {
  const since = log.slice(
    Math.max(
      0,
      log.findLastIndex((line) => line.hp > 0),
    ),
  );
  const [fall] = since;
  if (!fall || !isHit(fall) || !fall.event.dropped || !inOneTurn(fall.when, when)) return undefined;
  return replay(log, (line) => (since.includes(line) ? { ...line, floor: hp } : line));
}
