/** Companions: an NPC that a character has tamed learns tricks, and grows as its owner gains levels. */

import * as v from "valibot";
import { isDead } from "../../engine/creature.ts";
import { flag } from "../../engine/fields.ts";
import { clamp, without } from "../../engine/lists.ts";
import { message } from "../../engine/messages.ts";
import { advantage, bonus, type Modifier } from "../../engine/modifiers.ts";
import type { Panel, Row } from "../../engine/panels.ts";
import { defineRule, hear, onIn, withInputs, type View } from "../../engine/rule.ts";
import { t, type Text } from "../../engine/text.ts";
import { DAY, duration, money } from "../../engine/units.ts";
import { capOf, grow, hitDiceOf, nextGrowth } from "./growth.ts";
import { share, unshare } from "./sharing.ts";
import { options, state, type Companions, type Trick } from "./state.ts";
import {
  cannotLearn,
  daysFor,
  endLessons,
  holdLessons,
  knows,
  learn,
  SIMPLE,
  teaching,
  timeLeft,
  trickName,
  UPKEEP,
  witsModifier,
  witsOf,
} from "./tricks.ts";

declare module "../../engine/facts.ts" {
  interface Facts {
    /** Whether the creature finds its own food. */
    forages: boolean;
  }
}

/** A companion tells its owner that it has been tamed or released. */
const BOND = message("companionBond", { on: v.boolean() });

/** An owner tells its companions that its level has changed. */
const OWNER_LEVEL = message("ownerLevel", { level: v.number() });

/** The checks on which the Find trick offers advantage. */
const TRACKING = ["skill.prc", "skill.sur", "skill.inv"];

export const companions = defineRule({
  id: "companions",
  icon: "paw",
  switch: onIn("grit"),
  options,
  state,
  system: () => ({ restsTakeTime: true }),
  queries: {
    facts: { forages: (view) => knows(view, "hunt") },
    modifiers: (view) =>
      view.state.tricks.flatMap((each) => {
        const modifiers = modifiersOf(view, each);
        return modifiers.length ? { id: each.id, name: trickName(each), icon: "paw", modifiers } : [];
      }),
    grants: ({ state: { tricks } }) =>
      Object.fromEntries(tricks.filter(({ trait }) => trait).map(({ trait }) => [trait, 1])),
    riders(view, { tags: [kind], tags }) {
      if (kind !== "attack" && kind !== "check") return [];
      const rider = (id: string, name: Text) => ({
        id,
        group: "companion",
        name,
        icon: "paw",
        modifiers: advantage(kind),
      });
      const helps = view.state.pets.flatMap(({ id }, i) => {
        const pet = view.other(id);
        return pet?.canAct && knows(pet, "help")
          ? rider(`companion-${i + 1}`, t("companions.helps", { name: pet.creature.name }))
          : [];
      });
      const finds = knows(view, "find") && tags.some((tag) => TRACKING.includes(tag));
      return finds ? [rider("companion-find", t("companions.finds")), ...helps] : helps;
    },
    agenda: (view) =>
      view.state.lessons
        .filter(({ left }) => left === null && !cannotLearn(view))
        .map(({ ends }) => ({
          at: ends,
          run: (ctx) => ctx.state.lessons.splice(0).forEach((lesson) => learn(ctx, lesson)),
        })),
  },
  on: {
    upToDate(ctx) {
      holdLessons(ctx);
      const { level } = ctx.creature;
      for (const pet of ctx.state.pets.filter((each) => each.level !== level)) {
        pet.level = level;
        ctx.tell(pet.id, OWNER_LEVEL, { level });
      }
    },
    passDays(ctx, { days }) {
      for (const lesson of ctx.state.lessons) {
        const left = lesson.ends - ctx.now - days * DAY;
        if (left > 0 && !cannotLearn(ctx))
          ctx.note(t("companions.practises", { trick: trickName(lesson), time: duration(left) }));
      }
    },
  },
  messages: [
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
  actions: {
    tameCompanion: withInputs({
      icon: "link",
      access: "gm",
      previews: true,
      offered: ({ creature, state }) => creature.npc && !state.owner && !isDead(creature),
      inputs: () => ({ companionOwner: { type: "document", of: "Actor", default: "" }, companionCatchUp: flag(true) }),
      refusal: (view, { inputs: { companionOwner: uuid } }) =>
        uuid !== view.creature.uuid && view.other(uuid) ? undefined : t("companions.needsOwner"),
      run(ctx, { inputs }) {
        const owner = ctx.other(inputs.companionOwner);
        if (!owner) return;
        const { state } = ctx;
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
    }),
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
  display: {
    page: "downtime",
    panels(view) {
      const rows = petRows(view);
      const kept = rows.length ? [{ title: t("rule.companions.name"), rows, plain: true }] : [];
      return view.creature.npc ? [ownPanel(view), ...kept] : kept;
    },
  },
});

function modifiersOf({ creature }: View, { trick: id }: Trick): Modifier[] {
  return id === "enlighten"
    ? [{ kind: "score", ability: "int", value: 2 }]
    : bonus(id === "attack" ? creature.proficiency : 0, "attack");
}

/** A companion and its owner know each other, so the name is shown even for a hidden token. */
const partnerName = (view: View, uuid: string) => view.other(uuid)?.creature.name ?? t("card.someone");

const lessonRows = (view: View<Companions>): Row[] =>
  view.state.lessons.map((lesson) => ({
    target: lesson.id,
    name: trickName(lesson),
    icon: lesson.left === null ? "hourglass-half" : "pause",
    value: t("companions.timeLeft", { time: duration(timeLeft(view, lesson)) }),
  }));

/** The panel on a companion's own sheet. */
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

/** The rows on an owner's sheet, one for each companion. */
const petRows = (view: View<Companions>): Row[] =>
  view.state.pets.flatMap(({ id }) => {
    const pet = view.other(id);
    if (!pet) return [];
    const lessons = pet.state.lessons.map((lesson) => t("companions.learning", { trick: trickName(lesson) }));
    return { name: pet.creature.name, icon: "paw", tags: [...pet.state.tricks.map(trickName), ...lessons] };
  });
