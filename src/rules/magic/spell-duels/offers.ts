/** Who is offered the chance to answer a spell, and how the spell waits for them. */

import * as v from "valibot";
import { clashOf } from "../../core/economy.ts";
import { actorFlag, isAffected } from "../../core/profile.ts";
import { areFoes, figuresWithin, surroundings } from "../../core/space.ts";
import { byId, unique, without } from "../../engine/lists.ts";
import { message } from "../../engine/messages.ts";
import { modifiersFor } from "../../engine/modifiers.ts";
import type { Context, View } from "../../engine/rule.ts";
import { t } from "../../engine/text.ts";
import { markOf } from "../../tactics/marks/marking.ts";
import { moveOn } from "../casts/stages.ts";
import { castOf, type Cast, type Paid } from "../casts/state.ts";
import { castRefusal } from "../refusal.ts";
import { isSlotless } from "../slotless-casting.ts";
import type { Spell } from "../spells.ts";
import { SPELL_DUELS, type Offer, type SpellDuels } from "./state.ts";

/** The caster tells a rival that it may answer a spell, or that it no longer may. */
export const offered = message("duelOffered", { id: v.string() });
export const closed = message("duelClosed", { id: v.string() });

/** A rival tells the caster whether it means to answer. If so, the spell waits until it does or backs out. */
export const replied = message("duelReplied", { id: v.string(), engaged: v.boolean() });

/** Ends the wait for rivals who have not replied. Without an `id`, it does so for all the caster's spells. */
export const timeUp = message("duelTimeUp", { id: v.optional(v.string()) });

/** Whether the creature could cast this spell now. */
function canCast(view: View, spell: Spell): boolean {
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

/**
 * An NPC needs a spell of the right school. Any spell will do for a character, or the offer would reveal the school.
 */
function mayAnswer(view: View<SpellDuels>, { school }: Paid): boolean {
  const { npc, spells } = view.creature;
  if (!spells.length || view.state.aloof || !actorFlag(view, "answersSpells", isAffected(view))) return false;
  const fits = (spell: Spell) => (!npc || spell.school === school) && canCast(view, spell);
  return canReact(view) && view.read("magic").spells.some(fits);
}

/** The UUIDs of the foes who may answer a spell. Nobody answers a reaction, and hidden tokens take no part. */
export function rivalsOf(caster: View, cast: Paid & Partial<Cast>): string[] {
  const view = caster.of(SPELL_DUELS);
  const { creature, options } = view;
  if (!view.isOn(SPELL_DUELS.id) || cast.act === "reaction" || cast.level < options.duelLevel || creature.hidden)
    return [];
  const { own } = surroundings(view);
  const foes = figuresWithin(view, options.duelRange).filter((figure) => own && areFoes(own, figure) && !figure.hidden);
  return unique(foes.map(({ uuid }) => uuid)).filter((uuid) => {
    const foe = view.other(uuid);
    return foe && !foe.creature.hidden && !cast.unaware?.includes(uuid) && mayAnswer(foe, cast);
  });
}

export function makeOffers(ctx: Context<SpellDuels>, cast: Cast): void {
  cast.rivals = rivalsOf(ctx, cast).map((id) => ({ id, engaged: false }));
  if (!cast.rivals.length) return moveOn(ctx, cast);
  ctx.note(t("duels.begins", { spell: cast.name }));
  ctx.ask("duel-wait", { ref: cast.id, text: t("duels.waits"), choices: ["castNow"], gm: true });
  for (const { id } of cast.rivals) ctx.tell(id, offered, { id: cast.id });
}

/** Tells these rivals that they can no longer answer a spell, and takes them off its list. */
export function dismissRivals(ctx: Context, cast: Cast, rivals: Cast["rivals"]): void {
  for (const { id } of rivals) ctx.tell(id, closed, { id: cast.id });
  cast.rivals = cast.rivals.filter((rival) => !rivals.includes(rival));
}

/** Dismisses these rivals, and closes the GM's prompt to stop waiting if they were the last. */
export function closeOffers(ctx: Context<SpellDuels>, cast: Cast, rivals = cast.rivals): void {
  dismissRivals(ctx, cast, rivals);
  if (!cast.rivals.length) ctx.withdraw("duel-wait", cast.id);
}

/** Closes the offers to these rivals. The spell goes on once no rival is left. */
export function stopWaitingFor(ctx: Context<SpellDuels>, cast: Cast, rivals: Cast["rivals"]): void {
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
 * The offer that a spell cast now would answer. A reaction spell such as Shield may be cast for its own sake, so it
 * counts as an answer only once the creature has said that it will answer.
 */
export function offerAnswered(view: View, act: Paid["act"]): Offer | undefined {
  const open = view.isOn(SPELL_DUELS.id)
    ? view.of(SPELL_DUELS).state.offers.filter((each) => challengeOf(view, each))
    : [];
  return open.find(({ engaged }) => engaged) ?? (act === "reaction" ? undefined : open.at(-1));
}

export function askOffer(ctx: Context<SpellDuels>, { id, caster, engaged }: Offer): void {
  const args = { name: ctx.other(caster)?.creature.name ?? "", seconds: ctx.options.duelSeconds };
  const question = args.seconds ? t("duels.askSoon", args) : t("duels.ask", args);
  const choices = engaged ? ["letPass"] : ["answerSpell", "letPass", "stopAsking"];
  ctx.withdraw("duel-offer", id);
  ctx.ask("duel-offer", { ref: id, text: engaged ? t("duels.castAnswer", args) : question, choices });
}

export function dropOffer(ctx: Context<SpellDuels>, id: string): void {
  ctx.state.offers = without(ctx.state.offers, id);
  ctx.withdraw("duel-offer", id);
}

/** Takes up an offer, so that the spell waits for this creature with no time limit. */
export function engage(ctx: Context<SpellDuels>, offer: Offer): void {
  offer.engaged = true;
  askOffer(ctx, offer);
  ctx.tell(offer.caster, replied, { id: offer.id, engaged: true });
}
