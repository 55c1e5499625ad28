/**
 * The share of convalescence that eases a harm without ending it: aids (`fitting.ts`), a friend's shoulder
 * (`shoulder.ts`) and adapting (`adapting.ts`).
 */

import * as v from "valibot";
import { byId, unique } from "../../../engine/lists.ts";
import { message } from "../../../engine/messages.ts";
import type { ModifierGroup } from "../../../engine/modifiers.ts";
import { hear, type Context, type View } from "../../../engine/rule.ts";
import { t } from "../../../engine/text.ts";
import { DAY } from "../../../engine/units.ts";
import type { Eased, Harm } from "../../body/harms.ts";
import { injuriesOf, type Convalescence, type Share } from "../state.ts";
import {
  adaptingAgenda,
  answerAdaptingSave,
  countLasting,
  dropOverdueSaves,
  followClockBack,
  weakenReturned,
} from "./adapting.ts";
import { aidsInUse, equippedAids, fit, replacedParts } from "./fitting.ts";
import { answerSale, gettingActions } from "./getting.ts";
import { AIDS } from "./kinds.ts";
import { aidPanels, shoulderChips, shoulderReminders } from "./panel.ts";
import { helperPenalty, shoulderActions, shoulderAgenda, shoulderMessages, shoulderOf, supported } from "./shoulder.ts";
import { countSplints, recountSplints, splintAgenda } from "./splint.ts";
import type { prompts } from "./state.ts";

/** The host says that time has not run as the counts assume: a rule has been switched on, or the clock turned back. */
export const RECOUNT = message("aids.recount", { after: v.picklist(["switch", "rewind"]) });

function ease(view: View<Convalescence>, given: Harm[]): Eased {
  const aids = equippedAids(view);
  const { adapting, shoulder } = view.state;
  if (!aids.length && !adapting.length && !shoulder.length) return { harms: given };
  const { fittings, harms } = fit(view, aids, given);
  const inUse = fittings.flatMap(({ gear, waits }) => (waits ? [] : gear));
  const chair = inUse.find(({ aid }) => aid === "wheeled-chair");
  return {
    harms: shoulderOf(view)?.role === "leans" ? supported(harms) : harms,
    inHand: inUse.flatMap(({ aid, name }) => (AIDS[aid].takesHand ? name : [])),
    ...(chair && { walking: { name: chair.name, feet: view.options.chairSpeed } }),
  };
}

/** A hook cannot attack from a stump that is still healing. */
function waitingHooks(view: View<Convalescence>): ModifierGroup[] {
  const aids = equippedAids(view);
  if (!aids.some(({ aid }) => aid === "hook")) return [];
  const hooks = fit(view, aids).fittings.filter(({ gear }) => gear.aid === "hook");
  const ready = hooks.filter(({ waits }) => !waits).map(({ gear }) => gear.id);
  return unique(hooks.map(({ gear }) => gear.id))
    .filter((id) => !ready.includes(id))
    .map((id) => ({
      id: `hook.${id}`,
      name: t("aids.waits.stump"),
      icon: "anchor",
      modifiers: [{ kind: "failure", on: "attack", chance: 100, gear: id }],
    }));
}

function count(ctx: Context<Convalescence>): void {
  countLasting(ctx);
  countSplints(ctx);
}

export const aids: Share<typeof prompts> = {
  queries: {
    facts: {
      ease: (view) => (harms) => ease(view, harms),
      replacedParts,
      aidsInUse: (view) => aidsInUse(view).map(({ gear }) => gear.id),
      weakenReturned: (view) => (id) => {
        const injury = byId(injuriesOf(view), id);
        return injury ? weakenReturned(view, injury) : 0;
      },
    },
    modifiers: (view) => [...helperPenalty(view), ...waitingHooks(view)],
    agenda: (view) => [...splintAgenda(view), ...adaptingAgenda(view), ...shoulderAgenda(view)],
  },
  // Nothing is up to date while days pass, so each night looks at what the day has changed.
  on: { upToDate: count, passDays: count, rest: count },
  messages: [
    ...shoulderMessages,
    hear(RECOUNT, (ctx, { after }) => {
      if (after === "switch") dropOverdueSaves(ctx);
      else followClockBack(ctx);
      recountSplints(ctx, (since) => (after === "switch" ? ctx.now - since : since - ctx.now) > DAY);
    }),
  ],
  prompts: { adapt: answerAdaptingSave, "aid-sale": answerSale },
  actions: { ...gettingActions, ...shoulderActions },
  display: { panels: aidPanels, chips: shoulderChips, reminders: shoulderReminders },
};
