import { onEach } from "../../engine/modifiers.ts";
import type { Play } from "../../engine/rule.ts";
import { t } from "../../engine/text.ts";
import { catalogue, FLUENCIES, languagesOf, state, type Languages } from "./state.ts";

const SPOKEN = ["check.int", "check.wis", "check.cha"];

export const play: Play<Languages> = {
  slice: state,
  grants(view) {
    const changed = languagesOf(view).filter(({ id, points, own }) => own === !points && catalogue(view).includes(id));
    return Object.fromEntries(changed.map(({ id, own }) => [`languages:${id}`, Number(!own)]));
  },
  riders(view, { tags }) {
    if (view.creature.npc || !tags.some((tag) => SPOKEN.includes(tag))) return [];
    return languagesOf(view)
      .filter(({ points }) => points)
      .map(({ id, name, points }) => ({
        id: `language-${id}`,
        group: "language",
        icon: "language",
        name: t(`languages.rider.${FLUENCIES[points]}`, { name }),
        hint: t(`languages.effect.${FLUENCIES[points]}`),
        modifiers: onEach(points === 3 ? "advantage" : "disadvantage", "check"),
      }));
  },
  controls: () => import("./controls.ts"),
};
