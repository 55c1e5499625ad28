/** Moves the clock by the time that a card's treatments took, and lets Undo turn it back. */

import * as v from "valibot";
import { byId, sum } from "../../rules/engine/lists.ts";
import type { Span } from "../../rules/engine/undo/plan.ts";
import { ID, world, type Message5e } from "../host/documents.ts";
import { flagsOf } from "../read/flags.ts";
import { readCard, type CardPart } from "../write/cards.ts";

/** The world times between which a card's button moved the clock for one of its records. */
const MovesSchema = v.array(v.object({ record: v.string(), from: v.number(), to: v.number() }));

const movesOn = (message: Message5e) => v.parse(v.fallback(MovesSchema, []), flagsOf(message).clock);

/** The parts whose time the clock has yet to catch up with, in the order in which they end. */
function unfinished(parts: CardPart[], now: number): { record: string; to: number }[] {
  return parts
    .filter(({ at, undone }) => !undone && at <= now)
    .map(({ id, at, notes }) => ({ record: id, to: at + sum(notes, ({ seconds }) => seconds ?? 0) }))
    .filter(({ to }) => to > now)
    .sort((a, b) => a.to - b.to);
}

/** How many seconds the clock must advance to reach the end of these parts' treatments. */
export function timeOwed(parts: CardPart[]): number {
  const now = game.time.worldTime;
  return (unfinished(parts, now).at(-1)?.to ?? now) - now;
}

export async function advanceClock(message: Message5e): Promise<void> {
  const now = game.time.worldTime;
  const ends = unfinished(readCard(message).value.parts, now);
  const moves = ends.map((end, i) => ({ ...end, from: ends[i - 1]?.to ?? now }));
  const last = moves.at(-1);
  if (!last) return;
  await game.time.advance(last.to - now);
  await message.update({ [`flags.${ID}.clock`]: [...movesOn(message).filter(({ to }) => to <= now), ...moves] });
}

/**
 * The stretches of time that Undo may take back. They are those that lead up to the present without a gap, because
 * once anything else has moved the clock, play has gone on from there.
 */
export function treatmentSpans(): Span[] {
  const spans = world().messages.contents.flatMap((message) =>
    flagsOf(message).clock
      ? movesOn(message)
          .filter(({ record }) => byId(readCard(message).value.parts, record)?.undone === false)
          .map((move) => ({ ...move, card: message.id }))
      : [],
  );
  const chain: Span[] = [];
  for (const span of spans.sort((a, b) => b.to - a.to || a.from - b.from))
    if (span.from < span.to && span.to === (chain.at(-1)?.from ?? game.time.worldTime)) chain.push(span);
  return chain;
}
