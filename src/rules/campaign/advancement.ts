import type { Rule } from "../engine/rule.ts";

export const ADVANCEMENT: Rule[] = [];
