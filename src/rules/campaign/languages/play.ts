import { onEach } from "../../engine/modifiers.ts";
import type { Play } from "../../engine/rule.ts";
import { t } from "../../engine/text.ts";
import { FLUENCIES, languagesOf, state, type Languages } from "./state.ts";

const SPOKEN = ["check.int", "check.wis", "check.cha"];

export const play: Play<Languages> = {
  slice: state,
  grants: (view) =>
    Object.fromEntries(
      (view.state.fluency.length ? languagesOf(view) : []).flatMap(({ trait, points, own }) =>
        trait && own === !points ? [[trait, Number(!own)]] : [],
      ),
    ),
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
