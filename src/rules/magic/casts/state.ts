/** What a caster stores about the spells that it has paid for and that have not yet taken effect. */

import * as v from "valibot";
import { ABILITIES } from "../../engine/creature.ts";
import { ACTS } from "../../engine/events.ts";
import { byId, without } from "../../engine/lists.ts";
import type { RuleRef, ShapeOf, View } from "../../engine/rule.ts";
import { listOf, slice } from "../../engine/slices.ts";

const strings = v.array(v.string());

/** A spell whose slot, uses or other price dnd5e has already taken. */
export const PaidSchema = v.object({
  id: v.string(),
  caster: v.string(),
  /** The user who cast the spell. It takes effect on that user's client. */
  user: v.string(),
  item: v.string(),
  activity: v.string(),
  /** The spell's identifier, such as `fireball`. */
  spell: v.string(),
  name: v.string(),
  level: v.number(),
  school: v.string(),
  ability: v.picklist(ABILITIES),
  components: strings,
  ritual: v.boolean(),
  act: v.nullable(v.picklist(ACTS)),
  targets: strings,
  /** The parts of the spell that a natural 20 could improve: `dice`, `damage`, `targets`, `duration` and `save`. */
  traits: strings,
  /** Null for a spell that is cast openly. Otherwise, the components that the caster hides with advantage. */
  stealth: v.nullable(strings),
  /** The id of the other creature's cast that this spell answers in a duel, or an empty string. */
  answers: v.string(),
  /** What was chosen in dnd5e's dialog, as JSON text that only the host reads. */
  call: v.string(),
});
export type Paid = v.InferOutput<typeof PaidSchema>;

export const state = slice(
  {
    held: listOf({
      ...PaidSchema.entries,
      /** The id of the rule that the spell is waiting for, or `ready`. */
      stage: v.string(),
      /** How far the spell check fell short of its DC. Only blood magic lets such a spell go on. */
      shortfall: v.number(),
      /** What the caster chose for a natural 20 on the spell check. */
      boon: v.string(),
      /** Why the spell goes at `targets` whatever the caster chose: it answers in a duel, or a mishap set it loose. */
      turned: v.picklist(["", "answer", "wild"]),
      /** The checks made to hide the spell, by component. */
      rolls: listOf({ total: v.number() }),
      /** The UUIDs of the creatures that failed to notice the spell. */
      unaware: strings,
      /** The creatures that may still answer the spell, by UUID. One that is `engaged` has said that it will. */
      rivals: listOf({ engaged: v.boolean() }),
      /** The answer that the caster must beat: the rival's UUID, and the id, level and roll of the rival's cast. */
      duel: v.nullable(v.object({ rival: v.string(), answer: v.string(), level: v.number(), total: v.number() })),
    }),
    /** Levels of Spell Exhaustion. */
    exhaustion: v.number(),
  },
  () => ({ held: [], exhaustion: 0 }),
);
type Casts = ShapeOf<{ state: typeof state }>;
export type Cast = Casts["state"]["held"][0];

export const CASTS: RuleRef<Casts> = { id: "casts" };

/** The creature's held spells. A copy of an actor stores the original's too, and those are left out. */
export const castsOf = (view: View): Cast[] =>
  view.of(CASTS).state.held.filter(({ caster }) => caster === view.creature.uuid);

export const castOf = (view: View | undefined, id: string | undefined): Cast | undefined =>
  view && byId(castsOf(view), id);

/** Starts holding a spell that has been paid for. */
export function hold(view: View, paid: Paid, more: Partial<Cast> = {}): Cast {
  const fresh = { stage: "", shortfall: 0, boon: "", rolls: [], unaware: [], rivals: [], duel: null };
  const cast: Cast = { ...paid, ...fresh, turned: "", ...more };
  view.of(CASTS).state.held.push(cast);
  return cast;
}

/** Stops holding a spell, because it has taken effect or is lost. */
export function forget(view: View, { id }: Cast): void {
  const { state: own } = view.of(CASTS);
  own.held = without(own.held, id);
}
