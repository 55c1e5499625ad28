/** What it can learn, and how. */

import * as v from "valibot";
import { isLaidUp, unable } from "../../core/able.ts";
import { cannotPay } from "../../core/results.ts";
import { isDead } from "../../engine/creature.ts";
import { oneOf, type Fields } from "../../engine/fields.ts";
import { byId, without } from "../../engine/lists.ts";
import { message } from "../../engine/messages.ts";
import type { Action, Context, Use, View } from "../../engine/rule.ts";
import { t, type Text } from "../../engine/text.ts";
import { DAY, GOLD, money } from "../../engine/units.ts";
import { knows, trickName, type Companions, type Trick } from "./play.ts";

export const SIMPLE = ["come", "fetch", "ride", "perform", "work"];
const COMPLEX = ["attack", "find", "enlighten", "help", "talent", "deliver", "hunt"];

/** The owner pays this much, or with less than nothing is paid back. */
export const UPKEEP = message("trickUpkeep", { copper: v.number() });

/** Its Intelligence with Enlighten, whether or not the effect has reached its sheet. */
export const witsOf = (view: View<Companions>): number =>
  view.creature.scores.int + (view.creature.drained.int ?? 0) + (knows(view, "enlighten") ? 2 : 0);

export const witsModifier = (view: View<Companions>): number => Math.floor((witsOf(view) - 10) / 2);

export const daysFor = (view: View<Companions>, trick: string): number =>
  Math.max(1, 10 - witsModifier(view)) * (SIMPLE.includes(trick) ? 1 : 3);

const upkeepOf = (view: View<Companions>) => (knows(view, "hunt") ? 0 : Math.round(view.options.trickUpkeep * GOLD));

const unknown = (view: View<Companions>, tricks: string[]) =>
  tricks.filter((id) => id === "talent" || !knows(view, id));

const hasRoom = (view: View<Companions>) => view.state.tricks.length + view.state.lessons.length < witsOf(view);

const talents = (view: View<Companions>) =>
  view
    .read("traits")
    .filter(({ kind, level }) => (kind === "skills" || kind === "tool") && level < 1)
    .filter(({ id }) => !view.state.tricks.some(({ trait }) => trait === id));

const choices = (view: View<Companions>, tricks: string[]) =>
  oneOf(unknown(view, tricks).map((id) => ({ id, name: t(`companions.choice.${id}`) })));

function chosen(view: View<Companions>, { inputs }: Use): Omit<Trick, "id"> {
  const trick = inputs.trick as string;
  const wanted = trick === "perform" ? "skills:prf" : trick === "talent" ? (inputs.trickTalent as string) : "";
  const { id: trait = "", name: label = "" } = (wanted && byId(view.read("traits"), wanted)) || {};
  return { trick, trait, label };
}

function unfit(view: View<Companions>, { inputs }: Use): Text | undefined {
  const [{ name }, owner] = [view.creature, view.other(view.state.owner)];
  if (!owner) return t("companions.ownerGone", { name });
  if (!hasRoom(view)) return t("companions.full", { name, count: witsOf(view) });
  if (view.state.lessons.some(({ trick }) => trick === inputs.trick)) return t("companions.beingTaught", { name });
  const tooSmall = inputs.trick === "ride" && view.read("stats").size <= owner.read("stats").size;
  return tooSmall ? t("companions.tooSmall", { name, owner: owner.creature.name }) : undefined;
}

export function learn(ctx: Context<Companions>, { trick, trait, label }: Omit<Trick, "id">, detail?: Text): void {
  ctx.state.tricks.push({ id: ctx.id(), trick, trait, label });
  ctx.note(t("companions.learns", { trick: trickName({ trick, trait, label }) }), { detail, tone: "good" });
}

export const timeLeft = ({ now }: View, { ends, left }: Companions["state"]["lessons"][0]): number =>
  left ?? ends - now;

export function cannotLearn(view: View<Companions>): boolean {
  const owner = view.other(view.state.owner);
  return isLaidUp(view) || (!!owner && isDead(owner.creature));
}

/** A lesson stands still while the companion cannot learn, and goes on by itself afterwards. */
export function holdLessons(ctx: Context<Companions>): void {
  for (const lesson of ctx.state.lessons) {
    if (cannotLearn(ctx)) lesson.left = Math.max(1, timeLeft(ctx, lesson));
    else if (lesson.left !== null) Object.assign(lesson, { ends: ctx.now + lesson.left, left: null });
  }
}

/** The upkeep of days that have not begun is paid back. */
export function endLessons(ctx: Context<Companions>): void {
  for (const lesson of ctx.state.lessons.splice(0)) {
    const copper = -lesson.upkeep * Math.min(lesson.days, Math.max(0, Math.floor(timeLeft(ctx, lesson) / DAY)));
    ctx.note(t("companions.stops", { trick: trickName(lesson) }));
    if (copper) ctx.tell(ctx.state.owner, UPKEEP, { copper });
  }
}

const anyTrick = (view: View<Companions>): Fields => ({
  trick: choices(view, [...SIMPLE, ...COMPLEX]),
  trickTalent: oneOf(talents(view)),
});

export const teaching: Record<string, Action<Companions>> = {
  pickTrick: {
    icon: "plus",
    access: "owner",
    offered: (view) => !!view.state.owner && !!view.state.free && unknown(view, SIMPLE).length > 0,
    label: ({ state }) => ({ left: state.free! }),
    inputs: (view) => ({ trick: choices(view, SIMPLE) }),
    refusal: unfit,
    run(ctx, use) {
      ctx.state.free!--;
      learn(ctx, chosen(ctx, use), t("companions.starting"));
    },
  },
  teachTrick: {
    icon: "bone",
    access: "owner",
    previews: true,
    offered: ({ state }) => !!state.owner && !state.lessons.length,
    inputs: anyTrick,
    refusal: (view, use) =>
      unfit(view, use) ??
      unable(view) ??
      unable(view.other(view.state.owner)!) ??
      cannotPay(view.other(view.state.owner)!, upkeepOf(view) * daysFor(view, use.inputs.trick as string)),
    run(ctx, use) {
      const [trick, upkeep] = [chosen(ctx, use), upkeepOf(ctx)];
      const days = daysFor(ctx, trick.trick);
      ctx.state.lessons.push({ id: ctx.id(), ...trick, days, upkeep, ends: ctx.now + days * DAY, left: null });
      const detail = t("companions.upkeep", { daily: money(upkeep), total: money(upkeep * days) });
      ctx.note(t("companions.begins", { trick: trickName(trick), count: days }), { detail });
      if (upkeep) ctx.tell(ctx.state.owner, UPKEEP, { copper: upkeep * days });
    },
  },
  stopLesson: {
    icon: "ban",
    access: "owner",
    previews: true,
    targeted: true,
    offered: ({ state }, id) => !!byId(state.lessons, id),
    run: endLessons,
  },
  grantTrick: {
    icon: "gift",
    access: "gm",
    offered: ({ state }) => !!state.owner,
    inputs: anyTrick,
    refusal: unfit,
    run: (ctx, use) => learn(ctx, chosen(ctx, use), t("card.byGm")),
  },
  forgetTrick: {
    icon: "xmark",
    access: "gm",
    targeted: true,
    offered: ({ state }, id) => !!byId(state.tricks, id),
    run(ctx, { target }) {
      ctx.note(t("companions.forgets", { trick: trickName(byId(ctx.state.tricks, target)!) }));
      ctx.state.tricks = without(ctx.state.tricks, target!);
    },
  },
};
