/**
 * Magic that cures. The GM's table (`table.ts`) says what each spell or item can do, `remedies.ts` what that comes to
 * for one patient, and `casting.ts` and `wearing.ts` when it happens.
 */

import type { Share } from "../state.ts";
import { answerCure, cureMessages, receive } from "./casting.ts";
import type { prompts } from "./state.ts";
import { keepRegrowing, regrowthAgenda, regrowthPanels } from "./wearing.ts";

export const cures: Share<typeof prompts> = {
  queries: { agenda: regrowthAgenda },
  before: {
    // The cure comes first, so that no other rule tells of easing what is about to go altogether.
    healed(ctx, { spell, cast }) {
      if (spell ?? cast) receive(ctx, spell?.identifier ?? "", cast);
    },
  },
  on: {
    spellReceived: (ctx, { identifier, cast }) => receive(ctx, identifier, cast),
    upToDate: keepRegrowing,
  },
  messages: cureMessages,
  prompts: { cure: answerCure },
  display: { panels: regrowthPanels },
};
