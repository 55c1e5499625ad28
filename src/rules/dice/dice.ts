import type { Rule } from "../engine/rule.ts";

export const DICE: Rule[] = [];
