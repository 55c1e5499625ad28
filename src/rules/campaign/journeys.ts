import { anyRule, type Rule } from "../engine/rule.ts";
import { encounterTools } from "./encounters/encounter-tools.ts";
import { minions } from "./minions/minions.ts";
import { renown } from "./renown/renown.ts";
import { travel } from "./travel/travel.ts";

export const JOURNEYS: Rule[] = [anyRule(travel), anyRule(encounterTools), anyRule(minions), anyRule(renown)];
