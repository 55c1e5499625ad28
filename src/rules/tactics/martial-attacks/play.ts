import { choice } from "../../engine/fields.ts";
import type { Play, Shape } from "../../engine/rule.ts";
import { striking } from "../fray/strikes.ts";
import { MARTIAL_ATTACKS } from "./attacks.ts";

export const play: Play<Shape> = {
  ...striking(MARTIAL_ATTACKS),
  actorOptions: () => ({ extraAttacks: choice("default", "yes", "no") }),
  controls: () => import("./controls.ts"),
};
