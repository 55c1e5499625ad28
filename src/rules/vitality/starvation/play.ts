import type { Modifier } from "../../engine/modifiers.ts";
import type { Play } from "../../engine/rule.ts";
import { t } from "../../engine/text.ts";
import { state, WASTING, type Starvation } from "./state.ts";

export const play: Play<Starvation> = {
  slice: state,
  facts: { fed: ({ state }) => state.fed },
  conditions({ state }) {
    const modifiers = WASTING.flatMap((ability): Modifier[] =>
      state[ability] ? [{ kind: "score", ability, value: -state[ability] }] : [],
    );
    return modifiers.length ? [{ id: "wasted", name: t("starvation.wasted"), icon: "drumstick-bite", modifiers }] : [];
  },
  controls: () => import("./controls.ts"),
};
