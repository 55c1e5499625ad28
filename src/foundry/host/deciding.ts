/** The chunk behind `deciding()` in `lazy.ts`. Start-up code reaches these only through that. */

export { cleanUp } from "../commands/clean-up.ts";
export { answerPrompt, awardInspiration, takeAction, undoCard } from "../commands/actions.ts";
export { passDays, resumeDays } from "../commands/pass-days.ts";
export { injure, injureDropped, injureSelected } from "../commands/injure.ts";
export { takeItemAction } from "../commands/items.ts";
export { saveSettings } from "../settings/save.ts";
export { request, tellParty } from "../authority/requests.ts";
