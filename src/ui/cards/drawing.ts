/** The chunk behind `drawing()` in `hooks.ts`: all that turns state into markup. */

export { drawCard, drawCauses } from "./chat.ts";
export { useAction } from "../parts/clicks.ts";
export { drawRiders } from "../apps/roll-dialog.ts";
export { drawMarks } from "../sheets/item-marks.ts";
export { drawTab, tabView } from "../sheets/tab.ts";
export { loadTemplates } from "../parts/templates.ts";
export { openWindow } from "../apps/open.ts";
export { amendRestDialog, drawNonlethal, showDeficit } from "./additions.ts";
