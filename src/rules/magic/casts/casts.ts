import * as v from "valibot";
import { ABILITIES } from "../../engine/creature.ts";
import { ACTS } from "../../engine/events.ts";
import { without } from "../../engine/lists.ts";
import type { Rule, ShapeOf, View } from "../../engine/rule.ts";
import { listOf, slice } from "../../engine/slices.ts";

const words = v.array(v.string());

/** A spell that dnd5e has taken the price of. */
export const PaidSchema = v.object({
  id: v.string(),
  caster: v.string(),
  /** The user who cast it, on whose client it goes on. */
  user: v.string(),
  item: v.string(),
  activity: v.string(),
  /** The spell's identifier. */
  spell: v.string(),
  name: v.string(),
  level: v.number(),
  school: v.string(),
  ability: v.picklist(ABILITIES),
  components: words,
  ritual: v.boolean(),
  act: v.nullable(v.picklist(ACTS)),
  targets: words,
  /** What it has that could be made greater: `dice`, `damage`, `targets`, `duration` and `save`. */
  traits: words,
  /** If it is to go unnoticed, the components that are hidden with advantage. */
  stealth: v.nullable(words),
  /** The id of another creature's cast that it answers. */
  answers: v.string(),
  /** What was chosen in dnd5e's dialog, as JSON text that only the host reads. */
  call: v.string(),
});
export type Paid = v.InferOutput<typeof PaidSchema>;

const state = slice(
  {
    held: listOf({
      ...PaidSchema.entries,
      /** The id of the rule that holds it, or `ready`. */
      stage: v.string(),
      /** What it missed its check by. Only blood magic lets it go on. */
      shortfall: v.number(),
      boon: v.string(),
      /** It goes at `targets` whatever its caster meant: as the answer in a duel, or wild. */
      turned: v.picklist(["", "answer", "wild"]),
      rolls: listOf({ total: v.number() }),
      /** Those who have not noticed it, and those who may yet answer it. */
      unaware: words,
      rivals: listOf({ engaged: v.boolean() }),
      duel: v.nullable(v.object({ rival: v.string(), answer: v.string(), level: v.number(), total: v.number() })),
    }),
    /** Levels of Spell Exhaustion. */
    exhaustion: v.number(),
  },
  () => ({ held: [], exhaustion: 0 }),
);
export type Casts = ShapeOf<{ state: typeof state; prompts: string }>;
export type Cast = Casts["state"]["held"][0];

/** Holds a spell between its price and its effect, while the rules of magic each have their say. */
export const casts: Rule<Casts> = {
  id: "casts",
  icon: "hourglass-half",
  page: "tactics",
  slice: state,
  controls: () => import("./controls.ts"),
};

/** A copy of an actor has none of the original's. */
export const castsOf = (view: View): Cast[] =>
  view.of(casts).state.held.filter(({ caster }) => caster === view.creature.uuid);

export function forget(view: View, { id }: Cast): void {
  const { state: own } = view.of(casts);
  own.held = without(own.held, id);
}
