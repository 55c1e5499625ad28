/** Getting an aid for an injury or a loss: buying it, being given it, or putting on one that is carried. */

import { cannotPay } from "../../../core/results.ts";
import { addGear } from "../../../engine/creature.ts";
import { byId } from "../../../engine/lists.ts";
import { rowAction } from "../../../engine/row-actions.ts";
import type { Actions, Answer, Context, View } from "../../../engine/rule.ts";
import { Refusal, t, type Text } from "../../../engine/text.ts";
import { GOLD, money } from "../../../engine/units.ts";
import { midSentence, harmsOf, type Harm } from "../../body/harms.ts";
import type { Convalescence } from "../state.ts";
import { aidsOf, equippedAids, fit, isBroken, type Aid, type Fitting } from "./fitting.ts";
import { AIDS, aidItemUuid, aidName, isAid, type AidId } from "./kinds.ts";
import { priceOption } from "./state.ts";

/** An aid that would help one injury or loss. */
export interface Offer {
  aid: AidId;
  harm: Harm;
  /** A new item, as it would be in use. */
  gear: Aid;
  waits: Fitting["waits"];
  /** One of this kind that the creature carries, and that is not equipped or serves another part. */
  spare: Aid | undefined;
}

/** The makes of aid that each value of `aidsForSale` lets a player buy unasked. */
const FOR_SALE = {
  noAids: [],
  simpleAids: ["simple"],
  mundaneAids: ["simple", "crafted"],
  allAids: ["simple", "crafted", "magical"],
};

/** Whether a player may buy the aid without asking. Nothing is for sale in the middle of a fight. */
export const isForSale = ({ options, creature }: View<Convalescence>, aid: AidId): boolean =>
  !creature.moment && FOR_SALE[options.aidsForSale].some((make: string) => make === AIDS[aid].make);

/** The price in copper pieces. */
export function priceOf({ options }: View<Convalescence>, aid: AidId): number {
  const prices: Record<string, unknown> = options;
  return Math.round(Number(prices[priceOption(aid)]) * GOLD);
}

/** The `target` of the actions that get this aid for this injury or loss. */
export const offerId = ({ aid, harm }: Offer): string => `${aid} ${harm.id}`;

// prettier-ignore
const newAid = (aid: AidId): Aid => ({
  id: aid, identifier: aid, name: aid, aid, kind: aid === "hook" ? "weapon" : "other", equipped: true, quantity: 1,
  uses: 0, maxUses: 0, magical: AIDS[aid].make === "magical", natural: false, martial: false, ac: 0, price: 0, state: {},
});

const servingIn = (fittings: Fitting[], harm: Harm) => fittings.filter(({ harms }) => byId(harms, harm.id));

/** The offer of this aid for this harm, unless it would do nothing there or one like it is there already. */
export function offerOf(view: View<Convalescence>, aid: AidId, harm: Harm): Offer | undefined {
  const aids = equippedAids(view);
  if (servingIn(fit(view, aids).fittings, harm).some(({ gear }) => gear.aid === aid)) return undefined;
  const gear = { ...newAid(aid), state: { convalescence: { meantFor: harm.id } } };
  const fitting = servingIn(fit(view, [gear, ...aids]).fittings, harm).find((each) => each.gear === gear);
  if (!fitting || fitting.waits === "hand") return undefined;
  // The inventory leaves out unidentified items, which an offer must not give away.
  const spare = aidsOf(view)
    .filter((each) => each.aid === aid && !isBroken(view, each) && byId(view.read("inventory"), each.id))
    .toSorted((a, b) => Number(a.equipped) - Number(b.equipped))[0];
  return { aid, harm, gear, waits: fitting.waits, spare };
}

/** Finds the offer that a target names. With only an aid's identifier, it is for the first harm that the aid would help. */
function offerAt(view: View<Convalescence>, target = ""): Offer | undefined {
  const [aid, id] = target.trim().split(/\s+/);
  if (!isAid(aid)) return undefined;
  const worstFirst = harmsOf(view).toSorted((a, b) => (b.grades.movement ?? 0) - (a.grades.movement ?? 0));
  return worstFirst.flatMap((harm) => ((id ?? harm.id) === harm.id && offerOf(view, aid, harm)) || [])[0];
}

function putOn(ctx: Context<Convalescence>, gear: Aid, { harm, waits }: Offer, text: Text, detail?: Text): void {
  gear.equipped = true;
  ctx.gearState(gear).meantFor = harm.id;
  ctx.note(text, { detail, tone: "good" });
  if (waits) ctx.note(t("aids.waits.stump"));
}

function receive(ctx: Context<Convalescence>, offer: Offer, isFree: boolean): void {
  const { aid, harm } = offer;
  const price = priceOf(ctx, aid);
  const poor = !isFree && cannotPay(ctx, price);
  if (poor) throw new Refusal(poor);
  if (!isFree) ctx.creature.vitals.copper -= price;
  const gear = addGear(ctx.creature, { ...newAid(aid), id: ctx.id(), price, madeFrom: aidItemUuid(aid) });
  const detail = isFree ? t("aids.free") : t("aids.paid", { cost: money(price) });
  const text = t("aids.gets", { aid: aidName(aid), name: midSentence(harm.name) });
  ctx.withdraw("aid-sale", offerId(offer));
  putOn(ctx, Object.assign(gear, { aid }), offer, text, detail);
}

/** Asks the GM, in place of any earlier request for the same thing. */
function askForSale(ctx: Context<Convalescence>, offer: Offer): void {
  const { aid, harm } = offer;
  const text = t("aids.ask", { aid: aidName(aid), name: midSentence(harm.name), cost: money(priceOf(ctx, aid)) });
  ctx.withdraw("aid-sale", offerId(offer));
  ctx.whisper();
  ctx.ask("aid-sale", { ref: offerId(offer), text, choices: ["refuseAid", "sellAid", "giveAid"], gm: true });
}

export function answerSale(ctx: Context<Convalescence>, { ref, choice }: Answer): void {
  const offer = offerAt(ctx, ref);
  if (!offer) ctx.note(t("aids.notNeeded"));
  else if (choice === "refuseAid") ctx.note(t("aids.refused", { aid: aidName(offer.aid) }));
  else receive(ctx, offer, choice === "giveAid");
}

const tooPoor = (view: View<Convalescence>, { row }: { row: Offer }) => cannotPay(view, priceOf(view, row.aid));

export const gettingActions: Actions<Convalescence> = {
  buyAid: rowAction({
    icon: "coins",
    access: "owner",
    row: offerAt,
    // Someone who cannot pay may still ask, since the GM can give it free.
    refusal: (view, use) => (isForSale(view, use.row.aid) ? tooPoor(view, use) : undefined),
    run: (ctx, { row }) => (isForSale(ctx, row.aid) ? receive(ctx, row, false) : askForSale(ctx, row)),
  }),
  sellAid: rowAction({
    icon: "coins",
    access: "gm",
    row: offerAt,
    refusal: tooPoor,
    run: (ctx, { row }) => receive(ctx, row, false),
  }),
  giveAid: rowAction({ icon: "gift", access: "gm", row: offerAt, run: (ctx, { row }) => receive(ctx, row, true) }),
  useAid: rowAction({
    icon: "hand",
    access: "owner",
    row: offerAt,
    offered: (_, { spare }) => !!spare,
    run(ctx, { row }) {
      const { spare, harm } = row;
      if (spare) putOn(ctx, spare, row, t("aids.uses", { aid: spare.name, name: midSentence(harm.name) }));
    },
  }),
};
