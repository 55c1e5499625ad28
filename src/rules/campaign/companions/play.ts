import * as v from "valibot";
import { WorldTime } from "../../engine/clock.ts";
import { message } from "../../engine/messages.ts";
import { advantage, bonus, type Modifier } from "../../engine/modifiers.ts";
import type { Play, ShapeOf, View } from "../../engine/rule.ts";
import { listOf, slice } from "../../engine/slices.ts";
import { t, type Text } from "../../engine/text.ts";
import type { options } from "./companions.ts";

/** `trait` is the skill or tool that it gives, and `label` that one's name. */
const trick = { trick: v.string(), trait: v.string(), label: v.string() };

export const state = slice(
  {
    /** The UUID of its owner, if it is a companion. */
    owner: v.string(),
    tricks: listOf(trick),
    /** The one that it is learning, with when that ends and its upkeep a day. */
    lessons: listOf({
      ...trick,
      days: v.number(),
      ends: WorldTime,
      upkeep: v.number(),
      /** The seconds still to go, while it is in no state to learn. `ends` means nothing then. */
      left: v.optional(v.nullable(v.number()), null),
    }),
    /** By user id, the players who were made its owners when it was tamed, with the levels that they lacked. */
    shared: v.optional(listOf({ lacks: v.number() }), () => []),
    /** Starting tricks that it has yet to pick. Null until it is first tamed. */
    free: v.nullable(v.number()),
    /** The highest of its owner's levels that it has grown by. */
    grown: v.number(),
    /** Its own companions by UUID, each with the level that it has been told of. */
    pets: listOf({ level: v.number() }),
  },
  () => ({ owner: "", tricks: [], lessons: [], shared: [], free: null, grown: 0, pets: [] }),
);
export type Companions = ShapeOf<{ state: typeof state; options: typeof options; prompts: string }>;
export type Trick = Companions["state"]["tricks"][0];

declare module "../../engine/facts.ts" {
  interface Facts {
    /** It finds its own food. */
    forages: boolean;
  }
}

export const OWNER_LEVEL = message("ownerLevel", { level: v.number() });
const TRACKING = ["skill.prc", "skill.sur", "skill.inv"];

export const knows = ({ state: { tricks } }: View<Companions>, id: string): boolean =>
  tricks.some((each) => each.trick === id);

export const trickName = ({ trick: id, label }: Omit<Trick, "id">): Text => t(`companions.trick.${id}`, { label });

function modifiersOf({ creature }: View, { trick: id }: Trick): Modifier[] {
  return id === "enlighten"
    ? [{ kind: "score", ability: "int", value: 2 }]
    : bonus(id === "attack" ? creature.proficiency : 0, "attack");
}

export const play: Play<Companions> = {
  slice: state,
  facts: { forages: (view) => knows(view, "hunt") },
  conditions: (view) =>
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
  controls: () => import("./controls.ts"),
};
