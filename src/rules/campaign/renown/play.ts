import type { Play } from "../../engine/rule.ts";
import { MENTOR, scoreWith, state, type Renown } from "./state.ts";

export const play: Play<Renown> = {
  slice: state,
  facts: { mentorRenown: (view) => scoreWith(view, MENTOR) },
  controls: () => import("./controls.ts"),
};
