/** The changes that a decision can ask for outside its own actor. */

import * as v from "valibot";

/** A roll table that is made for its first row. `copyOf` is the id of a built-in table to fill it from, or is empty. */
const NewTable = v.nullable(v.object({ name: v.string(), copyOf: v.string() }));

/** The options that replace one built-in injury table: the roll table's UUID, and which end of it is worst. */
const TableChoice = v.object({ uuid: v.string(), worst: v.string() });

/** A change that a decision asks for outside the actor. Each is safe to repeat. Stored data calls these errands. */
export const SideEffectSchema = v.variant("type", [
  /** Moves the centre of the creature's token to this point, in feet. */
  v.object({ type: v.literal("place"), x: v.number(), y: v.number() }),
  v.object({ type: v.literal("leaveCombat"), combat: v.string() }),
  v.object({ type: v.literal("joinCombat"), combat: v.string(), initiative: v.nullable(v.number()) }),
  /** Takes up a concentration again: its effect, and then all that depended on it, each with its data as JSON text. */
  v.object({
    type: v.literal("concentrate"),
    name: v.string(),
    documents: v.array(v.object({ uuid: v.string(), parent: v.string(), type: v.string(), data: v.string() })),
  }),
  /** Adds a row to one of the world's roll tables. `table` and `row` are ids, and `paragraphs` are plain text. */
  v.object({
    type: v.literal("addRow"),
    table: v.string(),
    row: v.string(),
    name: v.string(),
    paragraphs: v.array(v.string()),
    range: v.array(v.number()),
    creates: NewTable,
  }),
  v.object({ type: v.literal("removeRow"), table: v.string(), row: v.string(), creates: NewTable }),
  /** Replaces a built-in injury table, unless its replacement is no longer the one in `from`. */
  v.object({ type: v.literal("useTable"), replaces: v.string(), from: TableChoice, to: TableChoice }),
]);
export type SideEffect = v.InferOutput<typeof SideEffectSchema>;
