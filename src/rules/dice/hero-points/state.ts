import * as v from "valibot";
import { sum } from "../../engine/lists.ts";
import type { ShapeOf, View } from "../../engine/rule.ts";
import { listOf, slice } from "../../engine/slices.ts";

/** One of its own rolls that has had a point, by the id of its message. `face` is what the new die showed. */
export const HelpedSchema = v.object({
  id: v.string(),
  benefit: v.picklist(["heroDie", "heroReroll", "heroPass"]),
  by: v.string(),
  face: v.number(),
  total: v.number(),
});
export type Helped = v.InferOutput<typeof HelpedSchema>;

export const state = slice(
  {
    /** Points spent and adjusted, each with the level that it had then. A higher level leaves them behind. */
    ledger: listOf({ level: v.number(), change: v.number() }),
    rolls: v.array(HelpedSchema),
  },
  () => ({ ledger: [], rolls: [] }),
);
export type Heroic = ShapeOf<{ state: typeof state; prompts: string }>;

export interface DeathSaves {
  deathSuccesses: number;
  deathFailures: number;
}

/** A d20 test in the chat log. */
export interface PostedRoll {
  id: string;
  total: number;
  natural: number;
  /** The formula that rolls its d20 again, such as `1d20adv`. */
  die: string;
  whispered: boolean;
  /** The players who can read it, if it is whispered. */
  seenBy?: string[] | undefined;
  /** On a death save: its DC, and the counters before it. */
  death?: DeathSaves & { dc: number };
  /** The creature for which this module decided something by it, and can do so again. */
  decided?: string;
  /** Play has gone on from it in a way that cannot be taken back. */
  final: boolean;
}

declare module "../../engine/readings.ts" {
  interface Readings {
    /** Its latest few, if it is a character or the party's ally. */
    postedRolls: PostedRoll[];
  }
}

export const fullPoints = ({ creature }: View): number => (creature.npc ? 0 : 5 + creature.level);

export const ledgerOf = (view: View<Heroic>) => view.state.ledger.filter(({ level }) => level >= view.creature.level);

export const pointsOf = (view: View<Heroic>): number =>
  Math.max(0, fullPoints(view) + sum(ledgerOf(view), ({ change }) => change));
