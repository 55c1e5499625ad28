/** The glossary's terms for lost parts. */

import { t } from "../engine/text.ts";
import { named, type Term } from "./term.ts";

export const MAIMING_TERMS: Term[] = [
  named("maiming", "lostPart", "maiming.title", "maiming.loses", "maiming.isWithout"),
  named("maiming", "adaptedLoss", "maiming.standing.adapted", "maiming.standing.unadapted", "maiming.adapts"),
  { id: "stump", rule: "maiming", name: t("stump.name"), keys: ["stump.left", "maiming.standing.healing"] },
  { id: "amputation", rule: "maiming", name: t("action.amputate.name"), keys: ["amputation.chosen"] },
];
