/** Counts what a creature does in a turn, for the conditions that limit it or put a price on it. */

import * as v from "valibot";
import { ACTS, type Act } from "../engine/events.ts";
import { choice, type Fields } from "../engine/fields.ts";
import { byId } from "../engine/lists.ts";
import { message } from "../engine/messages.ts";
import {
  defineRule,
  hear,
  withInputs,
  type Action,
  type BuiltAction,
  type Shape,
  type ShapeOf,
  type Use,
  type View,
} from "../engine/rule.ts";
import { modifiersFor } from "../engine/modifiers.ts";
import type { NoInputs } from "../engine/actions.ts";
import { listOf, slice } from "../engine/slices.ts";
import { t, type Text } from "../engine/text.ts";

const state = slice({ spent: listOf({}) }, () => ({ spent: [] }), { staysWithForm: true });

/** Whether any modifier limits this act or puts a price on it. */
export const isWatched = (view: View, act: Act): boolean =>
  view.modifierGroups().some(({ modifiers }) => modifiers.some((each) => "acts" in each && each.acts.includes(act)));

/** Finds an act already taken this turn that rules this one out, and the reason. */
export function clashOf(view: View, act: Act): { other: Act; reason: Text } | undefined {
  const { spent } = view.of(economy).state;
  for (const { name: cause, modifiers } of spent.length ? view.modifierGroups() : []) {
    const limited = modifiers.flatMap((each) => (each.kind === "oneOf" && each.acts.includes(act) ? each.acts : []));
    const other = limited.find((each) => each !== act && byId(spent, each));
    const args = { name: view.creature.name, cause, act: t(`act.${act}`), other: t(`act.${other}`) };
    if (other) return { other, reason: t("economy.clash", args) };
  }
  return undefined;
}

/** Why a modifier does not allow this act now. A token may have been nudged by mistake, so a move bars nothing. */
export function actRefusal(view: View, act: Act): Text | undefined {
  const clash = clashOf(view, act);
  if (clash && clash.other !== "move") return clash.reason;
  const ban = modifiersFor(view.modifierGroups(), [`act.${act}`]).find(
    ({ modifier }) => modifier.kind === "failure" && modifier.chance >= 100,
  );
  return ban && t("economy.barred", { name: view.creature.name, act: t(`act.${act}`), cause: ban.modifierGroup.name });
}

/** Tells a helper that it has spent an act on the sender. Help is always given with the hands. */
const HELPED = message("helped", { act: v.picklist(ACTS) });

/**
 * Makes one of the module's own actions count as an act of whoever takes it, who may be a helper. An action that
 * replaces an attack counts as the Attack action.
 *
 * @example
 * const guard = taking("action", { icon: "user-shield", access: "owner", run: beginGuarding });
 */
export function taking<R extends Shape, Inputs extends Fields = Fields>(
  act: Act,
  action: Action<R, Inputs>,
): BuiltAction<R> {
  const doer = (view: View, { helper }: Use<NoInputs>) => view.other(helper.uuid) ?? view;
  const { attack } = action;
  return withInputs<R, Inputs>({
    ...action,
    takes: act,
    refusal: (view, use) => action.refusal?.(view, use) ?? actRefusal(doer(view, use), act),
    ...(attack && { attack: (view, use) => ({ ...attack(view, use), takes: act }) }),
    run(ctx, use, rolled) {
      if (action.access !== "helper") ctx.emit("acted", { act });
      else if (isWatched(doer(ctx, use), act)) ctx.tell(use.helper.uuid, HELPED, { act });
      action.run?.(ctx, use, rolled);
    },
  });
}

const isLimited = (view: View) => ACTS.some((act) => isWatched(view, act));

function forget(view: View<ShapeOf<{ state: typeof state }>>): void {
  view.state.spent = [];
}

/**
 * This rule is always on, but it counts a creature's acts only while some modifier limits them or puts a price on them.
 */
export const economy = defineRule({
  id: "economy",
  icon: "person-walking",
  state,
  on: {
    acted(ctx, event) {
      const { act } = event;
      if (byId(ctx.state.spent, act) || !isWatched(ctx, act)) return;
      const clash = clashOf(ctx, act);
      if (clash) ctx.note(clash.reason, { tone: "warning" });
      if (ctx.creature.moment) ctx.state.spent.push({ id: act });
      ctx.emit("act", event);
    },
    turnStart: forget,
    combatEnd: forget,
  },
  messages: [hear(HELPED, (ctx, { act }) => void ctx.emit("acted", { act, hands: true }))],
  actions: {
    recordAct: withInputs({
      icon: "person-walking",
      access: "owner",
      offered: isLimited,
      inputs: () => ({ act: { ...choice(...ACTS), name: (act: string) => t(`act.${act}`) } }),
      run: (ctx, { inputs }) => void ctx.emit("acted", { act: inputs.act }),
    }),
  },
  display: {
    panels(view) {
      const acts = view.state.spent.map(({ id }) => t(`act.${id}`));
      const summary = acts.length ? t("economy.spent", { acts }) : t("economy.nothingSpent");
      return isLimited(view) ? [{ title: t("rule.economy.name"), summary }] : [];
    },
  },
});
