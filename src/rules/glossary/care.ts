/** The glossary's terms for regimes and for the stages of an infection. */

import { t } from "../engine/text.ts";
import type { Term } from "./term.ts";

const term = (id: string, key: string, passages: string[], keys: string[] = []): Term => ({
  id,
  rule: "convalescence",
  name: t(key),
  keys,
  passages: () => passages,
});

export const CARE_TERMS: Term[] = [
  term("regime", "regime.row", ["care.regime"]),
  term("infectionSaves", "term.infectionSaves", ["care.saves"], ["infection.successes", "infection.failures"]),
  term("fever", "infection.stage.fever", ["care.fever"], ["infection.worsens.fever"]),
  ...["gangrene", "bloodPoisoning"].map((id) =>
    term(id, `infection.stage.${id}`, ["care.grave"], [`infection.worsens.${id}`]),
  ),
];
