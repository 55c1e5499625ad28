/** The chunk behind `deciding()` in `lazy.ts`. Start-up code reaches these only through that. */

export { attend } from "./authority.ts";
export { cleanUp } from "./clean-up.ts";
export { answerPrompt, awardInspiration, takeAction, undoCard } from "./commands.ts";
export { passDays, resumeDays } from "./downtime.ts";
export { injure, injureDropped, injureSelected } from "./injure.ts";
export { takeItemAction } from "./item-commands.ts";
export { saveSettings } from "./options.ts";
export { request, tellParty } from "./requests.ts";
export { dismissCard } from "./write/outbox.ts";
