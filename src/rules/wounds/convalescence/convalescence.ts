/** Convalescence: the ways back from an injury, by nursing (`care/`), by aids and habit (`aids/`) and by magic (`cures/`). */

import { defineRule, onIn } from "../../engine/rule.ts";
import { aids } from "./aids/aids.ts";
import { care } from "./care/care.ts";
import { cures } from "./cures/cures.ts";
import { join } from "./join.ts";
import { itemState, options, state } from "./state.ts";

export const convalescence = defineRule({
  id: "convalescence",
  icon: "bed-pulse",
  switch: onIn("standard", "injuries-only", "grit"),
  options,
  state,
  itemState,
  ...join(care, aids, cures),
});
