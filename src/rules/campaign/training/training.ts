/** Training: experience is held until a safe long rest, and each new level or proficiency takes a course. */

import * as v from "valibot";
import { isLaidUp } from "../../core/able.ts";
import { edit } from "../../engine/creature.ts";
import { message } from "../../engine/messages.ts";
import type { Row } from "../../engine/panels.ts";
import { defineRule, hear, onIn, type Context, type View } from "../../engine/rule.ts";
import { t, type Text } from "../../engine/text.ts";
import { DAY, duration } from "../../engine/units.ts";
import { complete, courses, earnedBy, experienceOf, isClass, pause, resume, subjectOf, timeLeft } from "./courses.ts";
import { state, type Course, type Training } from "./state.ts";

const points = v.pipe(v.number(), v.integer(), v.minValue(1));

/** The character has been awarded experience. */
export const XP_EARNED = message("xpEarned", { amount: points });

/** Someone has typed a total on the character's sheet, which is this far above what the sheet had. */
export const XP_TYPED = message("xpTyped", { amount: points });

/** The character has risen from one level to another, in the class with this name and identifier. */
export const LEVELLED = message("levelled", {
  from: v.number(),
  to: v.number(),
  name: v.string(),
  identifier: v.string(),
});

export const training = defineRule({
  id: "training",
  icon: "graduation-cap",
  switch: onIn("old-school"),
  state,
  system: () => ({ heedsSafety: true, restsTakeTime: true }),
  queries: {
    agenda: (view) =>
      view.state.courses.flatMap(({ ends }) => (ends === null || isLaidUp(view) ? [] : { at: ends, run: complete })),
  },
  on: {
    rest(ctx, { kind, unsafe }) {
      if (unsafe) loseDay(ctx);
      else if (kind === "long" && ctx.state.held) release(ctx);
    },
    combatEnd: loseDay,
    upToDate(ctx) {
      for (const course of ctx.state.courses) {
        if (course.halted && !isLaidUp(ctx)) resume(ctx, course);
        else if (course.ends !== null && isLaidUp(ctx)) pause(ctx, course, true);
      }
    },
    dayOff(ctx) {
      for (const course of ctx.state.courses) {
        if (course.ends === null) continue;
        course.ends += DAY;
        ctx.note(t("training.waits", { subject: subjectOf(course) }), { tone: "warning" });
      }
    },
    freeDays(ctx, { days }) {
      for (const course of ctx.state.courses) {
        const subject = subjectOf(course);
        if (course.ends === null) ctx.note(t("training.paused", { time: duration(course.left) }), { tone: "warning" });
        else if (timeLeft(ctx, course) > days * DAY)
          ctx.note(t("training.goesOn", { subject, progress: progressOf(ctx, course, days * DAY) }));
      }
    },
  },
  messages: [
    hear(XP_EARNED, (ctx, { amount }) => {
      ctx.state.held += amount;
      ctx.note(t("training.holds", { points: amount }), { detail: t("training.inAll", { points: ctx.state.held }) });
    }),
    hear(XP_TYPED, (ctx, { amount }) => {
      const before = ctx.state.held;
      ctx.state.held = amount;
      if (amount === before) return ctx.note(t("training.heldAlready", { points: amount }));
      const text = t(before ? "training.holdsInstead" : "training.holds", { points: amount, before });
      ctx.note(text, before ? { detail: t("training.typedTotal") } : {});
    }),
    hear(LEVELLED, (ctx, { from, to, ...taken }) => {
      const { earned } = ctx.state;
      const credit = earned.find(({ level, name }) => level > from && level <= to && isClass(name, taken));
      ctx.state.earned = earned.filter(({ level }) => level > to);
      ctx.state.courses = ctx.state.courses.filter(({ level }) => !level || level > to);
      const subject = subjectOf({ name: taken.name, level: to });
      if (credit && to - from === 1) ctx.note(t("training.taken", { subject }), { tone: "good" });
      else ctx.note(t("training.untrained", { subject }), { tone: "warning" });
    }),
  ],
  actions: {
    ...courses,
    releaseXp: {
      icon: "unlock",
      access: "gm",
      offered: ({ state }) => state.held > 0,
      run: (ctx) => release(ctx, t("card.byGm")),
    },
  },
  display: {
    page: "downtime",
    panels(view) {
      if (view.creature.npc) return [];
      const { held } = view.state;
      const summary = held ? t("training.held", { points: held }) : t("training.noneHeld");
      return [{ title: t("rule.training.name"), summary, rows: rowsOf(view) }];
    },
  },
});

/** Moves the held experience onto the sheet. */
function release(ctx: Context<Training>, detail?: Text): void {
  const { state, creature } = ctx;
  if (!state.held) return;
  edit(creature, "xp", state.held);
  ctx.note(t("training.released", { points: state.held }), { detail, tone: "good" });
  state.held = 0;
  const xp = experienceOf(ctx);
  if (xp && xp.points >= xp.next && !state.courses.length && !earnedBy(ctx).length)
    ctx.note(t("training.mayTrain", { level: creature.level + 1 }));
}

/** How many whole days of a course will be done in `ahead` seconds. */
function progressOf(view: View<Training>, course: Course, ahead = 0): Text {
  const done = Math.max(0, course.days - Math.ceil((timeLeft(view, course) - ahead) / DAY));
  return t("training.progress", { done, days: course.days });
}

function rowsOf(view: View<Training>): Row[] {
  const { courses: taken, mentorName, mentorLevel } = view.state;
  const renown = view.fact("mentorRenown");
  const underWay = taken.map((course) => ({
    target: course.id,
    name: t("training.row", { subject: subjectOf(course) }),
    icon: course.ends === null ? "pause" : "hourglass-half",
    value: progressOf(view, course),
    ...(course.level && {
      detail: t(course.mentor ? "training.withMentor" : "training.alone", { mentor: course.mentor }),
    }),
  }));
  const ready = earnedBy(view).map((each): Row => ({
    name: t("training.row", { subject: subjectOf(each) }),
    icon: "check",
    tone: "good",
    value: t("training.trained"),
  }));
  const tags = renown === undefined ? [] : [t("training.renown", { renown })];
  const mentor = {
    name: mentorName,
    icon: "chalkboard-user",
    value: t("training.mentor", { level: mentorLevel }),
    tags,
  };
  return [...underWay, ...ready, ...(mentorName ? [mentor] : [])];
}

/** A fight or an unsafe rest costs the day of a character who is training for a level without a mentor. */
function loseDay(ctx: Context<Training>): void {
  if (!ctx.state.courses.some(({ level, mentor, ends }) => level && !mentor && ends !== null)) return;
  const today = Math.floor(ctx.now / DAY);
  for (const course of ctx.state.courses) {
    if (course.ends === null || course.lost === today) continue;
    Object.assign(course, { lost: today, ends: course.ends + DAY });
    ctx.note(t("training.dayLost"), { detail: t("training.alone"), tone: "warning" });
  }
}
