/** The rules for the campaign around the fights, in the order in which they hear of an event. */

import type { Rule } from "../engine/rule.ts";
import { companions } from "./companions/companions.ts";
import { dimDarkvision } from "./dim-darkvision.ts";
import { encounterTools } from "./encounter-tools/encounter-tools.ts";
import { intProficiencies } from "./int-proficiencies.ts";
import { languages } from "./languages.ts";
import { minions } from "./minions.ts";
import { renown } from "./renown/renown.ts";
import { training } from "./training/training.ts";
import { travel } from "./travel/travel.ts";

export const CAMPAIGN: Rule[] = [
  travel,
  encounterTools,
  minions,
  renown,
  companions,
  training,
  languages,
  intProficiencies,
  dimDarkvision,
];
