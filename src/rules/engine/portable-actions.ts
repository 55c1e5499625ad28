/** Names the macros and items through which an action can be taken from the hotbar or the inventory. */

import { stableId } from "./ids.ts";
import type { AnyAction, Rule } from "./rule.ts";

/** Whether an action has a macro, for the hotbar, and an item in the compendiums. */
export const isPortable = ({ display }: Rule, { access, targeted, gmButton }: AnyAction): boolean =>
  display.page === "tactics" && access === "owner" && !targeted && !gmButton;

export const actionMacroId = (action: string): string => stableId(`macro.action.${action}`);

/** An item with this before an action's id as its identifier takes that action when it is used. */
export const ACTION_ITEM = "open-wounds-";
