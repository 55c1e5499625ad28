/** Lets the GM spend a Legendary Resistance to shrug off an injury. */

import { edit, edited, isDead, type Creature } from "../../engine/creature.ts";
import type { Events } from "../../engine/events.ts";
import { STORED } from "../../engine/journal.ts";
import type { Answer, Context } from "../../engine/rule.ts";
import { seenByAll } from "../../engine/secrets.ts";
import { t } from "../../engine/text.ts";
import type { Anatomy } from "./state.ts";

/** The edit that counts a use as spent on dnd5e's sheet. */
const SPENT = `${STORED}:system.resources.legres.spent` as const;

const WORTH_RESISTING = ["severe", "crippling", "mortal"];

const resistancesLeft = (creature: Creature) => (creature.legendary?.resistances ?? 0) - edited(creature, SPENT);

/** Holds the injury up, by returning false, while the GM is asked. No player sees the question, not even an owner. */
export function offerResistance(ctx: Context<Anatomy>, { id, name, severity }: Events["injuring"]): boolean {
  const count = resistancesLeft(ctx.creature);
  if (count <= 0 || !WORTH_RESISTING.includes(severity)) return true;
  const text = t("anatomy.resistance.offer", { name, severity: t(`severity.${severity}`), count });
  ctx.ask("legendary-resistance", {
    ref: id,
    text,
    choices: ["resist", "suffer"],
    gm: true,
    needs: "injuries",
    ...seenByAll({ seenBy: [] }),
  });
  return false;
}

export function answerResistance(ctx: Context<Anatomy>, { ref, choice }: Answer): void {
  const { creature } = ctx;
  const isWanted = choice === "resist" && !isDead(creature);
  // The last use may have gone on a saving throw, or on another injury, since the offer.
  const resists = isWanted && resistancesLeft(creature) > 0;
  if (resists) {
    edit(creature, SPENT, 1);
    ctx.note(t("anatomy.resistance.spent", { count: resistancesLeft(creature) }), { tone: "good", gmOnly: true });
  } else if (isWanted) ctx.note(t("anatomy.resistance.gone"), { tone: "warning", gmOnly: true });
  ctx.emit("injuryRuled", { id: ref, lands: !resists });
}
