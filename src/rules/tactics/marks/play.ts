import { AILMENTS } from "../../core/ailments.ts";
import { body } from "../../core/body.ts";
import type { ModifierGroup, Modifier } from "../../engine/modifiers.ts";
import type { Play, View } from "../../engine/rule.ts";
import { markName, marksOn, onAttack } from "./held.ts";
import { MARKS } from "./kinds.ts";
import { state, type Fray, type Mark } from "./state.ts";
import { statusConditions } from "./statuses.ts";

/** Marks of one kind do not add up. */
const distinct = (marks: Mark[]) => marks.filter((mark) => marks.find(({ kind }) => kind === mark.kind) === mark);

const conditionOf = (mark: Mark, modifiers: Modifier[]): ModifierGroup => ({
  id: mark.kind,
  name: markName(mark),
  icon: MARKS[mark.kind]!.icon,
  modifiers,
  carries: true,
  // A bonus shows in the dialog's formula whatever is said of it.
  ...(mark.seenBy && modifiers.every(({ kind }) => kind !== "bonus") && { seenBy: mark.seenBy }),
});

/** One of our own conditions brings its modifiers, unless it has them already. */
function withAilments(view: View, modifiers: Modifier[]): Modifier[] {
  const timed = view.of(body).state.timed.flatMap(({ status, rule }) => (view.isOn(rule) ? status : []));
  const isNew = (id: string) => ![...timed, ...(view.fact("ailments") ?? [])].includes(id);
  return modifiers.flatMap((each) => [
    each,
    ...((each.kind === "status" && isNew(each.id) && AILMENTS[each.id]?.modifiers) || []),
  ]);
}

/** While a mark gives one of these statuses, switching the status off by hand ends the mark. */
const TOGGLED = ["grappled", "restrained", "blinded", "deafened", "stunned"];

export const play: Play<Fray> = {
  slice: state,
  toggles: Object.fromEntries(TOGGLED.map((id) => [id, { on: "", off: "endStatus", owners: true }])),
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
