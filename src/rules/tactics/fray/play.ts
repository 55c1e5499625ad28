import { AILMENTS } from "../../core/ailments.ts";
import { body } from "../../core/body.ts";
import { hear } from "../../engine/messages.ts";
import type { Condition, Modifier } from "../../engine/modifiers.ts";
import type { Context, Due, Play, View } from "../../engine/rule.ts";
import { MARKS } from "./kinds.ts";
import { endMark, markName, marksOn } from "./marks.ts";
import { ATTACKED } from "./messages.ts";
import { state, type Fray, type Mark } from "./state.ts";
import { statusConditions } from "./statuses.ts";

/** Marks of one kind do not add up. */
const distinct = (marks: Mark[]) => marks.filter((mark) => marks.find(({ kind }) => kind === mark.kind) === mark);

const conditionOf = (mark: Mark, modifiers: Modifier[]): Condition => ({
  id: mark.kind,
  name: markName(mark),
  icon: MARKS[mark.kind]!.icon,
  modifiers,
  carries: true,
});

const onAttack = (mark: Mark, target = ""): Modifier[] =>
  MARKS[mark.kind]![mark.other === target ? "toward" : "elsewhere"]?.(mark) ?? [];

/** One of our own conditions brings its modifiers, unless it has them already. */
function withAilments(view: View, modifiers: Modifier[]): Modifier[] {
  const timed = view.of(body).state.timed.flatMap(({ status, rule }) => (view.isOn(rule) ? status : []));
  const isNew = (id: string) => ![...timed, ...(view.fact("ailments") ?? [])].includes(id);
  return modifiers.flatMap((each) => [
    each,
    ...((each.kind === "status" && isNew(each.id) && AILMENTS[each.id]?.modifiers) || []),
  ]);
}

function dueOf(view: View<Fray>, mark: Mark): Due<Fray> {
  const run = (ctx: Context) => endMark(ctx, mark, true);
  if (mark.at !== null) return { at: mark.at, run };
  const other = () => view.other(mark.other);
  if (mark.combat === null) return { ready: !other()?.canAct, run };
  const moment = (MARKS[mark.kind]!.byOther ? other() : view)?.creature.moment;
  return { ready: moment?.combat !== mark.combat || moment.phase >= (mark.phase ?? Infinity), run };
}

export const play: Play<Fray> = {
  slice: state,
  on: { rest: (ctx, { kind }) => kind === "breath" || marksOn(ctx).forEach((mark) => endMark(ctx, mark)) },
  hears: [
    hear(ATTACKED, (ctx, { target }) => {
      for (const mark of marksOn(ctx)) if (MARKS[mark.kind]!.once && onAttack(mark, target).length) endMark(ctx, mark);
    }),
  ],
  agenda: (view) => marksOn(view).map((mark) => dueOf(view, mark)),
  conditions: (view) =>
    distinct(marksOn(view)).flatMap((mark) => {
      const modifiers = MARKS[mark.kind]!.always?.(mark).filter(({ kind }) => kind !== "other");
      return modifiers?.length ? conditionOf(mark, withAilments(view, modifiers)) : [];
    }),
  rolling(view, occasion) {
    const marks = occasion.tags.includes("attack") ? marksOn(view) : [];
    const touching = distinct(marks.filter((mark) => onAttack(mark, occasion.target).length));
    return [
      ...touching.map((mark) => conditionOf(mark, onAttack(mark, occasion.target))),
      ...statusConditions(view, occasion),
    ];
  },
  controls: () => import("./controls.ts"),
};
