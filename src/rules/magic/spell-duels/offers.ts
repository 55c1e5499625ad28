/** Who is offered the chance to answer a spell, and how the spell waits for them. */

import * as v from "valibot";
import { clashOf } from "../../core/economy.ts";
import { actorFlag, isAffected } from "../../core/profile.ts";
import { areFoes, figuresWithin, surroundings } from "../../core/space.ts";
import { byId, unique, without } from "../../engine/lists.ts";
import { message } from "../../engine/messages.ts";
import { modifiersFor } from "../../engine/modifiers.ts";
import type { Context, View, Shape } from "../../engine/rule.ts";
import { t } from "../../engine/text.ts";
import { markOf } from "../../tactics/marks/marks.ts";
import type { Cast, Paid } from "../casts/casts.ts";
import { castOf, moveOn } from "../casts/stages.ts";
import { castRefusal } from "../refusal.ts";
import { isSlotless } from "../slotless-casting/memory.ts";
import type { Spell } from "../spells.ts";
import { spellDuels, type SpellDuels } from "./spell-duels.ts";

export type Offer = SpellDuels["state"]["offers"][0];

export const offered = message("duelOffered", { id: v.string() });
export const closed = message("duelClosed", { id: v.string() });
/** The spell then waits for one who is `engaged` until it answers or backs out. */
export const replied = message("duelReplied", { id: v.string(), engaged: v.boolean() });

function isReady(view: View, spell: Spell): boolean {
  const { slots, npc } = view.creature;
  const hasSlot = () => isSlotless(view) || slots.some(({ level, value }) => value > 0 && level >= spell.level);
  const paid = spell.slotted ? (npc || spell.prepared !== "no") && hasSlot() : !spell.usedUp;
  return paid && !castRefusal(view, spell);
}

function canReact(view: View<SpellDuels>): boolean {
  const barred = modifiersFor(view.modifierGroups(), ["act.reaction"]).some(
    ({ modifier }) => modifier.kind === "failure",
  );
  return view.canAct && !markOf(view, "reacted") && !barred && !clashOf(view, "reaction");
}

/** A character is not told the school by being asked. The GM is asked only for an NPC that could win. */
function mayAnswer(view: View<SpellDuels>, { school }: Paid): boolean {
  const { npc, spells } = view.creature;
  if (!spells.length || view.state.aloof || !actorFlag(view, "answersSpells", isAffected(view))) return false;
  const fits = (spell: Spell) => (!npc || spell.school === school) && isReady(view, spell);
  return canReact(view) && view.read("magic").spells.some(fits);
}

/** A reaction provokes none, and a hidden token is neither seen nor given away. */
export function rivalsOf(caster: View, cast: Paid & Partial<Cast>): string[] {
  const view = caster.of(spellDuels);
  const { creature, options } = view;
  if (!view.isOn(spellDuels.id) || cast.act === "reaction" || cast.level < options.duelLevel || creature.hidden)
    return [];
  const { own } = surroundings(view);
  const foes = figuresWithin(view, options.duelRange).filter((figure) => areFoes(own!, figure) && !figure.hidden);
  return unique(foes.map(({ uuid }) => uuid)).filter((uuid) => {
    const foe = view.other(uuid);
    return foe && !foe.creature.hidden && !cast.unaware?.includes(uuid) && mayAnswer(foe, cast);
  });
}

export function makeOffers(ctx: Context<SpellDuels>, cast: Cast): void {
  cast.rivals = rivalsOf(ctx, cast).map((id) => ({ id, engaged: false }));
  if (!cast.rivals.length) return moveOn(ctx, cast);
  ctx.note(t("duels.begins", { spell: cast.name }));
  (ctx as Context<Shape>).ask("duel-wait", { ref: cast.id, text: t("duels.waits"), choices: ["castNow"], gm: true });
  for (const { id } of cast.rivals) ctx.tell(id, offered, { id: cast.id });
}

export function closeOffers(ctx: Context, cast: Cast, rivals = cast.rivals): void {
  for (const { id } of rivals) ctx.tell(id, closed, { id: cast.id });
  cast.rivals = cast.rivals.filter((rival) => !rivals.includes(rival));
  if (!cast.rivals.length) (ctx as Context<Shape>).withdraw("duel-wait", cast.id);
}

/** The spell goes on once nobody is left. */
export function stopWaitingFor(ctx: Context, cast: Cast, rivals: Cast["rivals"]): void {
  if (!rivals.length) return;
  closeOffers(ctx, cast, rivals);
  if (!cast.rivals.length) moveOn(ctx, cast);
}

/** The spell that an offer is about, while it still waits for this creature. */
export function challengeOf(view: View, offer: Pick<Offer, "id" | "caster"> | undefined): Cast | undefined {
  const cast = offer && castOf(view.other(offer.caster), offer.id);
  return cast && byId(cast.rivals, view.creature.uuid) && cast;
}

/**
 * The offer that a spell cast now would answer. Shield and its like have uses of their own at this moment, so they
 * count only once the offer has been taken up.
 */
export function offerAnswered(view: View, act: Paid["act"]): Offer | undefined {
  const open = view.isOn(spellDuels.id)
    ? view.of(spellDuels).state.offers.filter((each) => challengeOf(view, each))
    : [];
  return open.find(({ engaged }) => engaged) ?? (act === "reaction" ? undefined : open.at(-1));
}

export function askOffer(ctx: Context<SpellDuels>, { id, caster, engaged }: Offer): void {
  const args = { name: ctx.other(caster)?.creature.name ?? "", seconds: ctx.options.duelSeconds };
  const question = args.seconds ? t("duels.askSoon", args) : t("duels.ask", args);
  const choices = engaged ? ["letPass"] : ["answerSpell", "letPass", "stopAsking"];
  (ctx as Context<Shape>).withdraw("duel-offer", id);
  (ctx as Context<Shape>).ask("duel-offer", {
    ref: id,
    text: engaged ? t("duels.castAnswer", args) : question,
    choices,
  });
}

export function dropOffer(ctx: Context<SpellDuels>, id: string): void {
  ctx.state.offers = without(ctx.state.offers, id);
  (ctx as Context<Shape>).withdraw("duel-offer", id);
}

export function engage(ctx: Context<SpellDuels>, offer: Offer): void {
  offer.engaged = true;
  askOffer(ctx, offer);
  ctx.tell(offer.caster, replied, { id: offer.id, engaged: true });
}
