import type { Play } from "../../engine/rule.ts";
import { state, type Heroic } from "./state.ts";

export const play: Play<Heroic> = { slice: state, controls: () => import("./controls.ts") };
