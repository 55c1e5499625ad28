import { byId } from "../../engine/lists.ts";
import { hear } from "../../engine/rule.ts";
import type { Answer, Context, Controls, View } from "../../engine/rule.ts";
import { t, type Text } from "../../engine/text.ts";
import { giveMark } from "../../tactics/marks/marks.ts";
import { castsOf } from "../casts/casts.ts";
import { about, atStage, castOf, castPaid } from "../casts/stages.ts";
import { setSpellExhaustion, spellExhaustionMeter } from "../mishap.ts";
import { spellExhaustionOf } from "../spell-exhaustion.ts";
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
  type Offer,
} from "./offers.ts";
import { keepsExhaustion, timeUp } from "./play.ts";
import type { SpellDuels } from "./spell-duels.ts";

const SCHOOLS = ["abj", "con", "div", "enc", "evo", "ill", "nec", "trs"];

const schoolName = (school: string) => (SCHOOLS.includes(school) ? t(`duels.school.${school}`) : school);

const openOffers = (view: View<SpellDuels>) => view.state.offers.filter((offer) => challengeOf(view, offer));

const knowledge = ({ school }: Offer): Text =>
  school ? t("duels.schoolIs", { school: schoolName(school) }) : t("duels.schoolUnknown");

const casting = (view: View, { caster }: Offer) => t("duels.casting", { name: view.other(caster)!.creature.name });

function takeOffer(ctx: Context<SpellDuels>, { id }: { id: string }, caster: string): void {
  const offer = { id, caster, engaged: false, school: null };
  if (!challengeOf(ctx, offer)) return;
  for (const old of ctx.state.offers) if (old.id === id || !challengeOf(ctx, old)) dropOffer(ctx, old.id);
  ctx.state.offers.push(offer);
  ctx.note(casting(ctx, offer), { follow: id });
  askOffer(ctx, offer);
}

function reply(ctx: Context<SpellDuels>, { ref, choice }: Answer): void {
  const offer = byId(openOffers(ctx), ref);
  if (offer && choice === "answerSpell") return engage(ctx, offer);
  ctx.state.aloof ||= choice === "stopAsking";
  dropOffer(ctx, ref);
  ctx.note(t(choice === "stopAsking" ? "duels.aloof" : offer ? "duels.passes" : "duels.over"));
  if (offer) ctx.tell(offer.caster, replied, { id: ref, engaged: false });
}

export const controls: Controls<SpellDuels> = {
  hears: [
    hear(castPaid, (ctx, { cast }) => {
      if (cast.act === "reaction" && ctx.creature.moment) giveMark(ctx, "reacted");
    }),
    atStage("spell-duels", (ctx, cast) => (cast.answers ? beginAnswer : makeOffers)(ctx, cast)),
    hear(offered, takeOffer),
    hear(closed, (ctx, { id }) => dropOffer(ctx, id)),
    hear(replied, (ctx, { id, engaged }, from) => {
      const cast = castOf(ctx, id);
      const rival = byId(cast?.rivals ?? [], from);
      if (rival && engaged) rival.engaged = true;
      else if (rival) stopWaitingFor(ctx, cast!, [rival]);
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
    "duel-wait": about((ctx, cast) => stopWaitingFor(ctx, cast, cast.rivals)),
    "duel-answer": about(sendAnswer),
    "duel-roll": about(decide),
  },
  actions: {
    nameSchool: {
      icon: "magnifying-glass",
      access: "owner",
      targeted: true,
      card: "each",
      offered: (view, id) => byId(openOffers(view), id)?.school === null,
      // The DC would tell the spell's level.
      check: () => ({ type: "check", ability: "int", skill: "arc", dc: 0 }),
      run(ctx, { target }, { total }) {
        const offer = byId(ctx.state.offers, target)!;
        const { level, school } = challengeOf(ctx, offer)!;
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
  follow(view, id) {
    const offer = byId(openOffers(view), id);
    return offer && knowledge(offer);
  },
  panels(view) {
    const { aloof } = view.state;
    const rows = [
      ...openOffers(view).map((offer) => ({ target: offer.id, name: casting(view, offer), detail: knowledge(offer) })),
      ...(aloof ? [{ target: "aloof", name: t("duels.aloof") }] : []),
    ];
    const meter = keepsExhaustion(view) && spellExhaustionOf(view) > 0 && spellExhaustionMeter(view);
    return rows.length || meter ? [{ title: t("rule.spell-duels.name"), rows, ...meter }] : [];
  },
};
