import type { Fields } from "../../engine/fields.ts";
import { byId, without } from "../../engine/lists.ts";
import type { Row } from "../../engine/panels.ts";
import type { Controls, View } from "../../engine/rule.ts";
import { t, type Words } from "../../engine/text.ts";
import type { Trait } from "../../engine/traits.ts";
import { allowance, type Picks } from "./play.ts";

/** A pick buys one weapon, not all simple or martial ones. */
const CATEGORIES = ["weapon:sim", "weapon:mar"];

const open = (view: View<Picks>) =>
  view
    .read("traits")
    .filter(({ id, kind, level }) => kind !== "armor" && level < 1 && !CATEGORIES.includes(id))
    .filter(({ id }) => !byId(view.state.picks, id))
    // One that has been given up for its points is off the sheet, but still the character's.
    .filter(({ kind, key }) => kind !== "languages" || !view.read("ownLanguages").includes(key));

function nameOf(traits: Trait[], id: string): Words {
  const trait = byId(traits, id);
  return trait ? t(`picks.kind.${trait.kind}`, { name: trait.name }) : id;
}

function tally(view: View<Picks>) {
  const [made, allowed] = [view.state.picks.length, allowance(view)];
  return t("picks.tally", { made, left: Math.max(0, allowed - made) });
}

export const controls: Controls<Picks> = {
  actions: {
    pickProficiency: {
      icon: "plus",
      access: "owner",
      offered: (view) => view.state.picks.length < allowance(view) && open(view).length > 0,
      inputs(view): Fields {
        const traits = open(view);
        const choices = traits.map(({ id }) => id);
        return { pick: { type: "choice", default: choices[0] ?? "", choices, name: (id) => nameOf(traits, id) } };
      },
      run(ctx, { inputs }) {
        const id = inputs.pick as string;
        ctx.state.picks.push({ id });
        ctx.note(t("picks.gained", { name: nameOf(ctx.read("traits"), id) }), { detail: tally(ctx), tone: "good" });
      },
    },
    dropProficiency: {
      icon: "xmark",
      access: "gm",
      targeted: true,
      offered: (view, id) => !!byId(view.state.picks, id),
      run(ctx, { target }) {
        ctx.state.picks = without(ctx.state.picks, target!);
        ctx.note(t("picks.dropped", { name: nameOf(ctx.read("traits"), target!) }), { detail: tally(ctx) });
      },
    },
  },
  panels(view) {
    if (view.creature.npc) return [];
    const [traits, allowed] = [view.read("traits"), allowance(view)];
    const rows = view.state.picks.map(({ id }, i): Row => ({
      target: id,
      name: nameOf(traits, id),
      ...(i >= allowed && { icon: "triangle-exclamation", tone: "warning", detail: t("picks.lapsed") }),
    }));
    const summary = allowed || rows.length ? tally(view) : t("picks.none");
    return [{ title: t("rule.int-proficiencies.name"), summary, rows }];
  },
};
