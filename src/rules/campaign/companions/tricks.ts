/** The tricks that a companion can learn, and the lessons in which it learns them. */

import * as v from "valibot";
import { isLaidUp, unable } from "../../core/able.ts";
import { cannotPay } from "../../core/results.ts";
import { isDead } from "../../engine/creature.ts";
import { oneOf } from "../../engine/fields.ts";
import { byId, without } from "../../engine/lists.ts";
import { message } from "../../engine/messages.ts";
import { withInputs, type Actions, type Context, type View } from "../../engine/rule.ts";
import { t, type Text } from "../../engine/text.ts";
import { DAY, GOLD, money } from "../../engine/units.ts";
import type { Companions, Trick } from "./state.ts";

export const SIMPLE = ["come", "fetch", "ride", "perform", "work"];
const COMPLEX = ["attack", "find", "enlighten", "help", "talent", "deliver", "hunt"];

/** Charges the owner for a lesson. A negative amount is a refund. */
export const UPKEEP = message("trickUpkeep", { copper: v.number() });

export const knows = ({ state: { tricks } }: View<Companions>, id: string): boolean =>
  tricks.some((each) => each.trick === id);

export const trickName = ({ trick: id, label }: Omit<Trick, "id">): Text => t(`companions.trick.${id}`, { label });

/** The companion's Intelligence with the Enlighten trick, whether or not the effect has reached its sheet. */
export const witsOf = (view: View<Companions>): number =>
  view.creature.scores.int + (view.creature.drained.int ?? 0) + (knows(view, "enlighten") ? 2 : 0);

export const witsModifier = (view: View<Companions>): number => Math.floor((witsOf(view) - 10) / 2);

/** The days that a lesson in this trick takes. */
export const daysFor = (view: View<Companions>, trick: string): number =>
  Math.max(1, 10 - witsModifier(view)) * (SIMPLE.includes(trick) ? 1 : 3);

const upkeepOf = (view: View<Companions>) => (knows(view, "hunt") ? 0 : Math.round(view.options.trickUpkeep * GOLD));

/** Those of these tricks that it can still learn. Talent can be learnt again for another skill or tool. */
const learnable = (view: View<Companions>, tricks: string[]) =>
  tricks.filter((id) => id === "talent" || !knows(view, id));

const hasRoom = (view: View<Companions>) => view.state.tricks.length + view.state.lessons.length < witsOf(view);

const talents = (view: View<Companions>) =>
  view
    .read("traits")
    .filter(({ kind, level }) => (kind === "skills" || kind === "tool") && level < 1)
    .filter(({ id }) => !view.state.tricks.some(({ trait }) => trait === id));

const choices = (view: View<Companions>, tricks: string[]) =>
  oneOf(learnable(view, tricks).map((id) => ({ id, name: t(`companions.choice.${id}`) })));

/** What a dialog says of a trick. `trickTalent` is the skill or tool for the Talent trick. */
type Picked = { trick: string; trickTalent?: string };

function chosen(view: View<Companions>, { trick, trickTalent }: Picked): Omit<Trick, "id"> {
  const wanted = trick === "perform" ? "skills:prf" : trick === "talent" ? trickTalent : "";
  const { id: trait = "", name: label = "" } = (wanted && byId(view.read("traits"), wanted)) || {};
  return { trick, trait, label };
}

/** The reason why the companion cannot take on this trick. */
function unfit(view: View<Companions>, { inputs }: { inputs: Picked }): Text | undefined {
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

/** Whether lessons must wait, because the companion is laid up or its owner is dead. */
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

/** Stops the lesson under way. The upkeep of days that have not begun is paid back. */
export function endLessons(ctx: Context<Companions>): void {
  for (const lesson of ctx.state.lessons.splice(0)) {
    const copper = -lesson.upkeep * Math.min(lesson.days, Math.max(0, Math.floor(timeLeft(ctx, lesson) / DAY)));
    ctx.note(t("companions.stops", { trick: trickName(lesson) }));
    if (copper) ctx.tell(ctx.state.owner, UPKEEP, { copper });
  }
}

const anyTrick = (view: View<Companions>) => ({
  trick: choices(view, [...SIMPLE, ...COMPLEX]),
  trickTalent: oneOf(talents(view)),
});

export const teaching: Actions<Companions> = {
  pickTrick: withInputs({
    icon: "plus",
    access: "owner",
    offered: (view) => !!view.state.owner && !!view.state.free && learnable(view, SIMPLE).length > 0,
    label: ({ state }) => ({ left: state.free ?? 0 }),
    inputs: (view) => ({ trick: choices(view, SIMPLE) }),
    refusal: (view, use) => unfit(view, use),
    run(ctx, use) {
      if (ctx.state.free) ctx.state.free--;
      learn(ctx, chosen(ctx, use.inputs), t("companions.starting"));
    },
  }),
  teachTrick: withInputs({
    icon: "bone",
    access: "owner",
    previews: true,
    offered: ({ state }) => !!state.owner && !state.lessons.length,
    inputs: anyTrick,
    refusal(view, use) {
      const [owner, cost] = [view.other(view.state.owner), upkeepOf(view) * daysFor(view, use.inputs.trick)];
      return unfit(view, use) ?? unable(view) ?? (owner && (unable(owner) ?? cannotPay(owner, cost)));
    },
    run(ctx, use) {
      const [trick, upkeep] = [chosen(ctx, use.inputs), upkeepOf(ctx)];
      const days = daysFor(ctx, trick.trick);
      ctx.state.lessons.push({ id: ctx.id(), ...trick, days, upkeep, ends: ctx.now + days * DAY, left: null });
      const detail = t("companions.upkeep", { daily: money(upkeep), total: money(upkeep * days) });
      ctx.note(t("companions.begins", { trick: trickName(trick), count: days }), { detail });
      if (upkeep) ctx.tell(ctx.state.owner, UPKEEP, { copper: upkeep * days });
    },
  }),
  stopLesson: {
    icon: "ban",
    access: "owner",
    previews: true,
    targeted: true,
    offered: ({ state }, id) => !!byId(state.lessons, id),
    run: endLessons,
  },
  grantTrick: withInputs({
    icon: "gift",
    access: "gm",
    offered: ({ state }) => !!state.owner,
    inputs: anyTrick,
    refusal: unfit,
    run: (ctx, use) => learn(ctx, chosen(ctx, use.inputs), t("card.byGm")),
  }),
  forgetTrick: {
    icon: "xmark",
    access: "gm",
    targeted: true,
    offered: ({ state }, id) => !!byId(state.tricks, id),
    run(ctx, { target }) {
      const trick = byId(ctx.state.tricks, target);
      if (!trick) return;
      ctx.note(t("companions.forgets", { trick: trickName(trick) }));
      ctx.state.tricks = without(ctx.state.tricks, trick.id);
    },
  },
};
