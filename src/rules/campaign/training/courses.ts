/** The courses in which a character trains for a level or a proficiency, and the actions that start and stop them. */

import { isAble, unable } from "../../core/able.ts";
import { cannotPay } from "../../core/results.ts";
import type { NoInputs } from "../../engine/actions.ts";
import { edit, edited } from "../../engine/creature.ts";
import { freeText, number, oneOf, squash } from "../../engine/fields.ts";
import { byId, sum } from "../../engine/lists.ts";
import { withInputs, type Action, type Actions, type Context, type Use, type View } from "../../engine/rule.ts";
import { t, type Text } from "../../engine/text.ts";
import { DAY, duration, GOLD, money } from "../../engine/units.ts";
import type { Course, Training } from "./state.ts";

/** Training for level N takes N weeks with a mentor, and N months without. */
const [WEEK, MONTH] = [7, 30];
const SELF_TAUGHT_FROM = 3;
/** A new mentor must be this many levels above the level that is trained for. */
const MENTOR_LEAD = 2;
const TOP_LEVEL = 20;
const OTHER = "other";

declare module "../../engine/readings.ts" {
  interface Readings {
    /** The character's experience, and the total that its next level takes. It is null if the world counts none. */
    experience: { points: number; next: number } | null;
  }
}

/** The character's experience, with what this decision has already added. */
export function experienceOf(view: View) {
  const read = view.read("experience");
  return read && { ...read, points: read.points + edited(view.creature, "xp") };
}

export const subjectOf = ({ name, level }: Pick<Course, "name" | "level">): Text =>
  level ? t("training.level", { level, name }) : t("card.plain", { text: name });

export const timeLeft = ({ now }: View, { ends, left }: Course): number => (ends === null ? left : ends - now);

export function pause(view: View, course: Course, halted = false): void {
  Object.assign(course, { left: Math.max(1, timeLeft(view, course)), ends: null, halted });
}

export function resume({ now }: View, course: Course): void {
  Object.assign(course, { ends: now + course.left, halted: false });
}

const isFree = ({ creature, state }: View<Training>) => !creature.npc && !state.courses.length;

/** The levels that the character has trained for and not yet reached. */
export const earnedBy = ({ state, creature }: View<Training>) =>
  state.earned.filter(({ level }) => level > creature.level);

function levelFields(view: View<Training>) {
  const { mentor, mentorName, mentorLevel } = view.state;
  const classes = view.read("stats").classes.map(({ identifier: id, name }) => ({ id, name }));
  const hasSheet = !!view.other(mentor);
  return {
    trainingClass: oneOf([...classes, { id: OTHER, name: t("training.newClass") }]),
    trainingNewClass: freeText(),
    mentor: { type: "document", of: "Actor", default: hasSheet ? mentor : "" },
    mentorName: freeText(hasSheet ? "" : mentorName),
    mentorLevel: number(mentorLevel || view.creature.level + 1 + MENTOR_LEAD, 1, 30),
  } as const;
}
type LevelUse = Use<ReturnType<typeof levelFields>>;

/** The class to train in. One that is typed comes before the one chosen from the list. */
const classOf = (view: View, { inputs }: LevelUse): string =>
  inputs.trainingNewClass ||
  (view.read("stats").classes.find(({ identifier }) => identifier === inputs.trainingClass)?.name ?? "");

/** The mentor that a dialog names. Its level is the sum of its class levels, or as typed if it has none. */
function mentorOf(view: View<Training>, { inputs }: LevelUse) {
  const other = view.other(inputs.mentor);
  const classes = other?.read("stats").classes ?? [];
  const name = other?.creature.name ?? inputs.mentorName;
  const level = classes.length ? sum(classes, ({ levels }) => levels) : inputs.mentorLevel;
  return name
    ? { id: other?.creature.uuid ?? squash(name), name, level, classes, able: !other || isAble(other) }
    : undefined;
}

export const isClass = (typed: string, { name, identifier }: { name: string; identifier: string }): boolean =>
  [name, identifier].some((each) => squash(each) === squash(typed));

function cannotTrain(view: View<Training>, use: LevelUse): Text | undefined {
  const { name, uuid, level: current } = view.creature;
  const [subject, mentor, xp, level] = [classOf(view, use), mentorOf(view, use), experienceOf(view), current + 1];
  if (!subject) return t("training.needsClass");
  if (xp && xp.points < xp.next) return t("training.needsXp", { name, level, ...xp, held: view.state.held });
  if (use.inputs.mentor && (use.inputs.mentor === uuid || !view.other(use.inputs.mentor)))
    return t("training.noMentor");
  if (mentor && !mentor.able) return t("kits.cannotAct", { name: mentor.name });
  if (!mentor) return current < SELF_TAUGHT_FROM ? t("training.needsMentor", { level: SELF_TAUGHT_FROM }) : undefined;
  if (mentor.classes.length && !mentor.classes.some((each) => isClass(subject, each)))
    return t("training.wrongClass", { mentor: mentor.name, subject });
  const isNew = mentor.id !== view.state.mentor;
  const least = isNew ? level + MENTOR_LEAD : level;
  if (mentor.level >= least) return undefined;
  return t(isNew ? "training.mentorTooLow" : "training.outgrown", { mentor: mentor.name, level, least });
}

