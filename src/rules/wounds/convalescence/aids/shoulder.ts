/** Lend a Shoulder: a helper makes a patient's Movement milder, at half their own speed, until either lets go. */

import * as v from "valibot";
import { isAble } from "../../../core/able.ts";
import { taking } from "../../../core/economy.ts";
import { helperName } from "../../../core/kits.ts";
import { without } from "../../../engine/lists.ts";
import { message } from "../../../engine/messages.ts";
import { HALF_SPEED, type ModifierGroup } from "../../../engine/modifiers.ts";
import { rowAction } from "../../../engine/row-actions.ts";
import { hear, type Actions, type Context, type Due, type Hearing, type View } from "../../../engine/rule.ts";
import { t, type Text, type Words } from "../../../engine/text.ts";
import type { Harm } from "../../body/harms.ts";
import type { Convalescence } from "../state.ts";
import { fit, hindersWalking, milder } from "./fitting.ts";

type Shoulder = Convalescence["state"]["shoulder"][number];

/** Sent to the helper. */
const LEANS_ON = message("shoulder.leans", {});

/** `who` is the UUID by which the other creature knows the one that has let go. */
const LETS_GO = message("shoulder.letsGo", { who: v.string() });

/** A creature leans on one other or supports one other, never both. */
export const shoulderOf = (view: View<Convalescence>): Shoulder | undefined =>
  view.state.shoulder.find(({ self }) => self === view.creature.uuid);

function nameOf(view: View<Convalescence>, uuid: string): Words {
  const other = view.other(uuid)?.creature;
  return other && !other.hidden ? other.name : t("shoulder.someone");
}

/** Says who the creature is leaning on or supporting. */
export const shoulderInWords = (view: View<Convalescence>, { id, role }: Shoulder): Text =>
  t(`shoulder.${role}`, { name: nameOf(view, id) });

/** The harms as they are while the creature leans on someone. */
export const supported = (harms: Harm[]): Harm[] =>
  harms.map((harm) => (hindersWalking(harm) ? milder(harm, "movement", 1, t("shoulder.eased")) : harm));

export const helperPenalty = (view: View<Convalescence>): ModifierGroup[] =>
  shoulderOf(view)?.role === "lends"
    ? [{ id: "shoulder", name: t("shoulder.lending"), icon: "handshake-angle", modifiers: [HALF_SPEED] }]
    : [];

const needsSupport = (view: View<Convalescence>) => fit(view).harms.some(hindersWalking);

function letGo(ctx: Context<Convalescence>, { id, role, self }: Shoulder, why?: string): void {
  ctx.state.shoulder = without(ctx.state.shoulder, id);
  // A copy of an actor was never holding on, and must not end what the original is doing.
  if (self !== ctx.creature.uuid && !ctx.creature.transformed) return;
  const text = t(`shoulder.ends.${role}`, { name: nameOf(ctx, id) });
  ctx.note(text, { public: text, ...(why && { detail: t(`shoulder.why.${why}`) }) });
  if (ctx.other(id)) ctx.tell(id, LETS_GO, { who: self });
}

/** Each of the two looks after its own side, so that one fall makes one card. */
function reasonToEnd(view: View<Convalescence>, { id, role, self }: Shoulder): string | undefined {
  if (self !== view.creature.uuid) return "changed";
  if (!view.other(id)) return "gone";
  if (!isAble(view)) return "down";
  return role === "leans" && !needsSupport(view) ? "needless" : undefined;
}

export const shoulderAgenda = (view: View<Convalescence>): Due<Convalescence>[] =>
  view.state.shoulder.map((shoulder) => {
    const why = reasonToEnd(view, shoulder);
    return { ready: !!why, run: (ctx) => letGo(ctx, shoulder, why) };
  });

export const shoulderMessages: Hearing<Convalescence>[] = [
  hear(LEANS_ON, (ctx, _, patient) => {
    const self = ctx.creature.uuid;
    // Two patients may have been offered the same shoulder at once.
    if (ctx.state.shoulder.length) ctx.tell(patient, LETS_GO, { who: self });
    else ctx.state.shoulder = [{ id: patient, role: "lends", self }];
  }),
  hear(LETS_GO, (ctx, { who }) => void (ctx.state.shoulder = without(ctx.state.shoulder, who))),
];

export const shoulderActions: Actions<Convalescence> = {
  support: taking("action", {
    icon: "handshake-angle",
    access: "helper",
    offered: (view) => !view.state.shoulder.length && isAble(view) && needsSupport(view),
    refusal(view, { helper }) {
      const { name, uuid } = helper;
      const other = view.other(uuid);
      if (!other || uuid === view.creature.uuid) return t("shoulder.notOneself");
      if (!isAble(other)) return t("kits.cannotAct", { name });
      const [busy] = other.state.shoulder;
      return busy && t(`shoulder.busy.${busy.role}`, { name });
    },
    run(ctx, use) {
      ctx.state.shoulder = [{ id: use.helper.uuid, role: "leans", self: ctx.creature.uuid }];
      const text = t("shoulder.begins", { name: helperName(ctx, use) });
      ctx.note(text, { detail: t("shoulder.effect"), tone: "good", public: text });
      ctx.tell(use.helper.uuid, LEANS_ON, {});
    },
  }),
  endSupport: rowAction({
    icon: "hand",
    access: "owner",
    // There is one shoulder at most, so a macro need not name it.
    row: (view, id) => [shoulderOf(view)].find((shoulder) => !id || shoulder?.id === id),
    run: (ctx, { row }) => letGo(ctx, row),
  }),
};
