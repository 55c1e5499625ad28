/** The chunk behind `drawing()` in `hooks.ts`: all that turns state into markup. */

export { drawCard, drawCauses } from "./chat.ts";
export { useAction } from "./clicks.ts";
export { drawRiders } from "./riders.ts";
export { drawMarks } from "./sheets/item-marks.ts";
export { drawTab, tabView } from "./tab.ts";
export { loadTemplates } from "./templates.ts";
export { openWindow } from "./windows/open.ts";
export { amendRestDialog, drawNonlethal, showDeficit } from "./additions.ts";
