/** Spell duels: a foe may answer a spell with one of the same school, and the higher spell attack roll takes effect. */

import { choice } from "../../engine/fields.ts";
import { byId } from "../../engine/lists.ts";
import { defineRule, hear, onIn, type Answer, type Context, type View } from "../../engine/rule.ts";
import { t, type Text } from "../../engine/text.ts";
import { giveMark } from "../../tactics/marks/marking.ts";
import { marks } from "../../tactics/marks/marks.ts";
import { aboutCast, atStage, castPaid } from "../casts/stages.ts";
import { castOf, castsOf } from "../casts/state.ts";
import {
  restFromSpells,
  setSpellExhaustion,
  spellExhaustionMeter,
  spellExhaustionOf,
  spellExhaustionPenalties,
} from "../spell-exhaustion.ts";
import { answered, beginAnswer, conclude, decide, decided, meetAnswer, sendAnswer } from "./contest.ts";
import {
  askOffer,
  challengeOf,
  closed,
  dropOffer,
  engage,
  makeOffers,
  offered,
  replied,
  stopWaitingFor,
  timeUp,
} from "./offers.ts";
import { options, SPELL_DUELS, state, type Offer, type SpellDuels } from "./state.ts";

const SCHOOLS = ["abj", "con", "div", "enc", "evo", "ill", "nec", "trs"];

const schoolName = (school: string) => (SCHOOLS.includes(school) ? t(`duels.school.${school}`) : school);

const openOffers = (view: View<SpellDuels>) => view.state.offers.filter((offer) => challengeOf(view, offer));

/** What the creature knows of the spell's school. */
const knowledge = ({ school }: Offer): Text =>
  school ? t("duels.schoolIs", { school: schoolName(school) }) : t("duels.schoolUnknown");

const describeOffer = (view: View, { caster }: Offer) =>
  t("duels.casting", { name: view.other(caster)?.creature.name ?? "" });

/** Whether this rule looks after Spell Exhaustion, which spell checks do while they are on. */
const keepsExhaustion = (view: View) => !view.isOn("spell-checks");

export const spellDuels = defineRule({
  id: SPELL_DUELS.id,
  icon: "burst",
  switch: onIn("tactical"),
  needs: [marks],
  options,
  state,
  queries: {
    actorOptions: ({ creature }) => ({ ...(creature.spells.length && { answersSpells: choice("default", "no") }) }),
    modifiers: (view) => (keepsExhaustion(view) ? spellExhaustionPenalties(view) : []),
  },
  on: {
    turnEnd: (ctx) => ctx.tell(ctx.creature.uuid, timeUp, {}),
    combatEnd: (ctx) => void (ctx.state.aloof = false),
    rest(ctx, rest) {
      ctx.state.aloof = false;
      if (keepsExhaustion(ctx)) restFromSpells(ctx, rest);
    },
  },
  messages: [
    hear(castPaid, (ctx, { cast }) => {
      if (cast.act === "reaction" && ctx.creature.moment) giveMark(ctx, "reacted");
    }),
    atStage("spell-duels", (ctx, cast) => (cast.answers ? beginAnswer : makeOffers)(ctx, cast)),
    hear(offered, receiveOffer),
    hear(closed, (ctx, { id }) => dropOffer(ctx, id)),
    hear(replied, (ctx, { id, engaged }, from) => {
      const cast = castOf(ctx, id);
      const rival = byId(cast?.rivals ?? [], from);
      if (!cast || !rival) return;
      if (engaged) rival.engaged = true;
      else stopWaitingFor(ctx, cast, [rival]);
    }),
    hear(timeUp, (ctx, { id }) => {
      for (const cast of castsOf(ctx).filter((each) => each.id === (id ?? each.id))) {
        const idle = cast.rivals.filter(({ engaged }) => !engaged);
        stopWaitingFor(ctx, cast, idle);
      }
    }),
    hear(answered, (ctx, { id, ...answer }, rival) => meetAnswer(ctx, id, { rival, ...answer })),
    hear(decided, (ctx, { id, result }) => {
      const cast = castOf(ctx, id);
      if (cast?.stage === "spell-duels") conclude(ctx, cast, result);
    }),
  ],
  prompts: {
    "duel-offer": reply,
    "duel-wait": aboutCast((ctx, cast) => stopWaitingFor(ctx, cast, cast.rivals)),
    "duel-answer": aboutCast(sendAnswer),
    "duel-roll": aboutCast(decide),
  },
  actions: {
    nameSchool: {
      icon: "magnifying-glass",
      access: "owner",
      targeted: true,
      card: "each",
      offered: (view, id) => byId(openOffers(view), id)?.school === null,
      // Showing the DC would give away the spell's level.
      check: () => ({ type: "check", ability: "int", skill: "arc", dc: 0 }),
      run(ctx, { target }, { total }) {
        const offer = byId(ctx.state.offers, target);
        const challenge = challengeOf(ctx, offer);
        if (!offer || !challenge) return;
        const { level, school } = challenge;
        const dc = 10 + 2 * level;
        offer.school = total >= dc ? school : "";
        ctx.note(knowledge(offer), { detail: t("duels.arcana", { total }), tone: total >= dc ? "good" : "plain" });
        ctx.note(t("duels.arcanaDc", { dc, level }), { gmOnly: true });
        engage(ctx, offer);
      },
    },
    watchForSpells: {
      icon: "eye",
      access: "owner",
      targeted: true,
      offered: ({ state }, target) => state.aloof && target === "aloof",
      run(ctx) {
        ctx.state.aloof = false;
        ctx.note(t("duels.watches"));
      },
    },
    setSpellExhaustion,
  },
  display: {
    page: "tactics",
    follow(view, id) {
      const offer = byId(openOffers(view), id);
      return offer && knowledge(offer);
    },
    panels(view) {
      const { aloof } = view.state;
      const rows = [
        ...openOffers(view).map((offer) => ({
          target: offer.id,
          name: describeOffer(view, offer),
          detail: knowledge(offer),
        })),
        ...(aloof ? [{ target: "aloof", name: t("duels.aloof") }] : []),
      ];
      const meter = keepsExhaustion(view) && spellExhaustionOf(view) > 0 && spellExhaustionMeter(view);
      return rows.length || meter ? [{ title: t("rule.spell-duels.name"), rows, ...meter }] : [];
    },
  },
});

/** Stores a new offer and asks about it. Offers whose spells are no longer waiting are dropped. */
function receiveOffer(ctx: Context<SpellDuels>, { id }: { id: string }, caster: string): void {
  const offer = { id, caster, engaged: false, school: null };
  if (!challengeOf(ctx, offer)) return;
  for (const old of ctx.state.offers) if (old.id === id || !challengeOf(ctx, old)) dropOffer(ctx, old.id);
  ctx.state.offers.push(offer);
  ctx.note(describeOffer(ctx, offer), { follow: id });
  askOffer(ctx, offer);
}

function reply(ctx: Context<SpellDuels>, { ref, choice: chosen }: Answer): void {
  const offer = byId(openOffers(ctx), ref);
  if (offer && chosen === "answerSpell") return engage(ctx, offer);
  ctx.state.aloof ||= chosen === "stopAsking";
  dropOffer(ctx, ref);
  ctx.note(t(chosen === "stopAsking" ? "duels.aloof" : offer ? "duels.passes" : "duels.over"));
  if (offer) ctx.tell(offer.caster, replied, { id: ref, engaged: false });
}
