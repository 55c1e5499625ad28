import { anyRule, type Rule } from "../engine/rule.ts";
import { crafting } from "./crafting/crafting.ts";
import { lores } from "./lores/lores.ts";

export const CRAFTS: Rule[] = [anyRule(crafting), anyRule(lores)];
