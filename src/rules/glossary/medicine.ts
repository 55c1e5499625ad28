/** The glossary's terms for treatments: their DCs, and the kit, the chance and the reach that they go by. */

import { t } from "../engine/text.ts";
import { named, type Term } from "./term.ts";

/** A treatment's DC has its action's id, which a text that gives the DC has as its `term`. */
const dcOf = (action: string): Term => ({
  id: action,
  rule: "medicine",
  name: t("term.dcOf", { action: t(`action.${action}.name`) }),
  passages: ({ options }) => [(action !== "heal" || options.lowMagicHeal === true) && `dc.${action}`],
});

export const MEDICINE_TERMS: Term[] = [
  ...["firstAid", "heal", "treatPoison", "treatDisease", "resuscitate"].map(dcOf),
  named("medicine", "kit", "treat.kit", "treat.endlessKit", "kits.spent"),
  named("medicine", "chance", "treat.chance"),
  named("medicine", "reach", "reach.notTheirTurn", "reach.tooFar", "reach.unseen", "reach.elsewhere"),
];