function enrol(ctx: Context<Training>, course: Pick<Course, "name" | "days"> & Partial<Course>, detail?: Text): void {
  const blank = { id: ctx.id(), level: 0, trait: "", mentor: "", paid: 0, left: 0, halted: false, lost: null };
  ctx.state.courses.push({ ...blank, ends: ctx.now + course.days * DAY, ...course });
  ctx.note(t("training.begins", { subject: subjectOf({ ...blank, ...course }), count: course.days }), { detail });
}

export function complete(ctx: Context<Training>): void {
  for (const course of ctx.state.courses.splice(0)) {
    const { id, name, level, trait } = course;
    if (level) ctx.state.earned = [...earnedBy(ctx), { id, name, level }];
    else if (trait && (byId(ctx.read("traits"), trait)?.level ?? 1) < 1) edit(ctx.creature, `trait.${trait}`, 1);
    const text = level ? "training.ready" : trait ? "training.proficient" : "training.done";
    ctx.note(t(text, { subject: subjectOf(course) }), { tone: "good" });
  }
}

const toCopper = (gold: number) => Math.round(gold * GOLD);

/** An action on the row of the course under way. `when` limits it to a course that is paused or running. */
function onCourse(
  action: Pick<Action<Training, NoInputs>, "icon" | "access" | "previews" | "refusal">,
  run: (ctx: Context<Training>, course: Course) => void,
  when: (course: Course) => boolean = () => true,
): Action<Training, NoInputs> {
  return {
    ...action,
    targeted: true,
    offered: ({ state }, id) => state.courses.some((course) => course.id === id && when(course)),
    run(ctx) {
      const [course] = ctx.state.courses;
      if (course) run(ctx, course);
    },
  };
}

export const courses: Actions<Training> = {
  trainLevel: withInputs({
    icon: "graduation-cap",
    access: "owner",
    previews: true,
    offered: (view) => isFree(view) && !earnedBy(view).length && view.creature.level < TOP_LEVEL,
    inputs: levelFields,
    refusal: (view, use) => unable(view) ?? cannotTrain(view, use),
    run(ctx, use) {
      const [mentor, level] = [mentorOf(ctx, use), ctx.creature.level + 1];
      if (mentor) Object.assign(ctx.state, { mentor: mentor.id, mentorName: mentor.name, mentorLevel: mentor.level });
      const course = {
        name: classOf(ctx, use),
        level,
        mentor: mentor?.name ?? "",
        days: level * (mentor ? WEEK : MONTH),
      };
      enrol(ctx, course, t(mentor ? "training.withMentor" : "training.alone", { mentor: course.mentor }));
    },
  }),
  trainProficiency: withInputs({
    icon: "book-open-reader",
    access: "gm",
    previews: true,
    offered: isFree,
    inputs(view) {
      const open = view.read("traits").filter(({ level }) => level < 1);
      const named = open.map(({ id, kind, name }) => ({ id, name: t(`training.kind.${kind}`, { name }) }));
      return {
        trainingTrait: oneOf([...named, { id: OTHER, name: t("training.otherTrait") }]),
        trainingOther: freeText(),
        trainingDays: number(MONTH, 1, 3650),
        trainingCost: { type: "money", default: 0 },
      };
    },
    refusal: (view, use) =>
      use.inputs.trainingTrait === OTHER && !use.inputs.trainingOther
        ? t("training.needsName")
        : (unable(view) ?? cannotPay(view, toCopper(use.inputs.trainingCost))),
    run(ctx, use) {
      const { trainingTrait, trainingOther, trainingDays } = use.inputs;
      const trait = trainingOther ? undefined : byId(ctx.read("traits"), trainingTrait);
      const paid = toCopper(use.inputs.trainingCost);
      ctx.creature.vitals.copper -= paid;
      const course = { name: trait?.name ?? trainingOther, trait: trait?.id ?? "", days: trainingDays, paid };
      enrol(ctx, course, paid ? t("training.fee", { gold: money(paid) }) : undefined);
    },
  }),
  pauseTraining: onCourse(
    { icon: "pause", access: "owner" },
    (ctx, course) => {
      pause(ctx, course);
      ctx.note(t("training.paused", { time: duration(course.left) }));
    },
    ({ ends }) => ends !== null,
  ),
  resumeTraining: onCourse(
    { icon: "play", access: "owner", refusal: unable },
    (ctx, course) => {
      resume(ctx, course);
      ctx.note(t("training.resumed", { time: duration(course.left) }));
    },
    ({ ends }) => ends === null,
  ),
  stopTraining: onCourse({ icon: "ban", access: "owner", previews: true }, (ctx, course) => {
    ctx.state.courses = [];
    const refund = Math.floor(course.paid * Math.min(1, Math.max(0, timeLeft(ctx, course)) / (course.days * DAY)));
    ctx.creature.vitals.copper += refund;
    const detail = refund ? t("training.refunded", { gold: money(refund) }) : undefined;
    ctx.note(t("training.stopped", { subject: subjectOf(course) }), { detail });
  }),
  completeTraining: onCourse({ icon: "forward", access: "gm" }, complete),
};
