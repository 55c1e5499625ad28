/** Actions that are taken on one row of a rule's panels, such as an injury or an item. */

import { withInputs, type Action, type BuiltAction, type NoInputs, type Use } from "./actions.ts";
import type { Context, Shape, View } from "./context.ts";
import type { Fields } from "./fields.ts";
import type { Rolled, RollRequest } from "./questions.ts";
import type { Text } from "./text.ts";

/** One use of a row's action. `row` is the thing that the row stands for. */
export interface RowUse<Row, Inputs extends Fields = NoInputs> extends Use<Inputs> {
  row: Row;
}

/** The same as an `Action`, except that its functions are handed the row in place of its id. */
interface RowAction<R extends Shape, Row, Inputs extends Fields> extends Pick<
  Action<R>,
  "icon" | "access" | "card" | "previews" | "window"
> {
  /** Finds the thing with this id. The action is offered only if there is one. */
  row(view: View<R>, id: string | undefined): Row | undefined;
  offered?: (view: View<R>, row: Row) => boolean;
  inputs?: (view: View<R>, row: Row) => Inputs;
  label?: (view: View<R>, row: Row) => Text["args"];
  refusal?: (view: View<R>, use: RowUse<Row, Inputs>) => Text | undefined;
  check?: (view: View<R>, use: RowUse<Row, Inputs>) => RollRequest;
  run: (ctx: Context<R>, use: RowUse<Row, Inputs>, rolled: Rolled) => void;
}

/**
 * Makes a targeted action that looks its target up for itself.
 *
 * @example
 * dressInjury: rowAction({
 *   icon: "bandage",
 *   access: "owner",
 *   row: (view, id) => byId(view.state.injuries, id),
 *   offered: (_, injury) => !injury.dressed,
 *   run: (ctx, { row: injury }) => dress(ctx, injury),
 * })
 */
export function rowAction<R extends Shape, Row, Inputs extends Fields = NoInputs>(
  action: RowAction<NoInfer<R>, Row, Inputs>,
): BuiltAction<R> {
  const { row: _row, offered, inputs, label, refusal, check, run, ...rest } = action;

  /** The engine asks `offered` before it calls these functions, so the row is there. */
  function withRow(view: View<R>, use: Use<Inputs>): RowUse<Row, Inputs> {
    const row = action.row(view, use.target);
    if (row === undefined) throw new Error(`The action is not offered for ${use.target}.`);
    return { row, ...use };
  }
  const build = withInputs<R, Inputs>({
    ...rest,
    ...(refusal && { refusal: (view, use) => refusal(view, withRow(view, use)) }),
    ...(check && { check: (view, use) => check(view, withRow(view, use)) }),
    run: (ctx, use, rolled) => run(ctx, withRow(ctx, use), rolled),
  });

  /** The functions that use this may be asked about any id, such as that on a button whose row has just gone. */
  function ifFound<Result>(view: View<R>, id: string | undefined, ask: (view: View<R>, row: Row) => Result) {
    const row = action.row(view, id);
    return row === undefined ? undefined : ask(view, row);
  }
  return () => ({
    ...build(),
    targeted: true,
    offered: (view, id) => ifFound(view, id, offered ?? (() => true)) ?? false,
    ...(inputs && { inputs: (view, id) => ifFound(view, id, inputs) ?? {} }),
    ...(label && { label: (view, id) => ifFound(view, id, label) }),
  });
}
