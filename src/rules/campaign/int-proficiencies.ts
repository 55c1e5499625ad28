/** Proficiencies from Intelligence: a character picks a skill, tool, language or weapon for each point of modifier. */

import { oneOf } from "../engine/fields.ts";
import { byId, without } from "../engine/lists.ts";
import type { Row } from "../engine/panels.ts";
import { defineRule, onIn, withInputs, type ShapeOf, type View } from "../engine/rule.ts";
import { listOf, slice } from "../engine/slices.ts";
import { t, type Words } from "../engine/text.ts";
import type { Trait } from "../engine/traits.ts";

/** A pick buys one weapon, not all simple or martial ones. */
const CATEGORIES = ["weapon:sim", "weapon:mar"];

/** The ids of the traits that the character has picked, oldest first. */
const state = slice({ picks: listOf({}) }, () => ({ picks: [] }));
type Picks = ShapeOf<{ state: typeof state }>;

/** How many picks the character has. Intelligence that this module's own effects have drained still counts. */
const allowance = ({ creature: { npc, scores, drained } }: View): number =>
  npc ? 0 : Math.max(0, Math.floor((scores.int + (drained.int ?? 0) - 10) / 2));

const pickable = (view: View<Picks>) =>
  view
    .read("traits")
    .filter(({ id, kind, level }) => kind !== "armor" && level < 1 && !CATEGORIES.includes(id))
    .filter(({ id }) => !byId(view.state.picks, id))
    // A language that was traded for fluency points is off the sheet, but must not be picked again.
    .filter(({ kind, key }) => kind !== "languages" || !view.read("ownLanguages").includes(key));

function nameOf(traits: Trait[], id: string): Words {
  const trait = byId(traits, id);
  return trait ? t(`picks.kind.${trait.kind}`, { name: trait.name }) : id;
}

function describePicks(view: View<Picks>) {
  const [made, allowed] = [view.state.picks.length, allowance(view)];
  return t("picks.tally", { made, left: Math.max(0, allowed - made) });
}

export const intProficiencies = defineRule({
  id: "int-proficiencies",
  icon: "brain",
  switch: onIn("tactical"),
  state,
  queries: {
    grants: (view) => Object.fromEntries(view.state.picks.slice(0, allowance(view)).map(({ id }) => [id, 1])),
  },
  actions: {
    pickProficiency: withInputs({
      icon: "plus",
      access: "owner",
      offered: (view) => view.state.picks.length < allowance(view) && pickable(view).length > 0,
      inputs(view) {
        const traits = pickable(view);
        return { pick: oneOf(traits.map(({ id }) => ({ id, name: nameOf(traits, id) }))) };
      },
      run(ctx, { inputs: { pick: id } }) {
        ctx.state.picks.push({ id });
        ctx.note(t("picks.gained", { name: nameOf(ctx.read("traits"), id) }), {
          detail: describePicks(ctx),
          tone: "good",
        });
      },
    }),
    dropProficiency: {
      icon: "xmark",
      access: "gm",
      targeted: true,
      offered: (view, id) => !!byId(view.state.picks, id),
      run(ctx, { target }) {
        if (!target) return;
        ctx.state.picks = without(ctx.state.picks, target);
        ctx.note(t("picks.dropped", { name: nameOf(ctx.read("traits"), target) }), { detail: describePicks(ctx) });
      },
    },
  },
  display: {
    page: "downtime",
    panels(view) {
      if (view.creature.npc) return [];
      const [traits, allowed] = [view.read("traits"), allowance(view)];
      const rows = view.state.picks.map(({ id }, i): Row => ({
        target: id,
        name: nameOf(traits, id),
        ...(i >= allowed && { icon: "triangle-exclamation", tone: "warning", detail: t("picks.lapsed") }),
      }));
      const summary = allowed || rows.length ? describePicks(view) : t("picks.none");
      return [{ title: t("rule.int-proficiencies.name"), summary, rows }];
    },
  },
});
