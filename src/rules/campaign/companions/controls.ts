import * as v from "valibot";
import { isDead } from "../../engine/creature.ts";
import { flag } from "../../engine/fields.ts";
import { clamp, without } from "../../engine/lists.ts";
import { message } from "../../engine/messages.ts";
import { hear } from "../../engine/rule.ts";
import type { Panel, Row } from "../../engine/panels.ts";
import type { Controls, View } from "../../engine/rule.ts";
import { t } from "../../engine/text.ts";
import { DAY, duration, money } from "../../engine/units.ts";
import { capOf, grow, hitDiceOf, nextGrowth } from "./growth.ts";
import { OWNER_LEVEL, trickName, type Companions } from "./play.ts";
import { share, unshare } from "./sharing.ts";
import {
  cannotLearn,
  daysFor,
  endLessons,
  holdLessons,
  learn,
  SIMPLE,
  teaching,
  timeLeft,
  UPKEEP,
  witsModifier,
  witsOf,
} from "./tricks.ts";

const BOND = message("companionBond", { on: v.boolean() });

/** The two know each other, with a token or without. */
const partnerName = (view: View, uuid: string) => view.other(uuid)?.creature.name ?? t("card.someone");

const lessonRows = (view: View<Companions>): Row[] =>
  view.state.lessons.map((lesson) => ({
    target: lesson.id,
    name: trickName(lesson),
    icon: lesson.left === null ? "hourglass-half" : "pause",
    value: t("companions.timeLeft", { time: duration(timeLeft(view, lesson)) }),
  }));

function ownPanel(view: View<Companions>): Panel {
  const { owner, tricks, grown } = view.state;
  const title = t("companions.title");
  if (!owner) return { title, summary: t("companions.wild"), gmOnly: true };
  const known = tricks.map((each) => ({
    target: each.id,
    name: trickName(each),
    icon: "paw",
    detail: t(`companions.about.${each.trick}`),
  }));
  const pace = t("companions.pace", { simple: daysFor(view, "fetch"), complex: daysFor(view, "attack") });
  const next = t("companions.next", { level: nextGrowth(grown) });
  const stats = [
    { label: t("companions.tricks"), value: `${tricks.length} / ${witsOf(view)}`, detail: pace },
    { label: t("companions.hitDice"), value: `${hitDiceOf(view)} / ${capOf(view)}`, detail: next },
  ];
  return {
    title,
    summary: t("companions.of", { owner: partnerName(view, owner) }),
    stats,
    rows: [...known, ...lessonRows(view)],
  };
}

const petRows = (view: View<Companions>): Row[] =>
  view.state.pets.flatMap(({ id }) => {
    const pet = view.other(id);
    if (!pet) return [];
    const lessons = pet.state.lessons.map((lesson) => t("companions.learning", { trick: trickName(lesson) }));
    return { name: pet.creature.name, icon: "paw", tags: [...pet.state.tricks.map(trickName), ...lessons] };
  });

export const controls: Controls<Companions> = {
  on: {
    upToDate(ctx) {
      holdLessons(ctx);
      const { level } = ctx.creature;
      for (const pet of ctx.state.pets.filter((each) => each.level !== level)) {
        pet.level = level;
        ctx.tell(pet.id, OWNER_LEVEL, { level });
      }
    },
    passDays: (ctx, { days }) => {
      for (const lesson of ctx.state.lessons) {
        const left = lesson.ends - ctx.now - days * DAY;
        if (left > 0 && !cannotLearn(ctx))
          ctx.note(t("companions.practises", { trick: trickName(lesson), time: duration(left) }));
      }
    },
  },
  agenda: (view) =>
    view.state.lessons
      .filter(({ left }) => left === null && !cannotLearn(view))
      .map(({ ends }) => ({
        at: ends,
        run: (ctx) => ctx.state.lessons.splice(0).forEach((lesson) => learn(ctx, lesson)),
      })),
  actions: {
    tameCompanion: {
      icon: "link",
      access: "gm",
      previews: true,
      offered: ({ creature, state }) => creature.npc && !state.owner && !isDead(creature),
      inputs: () => ({ companionOwner: { type: "document", of: "Actor", default: "" }, companionCatchUp: flag(true) }),
      refusal: (view, { inputs: { companionOwner: uuid } }) =>
        uuid !== view.creature.uuid && view.other(uuid as string) ? undefined : t("companions.needsOwner"),
      run(ctx, { inputs }) {
        const { state } = ctx;
        const owner = ctx.other(inputs.companionOwner as string)!;
        const { uuid, name, level } = owner.creature;
        state.owner = uuid;
        state.free ??= clamp(witsModifier(ctx) + 5, 0, Math.min(SIMPLE.length, witsOf(ctx)));
        ctx.note(t("companions.tamed", { owner: name }), {
          detail: state.free ? t("companions.picks", { count: state.free }) : undefined,
        });
        share(ctx, owner);
        if (!inputs.companionCatchUp) state.grown = Math.max(state.grown, level);
        grow(ctx, level);
        ctx.tell(uuid, BOND, { on: true });
      },
    },
    ...teaching,
    releaseCompanion: {
      icon: "link-slash",
      access: "gm",
      offered: ({ state }) => !!state.owner,
      run(ctx) {
        endLessons(ctx);
        unshare(ctx);
        ctx.note(t("companions.released", { owner: partnerName(ctx, ctx.state.owner) }));
        ctx.tell(ctx.state.owner, BOND, { on: false });
        ctx.state.owner = "";
      },
    },
  },
  hears: [
    hear(BOND, (ctx, { on }, from) => {
      ctx.state.pets = [...without(ctx.state.pets, from), ...(on ? [{ id: from, level: ctx.creature.level }] : [])];
      ctx.note(t(on ? "companions.gains" : "companions.loses", { name: partnerName(ctx, from) }));
    }),
    hear(UPKEEP, (ctx, { copper }, from) => {
      ctx.creature.vitals.copper -= copper;
      ctx.note(
        t(copper > 0 ? "companions.pays" : "companions.repaid", {
          gold: money(Math.abs(copper)),
          name: partnerName(ctx, from),
        }),
      );
    }),
    hear(OWNER_LEVEL, (ctx, { level }, from) => (from === ctx.state.owner ? grow(ctx, level) : undefined)),
  ],
  panels(view) {
    const rows = petRows(view);
    const kept = rows.length ? [{ title: t("rule.companions.name"), rows, plain: true }] : [];
    return view.creature.npc ? [ownPanel(view), ...kept] : kept;
  },
};
