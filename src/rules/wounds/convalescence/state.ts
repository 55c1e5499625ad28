/** The options and the stored state of the convalescence rule, put together from those of its three subjects. */

import type { Definition, ShapeOf, View } from "../../engine/rule.ts";
import { slice } from "../../engine/slices.ts";
import type { Injuries, Injury } from "../injuries/state.ts";
import * as aids from "./aids/state.ts";
import * as care from "./care/state.ts";
import * as cures from "./cures/state.ts";

export const state = slice(
  { ...care.fields, ...aids.fields, ...cures.fields },
  () => Object.assign(care.blank(), aids.blank(), cures.blank()),
  { bookkeeping: [...care.bookkeeping, ...aids.bookkeeping, ...cures.bookkeeping] },
);

export const itemState = slice(aids.itemFields, aids.blankItem);

export const options = { ...care.options, ...aids.options, ...cures.options };

type Kinds = [...typeof care.prompts, ...typeof aids.prompts, ...typeof cures.prompts];

export type Convalescence = ShapeOf<{
  state: typeof state;
  itemState: typeof itemState;
  options: typeof options;
  prompts: Kinds[number];
}>;

/** One subject's share of the rule's definition. It must answer the prompts of these kinds. */
export type Share<Own extends readonly Kinds[number][]> = Pick<
  Definition<Convalescence>,
  "queries" | "before" | "on" | "messages" | "actions" | "display"
> & { prompts: Pick<NonNullable<Definition<Convalescence>["prompts"]>, Own[number]> };

/** The injuries rule's view of the creature, whose injuries a handler may change in place. */
export const injuriesView = (view: View<Convalescence>): View<Injuries> => view.of<Injuries>({ id: "injuries" });

/** The creature's injuries. It counts as having none while that rule is off. */
export const injuriesOf = (view: View<Convalescence>): Injury[] =>
  view.creature.state.injuries && view.isOn("injuries") ? injuriesView(view).state.injuries : [];
