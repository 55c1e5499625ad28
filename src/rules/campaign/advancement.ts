import { anyRule, type Rule } from "../engine/rule.ts";
import { companions } from "./companions/companions.ts";
import { training } from "./training/training.ts";

export const ADVANCEMENT: Rule[] = [anyRule(companions), anyRule(training)];
